#include "models/checks/lint/upstream/declared_build.h"
#include "models/checks/lint/upstream/upstream_checks.h"
#include "models/recipe/form/scalars.h"
#include "models/recipe/written/outline_queries.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

using Safety = Fix::Safety;

/// The values of the entries that end in `key`.
QList<PlacedText> valuesOf(const QList<PlacedText>& entries, const QString& key)
{
    QList<PlacedText> values;
    for (const PlacedText& entry : entries) {
        if (entry.text.section(": ", 0, 0).endsWith(key))
            values.append({entry.text.section(": ", 1), entry.line});
    }
    return values;
}

QList<Fix> writing(const LintSubject& subject, int line, const QString& value)
{
    const OutlineNode* node = plainScalarAt(subject.recipe(), line);
    if (!node || value.isEmpty() || value.contains(u'{'))
        return {};
    return {subject.fix(QString("Write `%1`").arg(value), subject.feedstock().recipeFile,
                        {{node->valueRange, writeScalar(value, {subject.feedstock().format})}}, Safety::Review)};
}

QList<Fault> findEntryPoints(const LintSubject& subject)
{
    QList<Fault> faults;
    for (const DeclaredBuild& build : subject.declaredBuilds().mid(0, 1)) {
        const QStringList& declared = build.upstream().entryPoints;
        const QList<PlacedText> written = valuesOf(build.main.contents->settings, "entry_points");
        const RecipePath list =
            subject.isMetaYaml() ? RecipePath{"build", "entry_points"} : RecipePath{"build", "python", "entry_points"};
        for (const QString& point : build.hasMain ? declared : QStringList()) {
            const QString name = point.section(u' ', 0, 0);
            const auto same = std::ranges::find(
                written, name, [](const PlacedText& each) { return each.text.section(u'=', 0, 0).trimmed(); });
            if (same != written.end() && QString(same->text).remove(u' ') != QString(point).remove(u' ')) {
                faults.append({subject.locateLine(same->line),
                               QString("Upstream's `%1` starts another function").arg(name),
                               writing(subject, same->line, point),
                               {name},
                               QString("It declares `%1`.").arg(point)});
            } else if (same == written.end() && build.isNoarch() && build.parts.size() == 1) {
                Fault& fault = faults.emplaceBack(Fault{build.locate(subject, list),
                                                        QString("The entry point `%1` is not listed").arg(name),
                                                        {},
                                                        {name},
                                                        QString("Upstream declares `%1`.").arg(point)});
                if (RecipeEditor edited = subject.recipe(); edited.addItem(build.pathOf(subject, list), point))
                    fault.fixes = {subject.fix(QString("List `%1`").arg(name), edited, Safety::Review)};
            }
        }
    }
    return faults;
}

QList<Fault> findWrongImport(const LintSubject& subject)
{
    for (const DeclaredBuild& build : subject.declaredBuilds().mid(0, 1)) {
        QList<PlacedText> imports;
        for (const RenderedTest& test : build.main.contents->tests)
            imports += valuesOf(test.checks, "imports");
        const auto isInSource = [&](const PlacedText& each) {
            const QRegularExpression file("(^|/)" + QRegularExpression::escape(each.text.section(u'.', 0, 0)) +
                                          R"((/.*)?\.(py|pyx|c)$)");
            return !build.source->tree.paths().filter(file).isEmpty();
        };
        const QStringList& modules = build.upstream().imports;
        if (build.hasMain && build.upstream().system == BuildSystem::Python && !modules.isEmpty() &&
            !imports.isEmpty() && std::ranges::none_of(imports, isInSource))
            return {{subject.locateLine(imports.first().line, imports.first().text),
                     QString("The source has no module `%1`").arg(imports.first().text),
                     writing(subject, imports.first().line, modules.first()),
                     {imports.first().text},
                     QString("It has `%1`.").arg(modules.first())}};
    }
    return {};
}

QList<Fault> findMissingLicenseFiles(const LintSubject& subject)
{
    // Other names are mostly made by the build.
    static const QRegularExpression ofSource(R"(^(\./)?([\w.-]+/)*(LICEN[CS]E|COPYING|NOTICE|COPYRIGHT)[\w.-]*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    QList<Fault> faults;
    for (const DeclaredBuild& build : subject.declaredBuilds()) {
        const SourceTree& tree = build.source->tree;
        for (const RenderedOutput& output : build.source->isWhole ? build.variant.outputs : QList<RenderedOutput>()) {
            QStringList others = build.upstream().licenseFiles;
            for (const PlacedText& file : output.contents->licenseFiles)
                others.removeAll(file.text);
            for (const auto& [name, line] : output.contents->licenseFiles) {
                const QString path = QDir::cleanPath(name);
                if (!name.contains(ofSource) || path.startsWith("..") || tree.contains(path) || tree.hasFolder(path) ||
                    build.scripts.contains(path.section(u'/', -1)) ||
                    QDir(subject.feedstock().recipeFolder).exists(path))
                    continue;
                Fault fault{subject.locateLine(line, name),
                            QString("The source has no `%1`").arg(name),
                            {},
                            {name},
                            others.isEmpty() ? QString() : QString("It has `%1`.").arg(others.mid(0, 4).join("`, `"))};
                for (const QString& other : others.mid(0, 4))
                    fault.fixes += writing(subject, line, other);
                faults.append(fault);
            }
        }
    }
    return faults;
}

/// Without what projects and recipes often word differently for the same licence.
QSet<QString> licensesIn(const QString& expression)
{
    static const QRegularExpression gap(R"([\s()]+(?:(?:AND|OR|WITH)\b[\s()]*)?)",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ending(R"(-only$|-or-later$|\+$)");
    const QStringList names = expression.toLower().split(gap, Qt::SkipEmptyParts).replaceInStrings(ending, "");
    return {names.begin(), names.end()};
}

QList<Fault> findOtherLicense(const LintSubject& subject)
{
    for (const DeclaredBuild& build : subject.declaredBuilds().mid(0, 1)) {
        const Upstream& upstream = build.upstream();
        const PlacedText& written = build.main.contents->license;
        if (build.hasMain && upstream.isLicenseStated && !written.text.isEmpty() &&
            !licensesIn(written.text).intersects(licensesIn(upstream.license)))
            return {{subject.locateLine(written.line, written.text),
                     QString("Upstream gives its licence as `%1`").arg(upstream.license),
                     writing(subject, written.line, upstream.license),
                     {upstream.license}}};
    }
    return {};
}

} // namespace

QList<Check> upstreamPackageChecks()
{
    return {{.id = "upstream-entry-point",
             .kind = "lint.upstream",
             .summary = "An entry point of the source that the recipe lacks, or has otherwise",
             .explanation = "conda writes a noarch package's commands from the recipe's list, for each platform.",
             .find = findEntryPoints,
             .isSlow = true},
            {.id = "upstream-import",
             .kind = "lint.upstream",
             .summary = "A test that imports no module of the source",
             .explanation = "The test fails after the build, or tests another package.",
             .find = findWrongImport,
             .isSlow = true},
            {.id = "upstream-license-file",
             .kind = "lint.upstream",
             .summary = "A `license_file` that neither the source nor the recipe folder has",
             .explanation = "The build tool looks for it only when it packages, after all is compiled.",
             .find = findMissingLicenseFiles,
             .isSlow = true},
            {.id = "upstream-license",
             .kind = "lint.upstream",
             .summary = "A licence other than the one that the source states",
             .explanation = "Read the licence file: the project may have changed its terms.",
             .find = findOtherLicense,
             .isSlow = true}};
}

} // namespace feedbench
