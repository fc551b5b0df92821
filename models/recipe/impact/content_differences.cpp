#include "models/recipe/impact/content_differences.h"

#include "models/git/line_diff.h"
#include "models/recipe/impact/recipe_file_changes.h"

namespace feedbench {
namespace {

using Texts = QList<PlacedText>;

QString joinedTexts(const Texts& texts)
{
    QString all;
    for (const PlacedText& each : texts)
        all += each.text + '\n';
    return all;
}

/// For texts whose order counts.
QList<Difference> lineDifferences(const Texts& before, const Texts& after)
{
    QList<Difference> differences;
    const QString old = joinedTexts(before);
    const QString now = joinedTexts(after);
    for (const LineChange& change : old == now ? QList<LineChange>() : diffLines(old, now)) {
        for (const PlacedText& lost : before.mid(change.oldLine - 1, change.oldCount))
            differences.append(Difference{.name = lost.text, .before = lost.text});
        for (const PlacedText& gained : after.mid(change.newLine - 1, change.newCount))
            differences.append(Difference{.name = gained.text, .after = gained.text, .line = gained.line});
    }
    return differences;
}

/// For texts like "key: value", in any order. One value that gives way to another of its key is one difference.
QList<Difference> settingDifferences(Texts before, Texts after)
{
    const auto textsOf = [](const Texts& texts) {
        QSet<QString> all;
        for (const PlacedText& each : texts)
            all.insert(each.text);
        return all;
    };
    const QSet<QString> shared = textsOf(before) & textsOf(after);
    const auto isShared = [&](const PlacedText& each) { return shared.contains(each.text); };
    before.removeIf(isShared);
    after.removeIf(isShared);
    const auto keyOf = [](const PlacedText& each) { return each.text.section(": ", 0, 0); };
    const auto valueOf = [](const PlacedText& each) {
        return each.text.mid(each.text.indexOf(u": ") + 2).simplified();
    };
    QList<Difference> differences;
    for (const PlacedText& lost : std::as_const(before)) {
        differences.append(Difference{.name = keyOf(lost), .before = valueOf(lost)});
        if (const auto now = std::ranges::find(after, keyOf(lost), keyOf); now != after.end()) {
            differences.last().after = valueOf(*now);
            differences.last().line = now->line;
            after.erase(now);
        }
    }
    for (const PlacedText& gained : std::as_const(after))
        differences.append(Difference{.name = keyOf(gained), .after = valueOf(gained), .line = gained.line});
    differences.removeIf([](const Difference& each) { return each.before == each.after; });
    return differences;
}

Texts sourceSettings(const PartContents& contents)
{
    Texts all;
    for (const RenderedSource& source : contents.sources) {
        const auto add = [&](const QString& key, const QString& value) {
            if (!value.isEmpty())
                all.append(PlacedText{key + ": " + value, source.line});
        };
        for (const QString& location : source.locations)
            add(source.kind == RenderedSource::Kind::Url    ? "url"
                : source.kind == RenderedSource::Kind::Path ? "path"
                                                            : "repository",
                location);
        add("revision", source.revision);
        add("branch", source.branch);
        add("file name", source.fileName);
        add("folder", source.folder);
        for (const auto& [kind, digest] : source.checksums.asKeyValueRange())
            add(kind, digest);
        all += source.options;
    }
    return all;
}

Texts patchesOf(const PartContents& contents)
{
    Texts all;
    for (const RenderedSource& source : contents.sources)
        all += source.patches;
    return all;
}

Texts linesOf(const RenderedScript& script)
{
    Texts lines = script.commands;
    lines.removeIf([](const PlacedText& line) { return line.text.trimmed().isEmpty(); });
    if (!script.file.text.isEmpty())
        lines.prepend(script.file);
    if (!script.interpreter.isEmpty())
        lines.prepend({"interpreter: " + script.interpreter, lines.value(0).line});
    return lines;
}

Texts testLines(const PartContents& contents)
{
    Texts checks;
    Texts commands;
    for (const RenderedTest& test : contents.tests) {
        checks += test.checks;
        commands += linesOf(test.script);
    }
    return checks + commands;
}

Texts licenseSettings(const PartContents& contents)
{
    Texts all;
    if (!contents.license.text.isEmpty())
        all.append(PlacedText{"license: " + contents.license.text, contents.license.line});
    for (const PlacedText& file : contents.licenseFiles)
        all.append(PlacedText{"license_file: " + file.text, file.line});
    return all;
}

/// Of the files that both sides name. One that comes or goes with its line is told by that line.
QList<Difference> changedFiles(const Texts& before, const Texts& after, RecipeFileChanges* files)
{
    QList<Difference> differences;
    for (const PlacedText& name : files ? before + after : Texts()) {
        const auto now = std::ranges::find(after, name.text, &PlacedText::text);
        std::optional<Difference> difference = files->take(name.text);
        if (!difference || now == after.end() ||
            std::ranges::find(before, name.text, &PlacedText::text) == before.end())
            continue;
        difference->line = now->line;
        if (!differences.contains(*difference))
            differences.append(*difference);
    }
    return differences;
}

} // namespace

QList<SectionDifferences> contentDifferences(const RenderedOutput& before, const RenderedOutput& after,
                                             RecipeFileChanges* files)
{
    const PartContents& old = *before.contents;
    const PartContents& now = *after.contents;
    const auto namedBy = [&](const Texts& lines, const QStringList& implied = {}) {
        return files ? files->takeNamedBy(joinedTexts(lines), implied) : QList<Difference>();
    };
    // conda-build runs these by their names alone.
    const QStringList testFiles =
        after.subdir.isEmpty()
            ? QStringList()
            : QStringList{after.subdir.startsWith(u"win") ? "run_test.bat" : "run_test.sh", "run_test.py"};
    QStringList hooks;
    for (const QString name : {"pre-link", "post-link", "pre-unlink"}) {
        const QString file = name + (after.subdir.startsWith(u"win") ? ".bat" : ".sh");
        if (files && files->format() == RecipeFormat::MetaYaml && !after.subdir.isEmpty())
            hooks << file << after.name + '-' + file;
    }
    if (files && old.script.file.text != now.script.file.text)
        files->take(old.script.file.text); // Its line tells of it.
    QList<SectionDifferences> all{
        {"source", settingDifferences(sourceSettings(old), sourceSettings(now))},
        {"patches",
         lineDifferences(patchesOf(old), patchesOf(now)) + changedFiles(patchesOf(old), patchesOf(now), files)},
        {"script", lineDifferences(linesOf(old.script), linesOf(now.script)) + namedBy(linesOf(now.script), hooks)},
        {"settings", settingDifferences(old.settings, now.settings)},
        {"tests", lineDifferences(testLines(old), testLines(now)) +
                      namedBy(testLines(now), after.stage.isEmpty() ? testFiles : QStringList())},
        {"license", settingDifferences(licenseSettings(old), licenseSettings(now)) +
                        changedFiles(old.licenseFiles, now.licenseFiles, files)},
        {"about", settingDifferences(old.about, now.about)}};
    all.removeIf([](const SectionDifferences& each) { return each.differences.isEmpty(); });
    return all;
}

bool changesPackage(const QString& section)
{
    return !QStringList{"test", "tests", "about", "files"}.contains(section);
}

QList<Requirement> runExportsOf(const PartContents& contents)
{
    QList<Requirement> all;
    for (const auto& [strength, specs] : contents.runExports.asKeyValueRange()) {
        for (const Requirement& each : specs)
            all.append(Requirement{strength == u"weak" ? each.spec : each.spec + " (" + strength + ')', each.line});
    }
    return all;
}

QList<Requirement> testRequirementsOf(const PartContents& contents)
{
    QList<Requirement> all;
    for (const RenderedTest& test : contents.tests)
        all += test.requirements;
    return all;
}

} // namespace feedbench
