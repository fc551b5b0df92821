#include "models/session/review/review_checks.h"

#include "models/core/name_list.h"
#include "models/recipe/impact/differences.h"

#include <QRegularExpression>
#include <QUrl>

namespace feedbench {

namespace {

/// How many parts of the version a run export holds fixed. An exact one holds more than any.
qsizetype tightnessOf(const QString& spec)
{
    constexpr qsizetype exact = 100;
    static const QRegularExpression range(R"(>=? ?(?<least>[\w.!+]+), ?<(?<beyond>[\d.!]+))");
    static const QRegularExpression series(R"( =?=?(?<fixed>\d[\w.]*?)(?<open>\.?\*)?( |$))");
    if (const auto match = range.match(spec); match.hasMatch()) {
        const QStringList least = match.captured("least").split(u'.');
        const QStringList beyond = match.captured("beyond").split(u'.');
        return std::ranges::mismatch(least, beyond).in1 - least.begin() + 1;
    }
    const QRegularExpressionMatch match = series.match(spec);
    return !match.hasMatch() ? 0 : match.hasCaptured("open") ? match.captured("fixed").count(u'.') + 1 : exact;
}

/// The lines that check something, and not those that set a test up or skip a part of it.
QStringList testsOf(const RenderedOutput& output)
{
    static const QRegularExpression noCheck(
        R"(^(#|$|[\w.]+ ?\+?=|(set|export|echo|cd|import|if|else|fi|files|source_files)\b)|python_version|skip|deselect)");
    QStringList lines;
    for (const RenderedTest& test : output.contents->tests) {
        for (const PlacedText& line : test.script.commands + test.checks + QList{test.script.file}) {
            if (const QString text = line.text.simplified(); !text.contains(noCheck))
                lines.append(text);
        }
    }
    return lines;
}

class Checks {
public:
    QList<Finding> findings() const
    {
        QList<Finding> all = m_findings;
        for (Finding& each : all)
            each.title.replace("%subjects", someOf(each.subjects, 3));
        return all;
    }

    void add(const QString& rule, Severity severity, const QString& title, const QString& explanation,
             const QString& subject, int line = 0)
    {
        const auto known = std::ranges::find(m_findings, title, &Finding::title);
        if (known == m_findings.end())
            m_findings.append({.kind = "review.change",
                               .rule = rule,
                               .severity = severity,
                               .title = title,
                               .explanation = explanation,
                               .subjects = {subject},
                               .location = {.line = line}});
        else if (!known->subjects.contains(subject))
            known->subjects.append(subject);
    }

    /// `siblings` are all the outputs beside `after`, to which a test or a run export may have moved.
    void compare(const RenderedOutput& before, const RenderedOutput& after, const QList<RenderedOutput>& siblings,
                 bool isPackage)
    {
        compareSources(before, after);
        if (!isPackage)
            return;
        compareNumbers(before, after);
        const PlacedText& licence = after.contents->license;
        if (const QString& old = before.contents->license.text; !old.isEmpty() && old != licence.text)
            add("licence-changed", Severity::Warning,
                QString("The licence changes from `%1` to `%2`")
                    .arg(old, licence.text.isEmpty() ? "none" : licence.text),
                "Check it against the source's licence file.", after.name, licence.line);
        // A changed line leaves their number as it was.
        if (const QStringList old = testsOf(before); testsOf(after).size() < old.size()) {
            QStringList kept;
            for (const RenderedOutput& sibling : siblings)
                kept += testsOf(sibling);
            for (const QString& line : old) {
                if (!kept.contains(QString(line).replace(before.version, after.version)) && !kept.contains(line))
                    add("tests-removed", Severity::Warning, "Tests are removed: %subjects",
                        "What they checked is no longer checked.", line.left(80), after.line);
            }
        }
        compareRunExports(before, after, siblings);
    }

private:
    void compareNumbers(const RenderedOutput& before, const RenderedOutput& after)
    {
        const QString old = buildNumberOf(before);
        const QString number = buildNumberOf(after);
        if (old.isEmpty() || number.isEmpty())
            return;
        // Variants are ranked by adding hundreds.
        constexpr int rank = 100;
        if (before.version != after.version && number.toInt() % rank != 0 && number.toInt() >= old.toInt())
            add("build-number-not-reset", Severity::Warning,
                "The version changes, but the build number of %subjects is not reset",
                "A new version starts at 0, unless another output keeps its version.", after.name, after.line);
        if (before.version == after.version && number.toInt() < old.toInt())
            add("build-number-lowered", Severity::Warning, "The build number of %subjects goes down",
                "The solver would keep to the earlier build.", after.name, after.line);
    }

