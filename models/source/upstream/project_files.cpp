#include "models/source/upstream/project_files.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/spdx.h"
#include "models/source/upstream/toml.h"

#include <QRegularExpression>

namespace feedbench {

QStringList ProjectFiles::matching(const QString& pattern) const
{
    return m_paths.filter(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

QString ProjectFiles::peek(const QString& path) const
{
    try {
        if (m_tree.sizeOf(path) > maxRecipeBytes)
            throw InputError(path, "exceeds the limit of 5 MB");
        return TextFile::decode(m_tree.bytes(path), path).text();
    } catch (const InputError& error) {
        (m_upstream.unreadable << error.message()).removeDuplicates();
        return {};
    }
}

QString ProjectFiles::text(const QString& path) const
{
    const QString content = peek(path);
    if (!content.isEmpty())
        (m_upstream.read << path).removeDuplicates();
    return content;
}

QJsonObject ProjectFiles::toml(const QString& path) const
{
    try {
        return parseToml(text(path).toUtf8(), path);
    } catch (const InputError& error) {
        (m_upstream.unreadable << error.message()).removeDuplicates();
        return {};
    }
}

QStringList ProjectFiles::languages() const
{
    QStringList found;
    for (const auto& [language, endings] :
         {std::pair("c", "c|pyx"), {"cxx", "cc|cpp|cxx"}, {"fortran", "f|F|f9[05]|F9[05]"}, {"rust", "rs"}}) {
        if (!matching(QString(R"((?!(.*/)?(tests?|docs?|examples?|bench\w*)/).*\.(%1))").arg(endings)).isEmpty())
            found.append(language);
    }
    return found;
}

void answer(QString& field, const QString& value)
{
    if (field.isEmpty() && !value.contains("${") && !value.contains("{{") && !value.contains("{%") &&
        !value.contains("{#") && value != u"UNKNOWN")
        field = value.simplified();
}

void answerLicense(Upstream& upstream, const QString& name)
{
    if (!upstream.license.isEmpty() || name.isEmpty() || name.size() > 200)
        return;
    const QStringList meant = unknownSpdxNames(name).isEmpty() ? QStringList{name} : spdxNamesFor(name);
    upstream.isLicenseStated = meant.size() == 1;
    upstream.license = meant.size() == 1 ? meant.first() : QString();
}

QString captured(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern).match(text).captured(1);
}

QStringList allCaptured(const QString& text, const QString& pattern)
{
    QStringList all;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        all.append(match.captured(1));
    return all;
}

QHash<QString, QStringList> headerFields(const QString& text)
{
    QHash<QString, QStringList> fields;
    QString key;
    for (const QString& line : text.section("\n\n", 0, 0).split(u'\n', Qt::SkipEmptyParts)) {
        if (line[0].isSpace() && !key.isEmpty()) {
            fields[key].last() += ' ' + line.trimmed();
        } else {
            key = line.section(u':', 0, 0).toLower();
            fields[key].append(line.section(u':', 1).trimmed());
        }
    }
    return fields;
}

} // namespace feedbench
