#include "models/source/upstream/setup_script.h"

#include "models/source/upstream/project_files.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Without escapes, placeholders or line breaks.
constexpr auto plainString = R"re((?:"[^"\\\n]*+"|'[^'\\\n]*+'))re";

QRegularExpressionMatch matchAt(const QString& pattern, const QString& text, qsizetype position)
{
    return QRegularExpression(pattern).match(text, position, QRegularExpression::NormalMatch,
                                             QRegularExpression::AnchorAtOffsetMatchOption);
}

} // namespace

SetupScript::SetupScript(QString text) : m_code(std::move(text))
{
    static const QRegularExpression comment(R"re((?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')(*SKIP)(*FAIL)|#.*)re");
    m_code.remove(comment);
}

std::optional<QStringList> SetupScript::argument(const QString& name) const
{
    const qsizetype call = m_code.lastIndexOf(QRegularExpression(R"((?<!def )\bsetup\s*\()"));
    // Arguments of calls inside the call are passed over.
    static const QString skipped =
        R"re((?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|(\((?:[^()]++|(?1))*+\)))(*SKIP)(*FAIL))re";
    const QRegularExpressionMatch key =
        QRegularExpression(skipped + R"(|\b)" + name + R"(\s*=(?!=)\s*)").match(m_code, m_code.indexOf(u'(', call) + 1);
    return call >= 0 && key.hasMatch() ? valueAt(key.capturedEnd(), true) : std::nullopt;
}

std::optional<QStringList> SetupScript::valueAt(qsizetype position, bool followsVariable) const
{
    const QString end = followsVariable ? R"(\s*[,)])" : R"( *(?:\n|$))";
    const QString strings = QString(R"((?:%1\s*)+?)").arg(plainString);
    const QRegularExpressionMatch literal =
        matchAt(QString(R"((%1|[\[(]\s*(?:%1(?:,\s*|(?=[\])])))*[\])])%2)").arg(strings, end), m_code, position);
    if (literal.hasMatch()) {
        QStringList values{QString()};
        for (const QString& token : allCaptured(literal.captured(1), QString("(%1|,)").arg(plainString))) {
            if (token == u",")
                values.append(QString());
            else
                values.last() += token.mid(1).chopped(1);
        }
        values.removeAll(QString());
        return values;
    }
    const QString variable = followsVariable ? matchAt(R"((\w+))" + end, m_code, position).captured(1) : QString();
    const QRegularExpressionMatch definition = QRegularExpression("(?m)^" + variable + " *= *").match(m_code);
    const QRegularExpression change(R"((?m)^\s*)" + variable + R"(\s*(\+?=(?!\s*)" + variable + R"(\b)|\.|\[))");
    return !variable.isEmpty() && definition.hasMatch() && allCaptured(m_code, change.pattern()).size() == 1
               ? valueAt(definition.capturedEnd(), false)
               : std::nullopt;
}

QStringList SetupScript::scripts() const
{
    const QString lists = allCaptured(m_code, R"((?:console|gui)_scripts['"]?\s*[:=]\s*[\[(]([^\])]*))").join(u' ');
    return allCaptured(lists, R"(['"]\s*([\w.-]+\s*=\s*[\w.]+:[\w.]+)\s*['"])");
}

QHash<QString, QStringList> iniValues(const QString& text)
{
    static const QRegularExpression entry(R"(^([^\s=:][^=:]*?)\s*[=:]\s*(.*)$)");
    QHash<QString, QStringList> values;
    QString section;
    QString key;
    for (const QString& line : text.split(u'\n')) {
        QString value = line.section(" #", 0, 0).trimmed();
        if (value.startsWith(u'#') || value.startsWith(u';'))
            continue;
        if (line.startsWith(u'[')) {
            section = value.mid(1).section(u']', 0, 0);
            continue;
        }
        if (const QRegularExpressionMatch match = entry.match(value); match.hasMatch() && !line[0].isSpace()) {
            key = section + '.' +
                  (section.endsWith("_scripts") ? match.captured(1) : match.captured(1).replace(u'-', u'_'));
            value = match.captured(2);
            values[key];
        }
        if (!value.isEmpty())
            values[key].append(value);
    }
    return values;
}

} // namespace feedbench