    void compareSources(const RenderedOutput& before, const RenderedOutput& after)
    {
        const auto hostOf = [](const RenderedSource& source) { return QUrl(source.locations.first()).host(); };
        const QList<RenderedSource>& old = before.contents->sources;
        for (const RenderedSource& source : after.contents->sources) {
            const auto same = std::ranges::find(old, source.folder, &RenderedSource::folder);
            if (same == old.end())
                continue;
            const bool isOtherFile =
                QUrl(same->locations.first()).fileName() != QUrl(source.locations.first()).fileName() ||
                hostOf(*same) == hostOf(source);
            if (before.version != after.version && !source.checksums.isEmpty() && same->checksums == source.checksums &&
                source.locations.first().contains(after.version) && !same->locations.first().contains(after.version) &&
                isOtherFile)
                add("checksum-not-updated", Severity::Error, "The version changes, but the source's checksum does not",
                    "The download will be refused.", after.name, source.line);
            if (std::ranges::count(old, hostOf(source), hostOf) == 0 && !hostOf(*same).isEmpty())
                add("source-host-changed", Severity::Warning,
                    QString("The source moves from `%1` to `%2`")
                        .arg(hostOf(*same), hostOf(source).isEmpty() ? "a local path" : hostOf(source)),
                    "Check that upstream publishes there.", after.name, source.line);
        }
    }

    void compareRunExports(const RenderedOutput& before, const RenderedOutput& after,
                           const QList<RenderedOutput>& siblings)
    {
        QHash<QString, Requirement> kept;
        for (const QList<Requirement>& specs : after.contents->runExports) {
            for (const Requirement& each : specs) {
                if (!kept.contains(each.name()) || tightnessOf(each.spec) > tightnessOf(kept[each.name()].spec))
                    kept.insert(each.name(), each);
            }
        }
        for (const QList<Requirement>& specs : before.contents->runExports) {
            for (const Requirement& old : specs) {
                Requirement now = kept.value(old.name());
                for (const RenderedOutput& sibling : siblings) { // The library may have become an output of its own.
                    if (now.spec.isEmpty() && old.name() == before.name)
                        now = kept.value(sibling.name);
                }
                if (now.spec.isEmpty() || (!now.needsSolve() && tightnessOf(now.spec) < tightnessOf(old.spec)))
                    add("run-export-loosened", Severity::Warning, "Run exports are loosened or removed: %subjects",
                        "Packages built against this one may then be installed with a version that breaks them.",
                        old.name(), now.line);
            }
        }
    }

    QList<Finding> m_findings;
};

} // namespace

QStringList builtPlatforms(const QList<RenderedVariant>& variants)
{
    QStringList platforms;
    for (const RenderedVariant& variant : variants) {
        for (const RenderedOutput& output : variant.outputs)
            platforms.append(output.subdir);
        if (variant.failed)
            platforms.append(variant.targetPlatform); // That is a finding of its own.
    }
    platforms.sort();
    platforms.removeDuplicates();
    return platforms;
}

QList<Finding> reviewChecks(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after,
                            const Impact& impact)
{
    Checks checks;
    for (const auto& [old, now] : pairUp(before, after)) {
        if (!old || !now)
            continue;
        for (const auto& [builds, arePackages] : {std::pair(pairUp(old->stages, now->stages), false),
                                                  std::pair(pairUp(old->outputs, now->outputs), true)}) {
            for (const Pair<RenderedOutput>& build : builds) {
                if (build.before && build.after)
                    checks.compare(*build.before, *build.after, now->outputs, arePackages);
            }
        }
    }
    if (impact.counts.changed > 0)
        checks.add("build-number-not-raised", Severity::Warning,
                   "Packages change, but their build number is not raised",
                   "They keep their file names, so they would not be published.", {});
    const QStringList kept = builtPlatforms(after);
    for (const QString& platform : builtPlatforms(before)) {
        if (!kept.contains(platform) && !kept.contains("noarch") && platform != u"noarch")
            checks.add("platform-lost", Severity::Warning, "No longer built for %subjects",
                       "Users there keep the old packages.", platform);
    }
    for (const QString& file : impact.awaitRerender)
        checks.add(
            "rerender-missing", Severity::Warning, "The feedstock is not rerendered after the change to %subjects",
            "CI reads `.ci_support`, which is as it was. Rerender, unless the change does not concern the jobs.", file);
    return checks.findings();
}

} // namespace feedbench
