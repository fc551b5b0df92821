#include "widgets/variants/matrix_view.h"

#include "models/recipe/preview/variant_matrix_model.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace feedbench {

using theme::Tone;

class DecoratedMatrixModel : public VariantMatrixModel {
public:
    using VariantMatrixModel::VariantMatrixModel;

    void setOutcomes(const QHash<QString, VariantOutcome>& outcomes)
    {
        m_outcomes = outcomes;
        if (rowCount() == 0 || columnCount() == 0)
            return;
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }

    VariantOutcome outcomeAt(int row) const
    {
        const MatrixRow variant = matrix().rows.value(row);
        return m_outcomes.value(variant.config.isEmpty() ? variant.label : variant.config);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::ForegroundRole && cellAt(index).fileNames.isEmpty())
            return theme::color(matrix().rows[index.row()].failed ? Tone::Error : Tone::Muted);
        if (role == Qt::BackgroundRole && !cellAt(index).skips.isEmpty())
            return theme::tint(Tone::Muted);
        if (role == Qt::BackgroundRole && outcomeAt(index.row()).tone != Tone::Muted)
            return theme::tint(outcomeAt(index.row()).tone);
        if (role == Qt::ToolTipRole)
            return plainToolTip(linesAt(index).join('\n'));
        return VariantMatrixModel::data(index, role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QVariant text = VariantMatrixModel::headerData(section, orientation, Qt::DisplayRole);
        if (orientation == Qt::Vertical && role == Qt::ToolTipRole)
            return plainToolTip(
                (text.toString() + '\n' + matrix().rows.value(section).config + '\n' + outcomeAt(section).text)
                    .trimmed());
        if (orientation == Qt::Vertical && role == Qt::DecorationRole && !outcomeAt(section).text.isEmpty())
            return outcomeAt(section).icon();
        if (orientation == Qt::Vertical && role == Qt::DisplayRole)
            return wrapped(text.toString(), matrix());
        return role == Qt::DisplayRole ? text : QVariant();
    }

    /// A long label on one line would leave no room for the cells.
    static QString wrapped(const QString& label, const VariantMatrix& matrix)
    {
        const qsizetype width = matrix.outputs.size() > 2 ? 36 : 60;
        QStringList lines;
        for (const QString& part : shownLabel(label).split(", ")) {
            if (!lines.isEmpty() && lines.last().size() + part.size() + 2 <= width) {
                lines.last() += ", " + part;
                continue;
            }
            for (qsizetype start = 0; start < part.size(); start += width)
                lines.append(part.mid(start, width));
        }
        return lines.join('\n');
    }

private:
    QHash<QString, VariantOutcome> m_outcomes;
};

namespace {

class MatrixTable : public QTableView {
public:
    explicit MatrixTable(VariantMatrixModel* model) : m_model(model)
    {
        QTableView::setModel(model);
        setAccessibleName(MatrixView::tr("Variants by outputs"));
        setFrameShape(NoFrame);
        setWordWrap(false);
        setTabKeyNavigation(false);
        setHorizontalScrollMode(ScrollPerPixel);
        setVerticalScrollMode(ScrollPerPixel);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setHighlightSections(false);
        verticalHeader()->setHighlightSections(false);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (!event->matches(QKeySequence::Copy))
            QTableView::keyPressEvent(event);
        else if (selectionModel()->hasSelection())
            QGuiApplication::clipboard()->setText(m_model->textOf(selectedIndexes()));
    }

private:
    const VariantMatrixModel* m_model;
};

} // namespace

MatrixView::MatrixView(QWidget* parent)
    : QWidget(parent), m_model(new DecoratedMatrixModel(this)),
      m_filter(filterField(tr("Filter by variant, output, file name or \"skipped\""))), m_count(plainLabel()),
      m_banner(new Banner), m_table(new MatrixTable(m_model)), m_current(plainLabel())
{
    m_current->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_current->setMargin(4);
    QPushButton* build =
        namedButton("buildCells", tr("Build the Selected…"), tr("Queue the variants of the selected cells"));
    connect(build, &QPushButton::clicked, this, [this] {
        QStringList labels;
        for (const QModelIndex& index : m_table->selectionModel()->selectedIndexes())
            labels.append(m_model->matrix().rows[index.row()].label);
        labels.removeDuplicates();
        emit buildRequested(labels);
    });
    setLayout(column({toolStrip({Grow{m_filter}, m_count, build}), m_banner, Grow{m_table}, m_current}));
    setFocusProxy(m_table);

    connect(&m_job, &LatestJob::failed, m_banner, &Banner::showError);
    connect(m_filter, &QLineEdit::textChanged, this, &MatrixView::applyFilter);
    connect(m_filter, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        describeCurrent();
        if (!index.isValid())
            return;
        if (const QString label = m_model->matrix().rows[index.row()].label; label != m_markedLabel) {
            m_markedLabel = label;
            emit variantChosen(label);
        }
    });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit sourceLineChosen(m_model->cellAt(index).line); });
}

