#include "app/cli/render_matrix.h"

#include "app/cli/output.h"

#include <algorithm>

namespace feedbench::cli {
namespace {

constexpr qsizetype tableWidth = 120;

qsizetype widthOf(const VariantMatrix& matrix, const QString& output)
{
    qsizetype width = output.size();
    for (const MatrixRow& row : matrix.rows)
        width = std::max(width, std::ranges::max(row.describe(output), {}, &QString::size).size());
    return width + 2;
}

QString tableOf(const VariantMatrix& matrix, const QStringList& outputs)
{
    QList<QStringList> table{QStringList("variant") + outputs};
    for (const MatrixRow& row : matrix.rows) {
        const qsizetype first = table.size();
        table.append({row.label});
        for (qsizetype column = 0; column < outputs.size(); ++column) {
            const QStringList lines = row.describe(outputs[column]);
            table.resize(std::max(table.size(), first + lines.size()));
            for (qsizetype line = 0; line < lines.size(); ++line) {
                table[first + line].resize(column + 1);
                table[first + line].append(lines[line]);
            }
        }
    }
    return tableText(table);
}

QJsonObject cellJson(const MatrixCell& cell)
{
    QJsonArray skips;
    for (const MatrixSkip& skip : cell.skips)
        skips.append(QJsonObject{{"only", skip.only}, {"line", skip.line}});
    return {{"file_names", QJsonArray::fromStringList(cell.fileNames)},
            {"uncertain_names", QJsonArray::fromStringList(cell.uncertainNames)},
            {"skips", skips}};
}

} // namespace

QString matrixText(const VariantMatrix& matrix)
{
    qsizetype labelWidth = 0;
    for (const MatrixRow& row : matrix.rows)
        labelWidth = std::max(labelWidth, row.label.size());
    QList<QStringList> bands;
    qsizetype used = 0;
    for (const QString& output : matrix.outputs) {
        const qsizetype width = widthOf(matrix, output);
        if (bands.isEmpty() || used + width > tableWidth) {
            bands.emplace_back();
            used = labelWidth;
        }
        bands.last().append(output);
        used += width;
    }
    QStringList tables;
    for (const QStringList& band : std::as_const(bands))
        tables.append(tableOf(matrix, band));
    return tables.join('\n');
}

QJsonObject matrixJson(const VariantMatrix& matrix)
{
    QJsonArray rows;
    for (const MatrixRow& row : matrix.rows) {
        QJsonObject cells;
        for (const auto& [output, cell] : row.cells.asKeyValueRange())
            cells.insert(output, cellJson(cell));
        rows.append(
            QJsonObject{{"config", row.config}, {"label", row.label}, {"failed", row.failed}, {"cells", cells}});
    }
    return {{"outputs", QJsonArray::fromStringList(matrix.outputs)}, {"rows", rows}};
}

} // namespace feedbench::cli
