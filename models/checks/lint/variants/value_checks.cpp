#include "models/checks/lint/variants/recipe_facts.h"
#include "models/checks/lint/variants/variant_checks.h"
#include "models/core/word_search.h"
#include "models/packages/match_spec.h"
#include "models/recipe/model/pins.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// "1.10" gives "1.1"; "1.0" and "1.2" stay.
QString asFloat(QString number)
{
    while (number.endsWith('0') && !number.endsWith(u".0"))
        number.chop(1);
    return number;
}

Fault floatFault(const LintSubject& subject, TextRange range, const QString& number, const QString& detail)
{
    const QString& path = subject.feedstock().recipeFile;
    const QString& text = subject.recipe().text();
    // The other kind of quote may be YAML's, around the whole value.
    const QStringView before = QStringView(text).first(range.start);
    const QChar quote = before.sliced(before.lastIndexOf('\n') + 1).count('"') % 2 == 1 ? u'\'' : u'"';
    const TextEdit edit{range, quote + text.sliced(range.start, range.length()) + quote};
    return {subject.locate(path, range),
            QString("`%1` without quotes becomes `%2`").arg(number, asFloat(number)),
            {subject.fix("Put it in quotes", path, {edit}, Fix::Safety::Review)},
            {number},
            detail};
}

QList<Fault> floatsInTemplates(const LintSubject& subject)
{
    static const QRegularExpression call(R"(\bmatch\(.*?\))");
    static const QRegularExpression number(R"((?<![\w.])\d+\.\d+0(?![\w.]))");
    const QString& text = subject.recipe().text();
    QList<Fault> faults;
    QList<TextRange> code;
    for (const JinjaTag& tag : liveJinjaTags(text)) {
        if (tag.isClosed && tag.kind != JinjaTag::Kind::Comment)
            code.append(tag.inside);
    }
    for (const QRegularExpressionMatch& match : call.globalMatch(text)) {
        if (!isOnCommentLine(text, match.capturedStart()))
            code.append(TextRange{match.capturedStart(), match.capturedEnd()});
    }
    for (const TextRange& range : std::as_const(code)) {
        for (const QRegularExpressionMatch& match :
             number.globalMatch(withoutStrings(text.sliced(range.start, range.length())))) {
            const qsizetype start = range.start + match.capturedStart();
            faults.append(floatFault(subject, {start, start + match.capturedLength()}, match.captured(),
                                     "Jinja reads it as a number."));
        }
    }
    return faults;
}

QList<Fault> findFloats(const LintSubject& subject)
{
    static const QRegularExpression version(R"(^\d+\.\d+0$)");
    QList<Fault> faults = floatsInTemplates(subject);
    for (const RecipePath& output : subject.isMetaYaml() ? subject.recipe().outputs() : QList<RecipePath>()) {
        const OutlineNode* node = subject.recipe().find(output + RecipePath{"version"});
        if (!node || node->isQuoted())
            continue;
        for (const RenderedVariant* variant : subject.builtVariants()) {
            const RecipeNode value = variant->tree->textsAt(node->line).value(0);
            const auto isOwn = [&](const RenderedOutput& each) { return ownerOfLine(subject, each.line) == output; };
            if (value.isMissing())
                continue;
            const QString number = value.isQuoted ? QString() : version.match(value.text).captured();
            if (!number.isEmpty() && std::ranges::any_of(variant->outputs, isOwn)) {
                faults.append(floatFault(subject, node->valueRange, number,
                                         "conda-build keeps numbers as text, except under `outputs`."));
            }
            break;
        }
    }
    return faults;
}