void MatrixView::showVariants(const QList<RenderedVariant>& variants, const RenderRequest& request, bool isStale)
{
    if (isStale)
        m_banner->showMessage(Severity::Warning, tr("The recipe has an error. This is its last good matrix."));
    else
        m_banner->hide();
    m_job.start([variants, request, renderer = m_renderer](
                    const Cancellation& cancellation) { return matrixOf(variants, request, renderer, cancellation); },
                [this](VariantMatrix matrix) {
                    m_matrix = std::move(matrix);
                    applyFilter();
                });
}

void MatrixView::markVariant(const QString& label)
{
    m_markedLabel = label;
    const QList<MatrixRow>& rows = m_model->matrix().rows;
    const auto found = std::ranges::find(rows, label, &MatrixRow::label);
    const int row = static_cast<int>(found - rows.begin());
    if (found != rows.end() && row != m_table->currentIndex().row())
        m_table->setCurrentIndex(m_model->index(row, std::max(0, m_table->currentIndex().column())));
}

void MatrixView::setOutcomes(const QHash<QString, VariantOutcome>& outcomes)
{
    m_model->setOutcomes(outcomes);
    describeCurrent();
}

void MatrixView::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void MatrixView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    emit shown();
}

void MatrixView::applyFilter()
{
    if (const VariantMatrix rest = m_matrix.filtered(m_filter->text()); rest != m_model->matrix()) {
        m_model->setMatrix(rest);
        fitCells();
    }
    m_count->setText(tr("%1 of %2 variants").arg(m_model->rowCount()).arg(m_matrix.rows.size()));
    markVariant(m_markedLabel);
    describeCurrent();
}

/// By counting lines, since asking every cell for its size takes too long with thousands of them.
void MatrixView::fitCells()
{
    const VariantMatrix& matrix = m_model->matrix();
    QStringList longest = matrix.outputs;
    for (int row = 0; row < matrix.rows.size(); ++row) {
        qsizetype height = DecoratedMatrixModel::wrapped(matrix.rows[row].label, matrix).count('\n') + 1;
        for (int column = 0; column < matrix.outputs.size(); ++column) {
            const QStringList lines = matrix.rows[row].describe(matrix.outputs[column], true);
            height = std::max(height, lines.size());
            if (const QString line = std::ranges::max(lines, {}, &QString::size); line.size() > longest[column].size())
                longest[column] = line;
        }
        m_table->setRowHeight(row, (static_cast<int>(height) * (fontMetrics().lineSpacing() + 1)) + 8);
    }
    for (int column = 0; column < longest.size(); ++column)
        m_table->setColumnWidth(column, fontMetrics().horizontalAdvance(longest[column] + "MMM"));
}

void MatrixView::describeCurrent()
{
    const QModelIndex index = m_table->currentIndex();
    if (!index.isValid()) {
        m_current->setText(m_model->rowCount() == 0 && !m_matrix.rows.isEmpty() ? tr("Nothing matches.") : QString());
        return;
    }
    const MatrixCell cell = m_model->cellAt(index);
    QStringList parts{cell.fileNames.value(0)};
    if (cell.fileNames.size() > 1)
        parts = {tr("%1 and %2 more").arg(parts.first(), QString::number(cell.fileNames.size() - 1))};
    if (cell.line > 0)
        parts.append(tr("Enter goes to line %1").arg(cell.line));
    parts.prepend(m_model->outcomeAt(index.row()).text);
    parts.removeAll(QString());
    m_current->setText(parts.join(QStringLiteral(u" · ")));
}

} // namespace feedbench
