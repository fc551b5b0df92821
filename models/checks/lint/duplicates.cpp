#include "models/checks/lint/duplicates.h"

#include <QHash>
#include <QSet>

namespace feedbench {
namespace {

QString lineKey(const Location& place, const QString& rule)
{
    return rule + ':' + QString::number(place.line) + place.file;
}

void dropThoseOnOneLine(QList<Finding>& findings)
{
    // For each rule, those that say more about the same line.
    static const QHash<QString, QStringList> outranking{
        {"unquoted-number", {"float-version", "render.number-version"}},
        {"render.number-version", {"float-version"}},
        {"unknown-section", {"render.unknown-key"}},
        {"schema-version", {"render.invalid-field"}},
        {"package-name", {"render.invalid-field"}},
        {"package-version", {"render.invalid-field"}},
        {"license-spdx", {"render.invalid-field"}},
        {"duplicate-key", {"render.yaml"}},
        {"pin-function", {"render.unknown-subpackage"}},
    };
    QSet<QString> present;
    for (const Finding& finding : std::as_const(findings))
        present.insert(lineKey(finding.location, finding.rule));
    findings.removeIf([&](const Finding& finding) {
        return std::ranges::any_of(outranking.value(finding.rule), [&](const QString& rule) {
            return present.contains(lineKey(finding.location, rule));
        });
    });
}

/// A key under a wrong name is not also missing.
void dropMisnamedKeys(QList<Finding>& findings)
{
    QStringList meant;
    for (const Finding& finding : std::as_const(findings)) {
        if (finding.rule == u"render.unknown-key")
            meant.append(finding.fixes.value(0).edits.value(0).edits.value(0).replacement);
    }
    findings.removeIf([&](const Finding& finding) {
        return finding.rule == u"about-incomplete" && meant.contains(finding.subjects.value(0));
    });
}

/// `{% set version = 1.10 %}` with `version: {{ version }}` needs quotes in both places, so one fix writes both.
void joinQuotesOfAVariable(QList<Finding>& findings)
{
    QHash<double, Finding*> floats;
    for (Finding& finding : findings) {
        if (finding.rule == u"float-version")
            floats.insert(finding.subjects.first().toDouble(), &finding);
    }
    for (Finding& use : findings) {
        Finding* definition = use.rule == u"unquoted-number" ? floats.value(use.subjects.first().toDouble()) : nullptr;
        if (definition && use.evidence.value(0).text.contains(u"{{") &&
            definition->evidence.value(0).text.contains(u"{%")) {
            definition->fixes.first().edits.first().edits += use.fixes.first().edits.first().edits;
            use.rule.clear();
        }
    }
    findings.removeIf([](const Finding& finding) { return finding.rule.isEmpty(); });
}

} // namespace

void dropDuplicates(QList<Finding>& findings)
{
    dropThoseOnOneLine(findings);
    dropMisnamedKeys(findings);
    joinQuotesOfAVariable(findings);
}

} // namespace feedbench