/// Moves what the first of two equal keys holds to the front of the second.
QList<Fix> mergeFix(const LintSubject& subject, const OutlineNode& first, const OutlineNode& second)
{
    const auto isPlainBlock = [](const OutlineNode& node) {
        return node.selector.isEmpty() && node.value.isEmpty() && !node.children.empty();
    };
    const QString& text = subject.recipe().text();
    const QString& path = subject.feedstock().recipeFile;
    const TextRange whole{first.start - first.indent, first.end};
    if (!QStringView(text).sliced(whole.start, first.indent).trimmed().isEmpty() ||
        first.jinjaBlock != second.jinjaBlock || !second.selector.isEmpty())
        return {};
    if (first.children.empty())
        return {subject.fix("Remove the one that is ignored", path, {TextEdit{whole, {}}}, Fix::Safety::Review)};
    const QString moved = text.sliced(first.headEnd, first.end - first.headEnd);
    if (!isPlainBlock(first) || !isPlainBlock(second) || moved.contains(u"{%") ||
        first.children[0].indent != second.children[0].indent || first.children[0].kind != second.children[0].kind)
        return {};
    return {subject.fix(QString("Merge the two `%1`").arg(first.key), path,
                        {TextEdit{whole, {}}, TextEdit{{second.headEnd, second.headEnd}, moved}}, Fix::Safety::Review)};
}

bool isLostTo(const LintSubject& subject, const OutlineNode& first, const OutlineNode& second)
{
    // A value for all, then one for some variants, is a way to write a default.
    if (first.children.empty() && (first.value.isEmpty() || first.value == second.value || !second.selector.isEmpty() ||
                                   first.jinjaBlock != second.jinjaBlock))
        return false;
    return std::ranges::any_of(subject.builtVariants(), [&](const RenderedVariant* variant) {
        const QList<int>& kept = variant->rendered.sourceLines;
        const auto isKept = [&](const OutlineNode& node) { return kept.contains(node.line); };
        return isKept(first) && isKept(second) &&
               (first.children.empty() || std::ranges::any_of(first.children, isKept));
    });
}

QList<Fault> findRepeatedKeys(const LintSubject& subject)
{
    QList<Fault> faults;
    const auto checkChildren = [&](const OutlineNode& parent, const RecipePath&) {
        QMultiHash<QString, const OutlineNode*> earlier;
        for (const OutlineNode& node : parent.children) {
            if (node.kind != OutlineNode::Kind::Entry || node.key.contains('{') || node.key == u"<<")
                continue;
            constexpr qsizetype mostCompared = 20;
            for (const OutlineNode* first : earlier.values(node.key).mid(0, mostCompared)) {
                if (!isLostTo(subject, *first, node))
                    continue;
                faults.append(Fault{subject.locateKey(node),
                                    QString("This `%1` replaces the one in line %2").arg(node.key).arg(first->line),
                                    mergeFix(subject, *first, node),
                                    {node.key}});
                break;
            }
            earlier.insert(node.key, &node);
        }
    };
    if (subject.isMetaYaml()) { // rattler-build refuses a repeated key.
        checkChildren(subject.recipe().root(), {});
        forEachPath(subject.recipe().root(), checkChildren);
    }
    return faults;
}

enum class Agreement { Fine, RunAllowsOlder, Disjoint };

/// Tries versions at, just after and long after each bound: between them, no constraint changes its verdict.
Agreement agreementOf(const QString& host, const QString& run)
{
    QStringList probes{"0", "99999999"};
    for (const QString& bound : boundsOf(host) + boundsOf(run))
        probes << bound << bound + ".0.0.0.1" << bound + ".99999";
    std::ranges::sort(probes, [](const QString& a, const QString& b) { return std::is_lt(compareBounds(a, b)); });
    qsizetype oldestForHost = -1;
    qsizetype oldestForRun = -1;
    bool overlap = false;
    for (qsizetype index = probes.size() - 1; index >= 0; --index) {
        const std::optional<bool> inHost = versionMatches(host, probes[index]);
        const std::optional<bool> inRun = versionMatches(run, probes[index]);
        if (!inHost || !inRun)
            return Agreement::Fine;
        oldestForHost = *inHost ? index : oldestForHost;
        oldestForRun = *inRun ? index : oldestForRun;
        overlap = overlap || (*inHost && *inRun);
    }
    if (oldestForHost < 0 || oldestForRun < 0)
        return Agreement::Fine;
    if (!overlap)
        return Agreement::Disjoint;
    const bool bothHaveFloors = host.startsWith('>') && run.startsWith('>');
    return bothHaveFloors && oldestForRun < oldestForHost ? Agreement::RunAllowsOlder : Agreement::Fine;
}

