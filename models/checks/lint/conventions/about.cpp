#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/conventions/own_variables.h"
#include "models/checks/lint/conventions/written.h"
#include "models/packages/spdx.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

/// A key of `about` with its value after Jinja, which is empty where that is not known.
struct Field {
    const OutlineNode* node = nullptr;
    QString value;
};

Field aboutField(const LintSubject& subject, const QString& key)
{
    const OutlineNode* node = subject.recipe().root().find({"about", key});
    return {node, OwnVariables(subject).valueOf(node).value_or(QString()).simplified()};
}

bool isUnknown(const QString& license)
{
    return license.compare("unknown", Qt::CaseInsensitive) == 0;
}

bool saysLicense(const QString& license)
{
    static const QRegularExpression partOfAName("unlicense|licenseref|-license");
    const QString lower = license.toLower();
    return lower.contains("license") && !lower.contains(partOfAName);
}

QList<Fix> spdxFixes(const LintSubject& subject, const Field& license, const QString& name)
{
    QList<Fix> fixes;
    for (const QString& identifier : spdxNamesFor(name))
        fixes += settingValue(subject, *license.node, QString(license.value).replace(name, identifier));
    return fixes;
}

QList<Fault> incompleteAbout(const LintSubject& subject)
{
    QList<Fault> faults;
    for (const QString& key : QStringList{subject.isMetaYaml() ? "home" : "homepage", "license", "summary"}) {
        if (recipeLacks(subject, {"about", key})) {
            faults.append(Fault{.location = subject.locateKey(nearestTo(subject.recipe().root(), {"about", key})),
                                .title = QString("`about` gives no `%1`").arg(key),
                                .subjects = {key}});
        }
    }
    return faults;
}

QList<Fault> unknownLicense(const LintSubject& subject)
{
    const Field license = aboutField(subject, "license");
    if (!isUnknown(license.value))
        return {};
    return {Fault{subject.locate(*license.node), "The licence is given as unknown"}};
}

QList<Fault> licenseWord(const LintSubject& subject)
{
    static const QRegularExpression word(R"(\s*\blicense\b)", QRegularExpression::CaseInsensitiveOption);
    const Field license = aboutField(subject, "license");
    if (!saysLicense(license.value))
        return {};
    QList<Fix> fixes = spdxFixes(subject, license, license.value);
    if (const QString rest = QString(license.value).remove(word).trimmed();
        fixes.isEmpty() && !rest.isEmpty() && rest != license.value)
        fixes = settingValue(subject, *license.node, rest);
    return {Fault{subject.locate(*license.node), "The licence's name holds the word \"License\"", fixes}};
}

QList<Fault> licenseSpdx(const LintSubject& subject)
{
    const Field license = aboutField(subject, "license");
    if (license.value.isEmpty() || isUnknown(license.value) || saysLicense(license.value))
        return {};
    QList<Fault> faults;
    for (const QString& name : unknownSpdxNames(license.value)) {
        const qsizetype at = license.node->value.indexOf(name);
        const qsizetype start = license.node->valueRange.start + at;
        faults.append(Fault{at < 0 ? subject.locate(*license.node)
                                   : subject.locate(subject.feedstock().recipeFile, {start, start + name.size()}),
                            QString("`%1` is not a known SPDX identifier").arg(name),
                            name.isEmpty() ? QList<Fix>() : spdxFixes(subject, license, name),
                            {name}});
    }
    return faults;
}

QList<Fault> licenseFile(const LintSubject& subject)
{
    static const QRegularExpression mustBeShipped("gpl|bsd|mit|apache|psf", QRegularExpression::CaseInsensitiveOption);
    const QStringList path{"about", "license_file"};
    if (!recipeLacks(subject, path))
        return {};
    const Field license = aboutField(subject, "license");
    const Field family = aboutField(subject, "license_family");
    if (subject.isMetaYaml() && !(family.node ? family : license).value.contains(mustBeShipped))
        return {};
    return {Fault{subject.locateKey(license.node ? *license.node : nearestTo(subject.recipe().root(), path)),
                  "The licence's text is not packaged",
                  editing(subject, "Add `license_file: LICENSE`, if the source calls it so",
                          [&](RecipeEditor& copy) { return copy.setValue(path, "LICENSE"); })}};
}

