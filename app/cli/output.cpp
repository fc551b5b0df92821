#include "app/cli/output.h"

#include "models/git/line_diff.h"
#include "models/logs/build_paths.h"
#include "models/logs/redaction.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cerrno>
#include <cstdio>

namespace feedbench::cli {
namespace {

int firstOutputError = 0;

void writeTo(std::FILE* stream, const QByteArray& bytes)
{
    const bool written = std::fwrite(bytes.constData(), 1, bytes.size(), stream) == static_cast<size_t>(bytes.size()) &&
                         std::fflush(stream) == 0;
    if (!written && stream == stdout && firstOutputError == 0)
        firstOutputError = errno;
}

QByteArray forTerminal(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = QChar::ReplacementCharacter;
    }
    return text.toUtf8();
}

/// Programs open the paths that they are given, so those stay. They also apply diffs, so a redacted one is marked.
QJsonValue withoutSecretsInJson(const QJsonValue& value, QHash<QString, QString>& cleanedTexts)
{
    if (value.isString()) {
        const QString text = value.toString();
        if (!cleanedTexts.contains(text)) {
            const QString cleaned = withoutSecrets(text);
            cleanedTexts.insert(text, cleaned != text && QFileInfo::exists(text) ? text : cleaned);
        }
        return cleanedTexts.value(text);
    }
    if (value.isArray()) {
        QJsonArray array;
        for (const auto& item : value.toArray())
            array.append(withoutSecretsInJson(item, cleanedTexts));
        return array;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (QJsonValueRef entry : object)
        entry = withoutSecretsInJson(entry, cleanedTexts);
    if (object.value("diff") != value["diff"])
        object.insert("diff_redacted", true);
    return object;
}

/// Breaks prose at spaces, to fit a terminal.
QString wrapped(const QString& text, int indent)
{
    constexpr int width = 100;
    QString result;
    for (const QString& paragraph : text.trimmed().split(u'\n')) {
        QString line;
        for (const QString& word : paragraph.split(u' ')) {
            if (!line.trimmed().isEmpty() && indent + line.size() + word.size() > width)
                result += QString(indent, u' ') + std::exchange(line, {}).chopped(1) + '\n';
            line += word + ' ';
        }
        result += paragraph.isEmpty() ? QString('\n') : QString(indent, u' ') + line.chopped(1) + '\n';
    }
    return result;
}

QString quotedLines(const QList<Evidence>& lines)
{
    constexpr int longest = 240;
    QString text;
    for (const Evidence& line : lines) {
        const QString whole = withShortBuildPaths(line.text);
        const QString shown = whole.size() > longest ? whole.left(longest) + "..." : whole;
        text += QString("  %1 | ").arg(line.line, 6) + shown + '\n';
    }
    return text;
}

QJsonArray evidenceJson(const QList<Evidence>& lines)
{
    QJsonArray array;
    for (const Evidence& line : lines)
        array.append(QJsonObject{{"line", line.line}, {"text", withoutPrivateValues(line.text)}});
    return array;
}

QString findingText(const Finding& finding, const QString& folder)
{
    QString text = findingHeadline(finding) + quotedLines(finding.evidence);
    if (!finding.explanation.isEmpty())
        text += '\n' + wrapped(finding.explanation, 2);
    int number = 0;
    for (const Fix& fix : finding.fixes) {
        text += QString("\n  Fix %1: ").arg(++number) + fix.title + '\n';
        if (!fix.detail.isEmpty())
            text += wrapped(fix.detail, 4);
        for (const QString& line : unifiedDiff(fix, folder).split(u'\n', Qt::SkipEmptyParts))
            text += "      " + line + '\n';
    }
    if (!finding.consequences.isEmpty())
        text += "\n  It also explains:\n" + quotedLines(finding.consequences.mid(0, 5));
    return text;
}

} // namespace

void print(const QString& text)
{
    writeTo(stdout, forTerminal(text));
}

void printJson(const QJsonObject& object)
{
    QHash<QString, QString> cleanedTexts;
    writeTo(stdout, QJsonDocument(withoutSecretsInJson(object, cleanedTexts).toObject()).toJson());
}

void printError(const QString& message)
{
    writeTo(stderr, forTerminal("feedbench: " + message + '\n'));
}

QString outputFailure()
{
    return firstOutputError == 0 ? QString() : qt_error_string(firstOutputError);
}

QString tableText(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += row[column].leftJustified(widths[column] + 2);
        while (text.endsWith(u' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

QJsonArray findingsJson(const QList<Finding>& findings, const QString& folder)
{
    QJsonArray array;
    for (const Finding& finding : findings) {
        QJsonArray fixes;
        for (const Fix& fix : finding.fixes) {
            QJsonObject object{{"title", fix.title}, {"detail", fix.detail}};
            if (!fix.edits.isEmpty()) {
                object["diff"] = unifiedDiff(fix, folder);
                object["safe"] = fix.safety == Fix::Safety::Safe;
            }
            fixes.append(object);
        }
        array.append(QJsonObject{
            {"kind", finding.kind},
            {"rule", finding.rule},
            {"severity", severityName(finding.severity)},
            {"title", finding.title},
            {"explanation", finding.explanation},
            {"subjects", QJsonArray::fromStringList(finding.subjects)},
            {"file", finding.location.file},
            {"line", finding.location.line},
            {"column", finding.location.column},
            {"end_line", finding.location.endLine},
            {"end_column", finding.location.endColumn},
            {"evidence", evidenceJson(finding.evidence)},
            {"consequences", evidenceJson(finding.consequences)},
            {"fixes", fixes},
        });
    }
    return array;
}

QString findingHeadline(const Finding& finding)
{
    QString place = finding.location.file;
    if (finding.location.line > 0)
        place += ':' + QString::number(finding.location.line);
    if (finding.location.line > 0 && finding.location.column > 0)
        place += ':' + QString::number(finding.location.column);
    return QString("%1%2: %3 [%4]\n")
        .arg(place.isEmpty() ? place : place + ": ", severityName(finding.severity), finding.title,
             finding.rule.isEmpty() ? finding.kind : finding.rule);
}

QString findingsText(const QList<Finding>& findings, const QString& folder)
{
    QStringList parts;
    for (const Finding& finding : findings)
        parts.append(findingText(finding, folder));
    return parts.join('\n');
}

} // namespace feedbench::cli
