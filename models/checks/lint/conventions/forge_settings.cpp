#include "models/checks/lint/conventions/forge_settings.h"

#include "models/checks/lint/conventions/written.h"
#include "models/core/spelling.h"
#include "models/recipe/model/forge_schema.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

bool fits(const Yaml& scalar, const QStringList& allowed)
{
    static const QRegularExpression integer(R"(^[-+]?\d+$)");
    const bool isNumber = scalar.style() == Yaml::Style::Plain && scalar.text().contains(integer);
    const QString type = isNumber ? "<number>" : scalar.boolean() ? "<boolean>" : "<text>";
    return scalar.isNull() || (scalar.isScalar() && (allowed.contains(type) || allowed.contains(scalar.text())));
}

QString described(QStringList allowed)
{
    allowed.replaceInStrings("<text>", "text").replaceInStrings("<number>", "a whole number");
    allowed.replaceInStrings("<boolean>", "true, false").replaceInStrings("<map>", "keys with values");
    const bool takesList = allowed.removeOne("<list>");
    return "It takes " + (allowed.isEmpty() ? "keys with values" : allowed.join(", ")) +
           (takesList ? ", or a list of such." : ".");
}

class SettingsChecker {
public:
    explicit SettingsChecker(const LintSubject& subject)
        : m_subject(subject), m_file(subject.feedstock().root + "/conda-forge.yml")
    {
    }

    QList<Fault> run()
    {
        checkKeys(m_subject.forgeConfig(), {}, false);
        return m_faults;
    }

private:
    /// Underlines `word`, which stands at or soon after a line and column, and offers the likeliest of `known`.
    void report(int line, int column, const QString& word, const QString& title, const QStringList& known = {})
    {
        const TextRange whole = m_subject.linesOf(m_file).lineRange(line);
        const qsizetype at = m_subject.text(m_file).indexOf(word, whole.start + column - 1);
        const bool isThere = !word.isEmpty() && at >= 0 && at < whole.end;
        const TextRange range = isThere ? TextRange{at, at + word.size()} : whole;
        Fault fault{m_subject.locate(m_file, range), title, {}, {word}};
        if (const QString meant = closestWord(word, known); isThere && !meant.isEmpty() && !meant.startsWith('<')) {
            fault.fixes = {writing(m_subject, m_file, range, meant)};
        }
        m_faults.append(fault);
    }

    void checkKeys(const Yaml& map, const QString& prefix, bool isOpen)
    {
        for (const YamlEntry& entry : map.entries()) {
            if (const auto known = forgeSchema().constFind(prefix + entry.key); known != forgeSchema().cend()) {
                checkValue(entry, known.key(), *known);
            } else if (!isOpen) {
                QStringList siblings;
                for (const QString& path : forgeSchema().keys()) {
                    if (path.startsWith(prefix) && path.indexOf('/', prefix.size()) < 0)
                        siblings.append(path.sliced(prefix.size()));
                }
                report(entry.line, entry.column, entry.key, QString("There is no setting `%1`").arg(prefix + entry.key),
                       siblings);
                if (Fault& fault = m_faults.last(); fault.fixes.isEmpty()) {
                    fault.title = QString("The setting `%1` is not known").arg(prefix + entry.key);
                    fault.detail = "It resembles no other, so a later conda-smithy may have added it.";
                    fault.severity = Severity::Hint;
                }
            }
        }
    }

    void checkValue(const YamlEntry& entry, const QString& path, const QStringList& allowed)
    {
        const Yaml& value = entry.value;
        if (allowed.contains("<retired>")) {
            report(entry.line, entry.column, entry.key, QString("The setting `%1` is retired").arg(path));
            m_faults.last().severity = Severity::Hint;
            if (path == u"test_on_native_only")
                m_faults.last().detail = "`test: native_and_emulated` has taken its place.";
        } else if (value.isMap() && (allowed.isEmpty() || allowed.contains("<map>"))) {
            checkKeys(value, path + '/', !allowed.isEmpty());
        } else {
            for (const Yaml& item : value.isList() && allowed.contains("<list>") ? value.items() : std::vector{value}) {
                if (fits(item, allowed))
                    continue;
                if (item.isScalar())
                    report(item.line(), item.column(), item.text(),
                           QString("`%1` cannot be `%2`").arg(path, item.text()), allowed);
                else
                    report(entry.line, entry.column, entry.key, QString("`%1` has the wrong shape").arg(path));
                m_faults.last().detail = described(allowed);
            }
        }
    }

    const LintSubject& m_subject;
    QString m_file;
    QList<Fault> m_faults;
};

} // namespace

QList<Fault> invalidForgeSettings(const LintSubject& subject)
{
    return SettingsChecker(subject).run();
}

} // namespace feedbench::conventions