std::optional<Fault> boundsFault(const LintSubject& subject, const Requirement& host, const Requirement& run)
{
    const std::optional<MatchSpec> built = MatchSpec::parse(withWildcard(host.spec));
    const std::optional<MatchSpec> needed = MatchSpec::parse(withWildcard(run.spec));
    if (!built || !needed || built->version.isEmpty() || needed->version.isEmpty())
        return std::nullopt;
    const Agreement agreement = agreementOf(built->version, needed->version);
    // What is built against one NumPy runs with older and newer ones.
    const bool isPinnedNumpy =
        built->name == u"numpy" && (agreement != Agreement::Disjoint || !subject.recipe().text().contains(host.spec));
    if (agreement == Agreement::Fine || isPinnedNumpy)
        return std::nullopt;
    const int line = std::max(run.line, 1);
    Fault fault{subject.locateLine(line, run.spec), {}, {}, {built->name}};
    if (agreement == Agreement::Disjoint) {
        fault.title = QString("No `%1` meets both `%2` in host and `%3` at run time")
                          .arg(built->name, built->version, needed->version);
    } else {
        fault.title = QString("`%1` must be `%2` to build, but only `%3` to run")
                          .arg(built->name, built->version, needed->version);
        fault.severity = Severity::Hint;
    }
    const QString& path = subject.feedstock().recipeFile;
    if (const auto range = findWord(subject.recipe().text(), run.spec, subject.linesOf(path).lineRange(line))) {
        // A floor alone is raised; the ceiling stays.
        const QString version =
            agreement == Agreement::Disjoint || !needed->version.contains(',')
                ? built->version
                : QString(built->version.section(',', 0, 0) + ',' + needed->version.section(',', 1));
        const QString spec = (built->name + ' ' + version + ' ' + needed->build).trimmed();
        fault.fixes = {subject.fix(QString("Require `%1` at run time").arg(spec), path, {TextEdit{*range, spec}},
                                   Fix::Safety::Review)};
    }
    return fault;
}

QList<Fault> findDisagreeingBounds(const LintSubject& subject)
{
    QSet<QString> seen;
    QList<Fault> faults;
    const auto compare = [&](const Requirement& host, const Requirement& run) {
        const QString pair = QString::number(run.line) + '\n' + host.spec + '\n' + run.spec;
        if (host.spec == run.spec || seen.contains(pair))
            return;
        seen.insert(pair);
        if (const std::optional<Fault> fault = boundsFault(subject, host, run))
            faults.append(*fault);
    };
    for (const RenderedVariant* variant : subject.builtVariants()) {
        for (const RenderedOutput& output : variant->outputs) {
            QMultiHash<QString, const Requirement*> hosts;
            for (const Requirement& host : output.requirements.host)
                hosts.insert(host.name(), &host);
            for (const Requirement& run : output.requirements.run + output.requirements.runConstrained) {
                for (const Requirement* host : hosts.values(run.name()))
                    compare(*host, run);
            }
        }
    }
    return faults;
}

} // namespace

QList<Check> valueChecks()
{
    return {
        Check{.id = "float-version",
              .kind = "lint.variants",
              .summary = "A version such as `1.10` without quotes, where the build tool reads it as the number 1.1",
              .explanation = "A number drops the zeros at its end, so the build goes on with another version than "
                             "the one that is written. In quotes it stays text.",
              .find = findFloats},
        Check{.id = "repeated-key",
              .kind = "lint.variants",
              .summary = "A key that comes twice in a variant of meta.yaml, so that the first is lost",
              .explanation = "Where a key comes twice, conda-build keeps the last and silently drops all that the "
                             "first one holds.",
              .find = findRepeatedKeys},
        Check{.id = "host-run-bounds",
              .kind = "lint.variants",
              .summary = "Bounds in `run` that exclude, or reach below, the versions in `host`",
              .explanation = "The package is built against the version in `host`, and installed with the one in "
                             "`run`. If they differ it may not load, and a library's own run export makes it "
                             "impossible to install.",
              .find = findDisagreeingBounds},
    };
}

} // namespace feedbench