QList<Fault> licenseFamily(const LintSubject& subject)
{
    static const QStringList families =
        words("AGPL LGPL GPL3 GPL2 GPL BSD MIT APACHE PSF CC MOZILLA PUBLIC-DOMAIN PROPRIETARY OTHER NONE");
    static const QRegularExpression punctuation(R"([\W_])");
    const Field family = aboutField(subject, "license_family");
    if (!subject.isMetaYaml() || family.value.isEmpty())
        return {};
    QString name = family.value.toUpper().replace("GENERAL PUBLIC LICENSE", "GPL");
    name.replace("LESSER", "L").replace("AFFERO", "A").remove(punctuation);
    if (families.contains(name) || name == u"PUBLICDOMAIN")
        return {};
    const auto meant = std::ranges::find_if(families, [&](const QString& each) { return name.contains(each); });
    return {Fault{.location = subject.locate(*family.node),
                  .title = QString("`%1` is not a licence family").arg(family.value),
                  .fixes = (meant == families.end() ? QList<Fix>() : settingValue(subject, *family.node, *meant)) +
                           removing(subject, *family.node),
                  .subjects = {family.value},
                  .detail = "The families are " + families.join(", ") + '.',
                  .severity = isUnconditional(*family.node) ? Severity::Error : Severity::Warning}};
}

QList<Fault> maintainers(const LintSubject& subject)
{
    const QStringList path{"extra", "recipe-maintainers"};
    const OutlineNode& node = nearestTo(subject.recipe().root(), path);
    if (recipeLacks(subject, path))
        return {Fault{subject.locateKey(node), "The recipe names no maintainers"}};
    const bool isList = !node.children.empty() && node.children.front().kind != OutlineNode::Kind::Entry;
    if (node.key != path.last() || isList || isSupplied(node))
        return {};
    Fault fault{subject.locate(node), "The maintainers must be a list"};
    if (node.children.empty() && node.blockStyle.isNull()) {
        QString items;
        for (const QString& name : node.text().replace(',', ' ').simplified().split(' '))
            items += '\n' + QString(node.indent + 2, ' ') + "- " + name;
        const qsizetype colon = subject.recipe().text().indexOf(':', node.start);
        fault.fixes = {replacing(subject, "Make it a list", {colon + 1, node.valueRange.end}, items)};
    }
    return {fault};
}

QList<Fault> feedstockName(const LintSubject& subject)
{
    const QString suffix = "-feedstock";
    const OutlineNode* node = subject.recipe().root().find({"extra", "feedstock-name"});
    if (!node || !node->text().endsWith(suffix))
        return {};
    return {Fault{subject.locate(*node), "`feedstock-name` ends in `-feedstock`",
                  settingValue(subject, *node, node->text().chopped(suffix.size()))}};
}

} // namespace

QList<Check> aboutChecks()
{
    const QString kind = "lint.about";
    return {
        {"about-incomplete", kind, Severity::Warning, "No home page, licence or summary",
         "A channel shows these three on the package's page, and conda-forge asks for all of them.", incompleteAbout},
        {"license-unknown", kind, Severity::Warning, "`license: unknown`",
         "Software may be passed on only under a licence that allows it. Look for a LICENSE or COPYING file in the "
         "source, or ask its authors.",
         unknownLicense},
        {"license-word", kind, Severity::Warning, "The word \"License\" in the licence's name",
         "Tools compare licences by their short SPDX identifiers, such as `MIT` or `Apache-2.0`.", licenseWord},
        {"license-spdx", kind, Severity::Hint, "A licence that is no SPDX identifier or expression",
         "SPDX gives each licence one exact name, such as `BSD-3-Clause` or `GPL-3.0-or-later`. Join several with "
         "`AND` or `OR`, add an exception with `WITH`, and write `LicenseRef-NAME` for one that SPDX does not list. "
         "Feedbench knows the common identifiers; ignore this hint for a rare one.",
         licenseSpdx},
        {"license-file", kind, Severity::Warning, "No `license_file`",
         "Most licences demand that their text goes with each copy. `license_file` names that file, in the source or "
         "in the recipe folder, and puts it into the package.",
         licenseFile},
        {"license-family", kind, Severity::Error, "A `license_family` that conda-build refuses",
         "conda-build stops on reading any other. The key is optional.", licenseFamily},
        {"maintainers", kind, Severity::Warning, "No list of maintainers",
         "`extra: recipe-maintainers:` lists the GitHub names of those who may merge changes to the feedstock, one "
         "for each line.",
         maintainers},
        {"feedstock-name", kind, Severity::Warning, "A `feedstock-name` with the suffix `-feedstock`",
         "conda-forge adds that suffix itself, so the repository's name would have it twice.", feedstockName},
    };
}

} // namespace feedbench::conventions
