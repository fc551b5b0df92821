#include "models/recipe/solve/conflicts.h"

#include "models/core/in_english.h"
#include "models/core/line_map.h"
#include "models/packages/match_spec.h"
#include "models/packages/version.h"
#include "models/recipe/explain/variant_words.h"
#include "models/recipe/model/recipe_fault.h"

namespace feedbench {
namespace {

using Kind = Obstacle::Kind;

QString code(const QString& text)
{
    return '`' + QString(text).remove(u'`') + '`';
}

QString inWords(const QStringList& parts, const QString& last = " and ")
{
    return parts.size() < 2 ? parts.join(QString()) : parts.first(parts.size() - 1).join(", ") + last + parts.last();
}

QString sentence(QString text)
{
    text[0] = text[0].toUpper();
    return text + '.';
}

/// Whether the obstacle is only that a sibling has one of its own.
bool isOfSibling(const Obstacle& obstacle, const SolvedVariant& variant, const SolvedOutput& output)
{
    return obstacle.specs.size() == 1 && std::ranges::any_of(variant.outputs, [&](const SolvedOutput& sibling) {
               const QString& name = sibling.rendered.name;
               const SolvedEnvironment* run = sibling.environment("run");
               const bool leadsThere = packageNameOf(obstacle.specs.first()) == name ||
                                       std::ranges::any_of(obstacle.demands, [&](const Demand& each) {
                                           return each.through.contains(name);
                                       });
               return name != output.rendered.name && run && run->state == SolveState::Conflict && leadsThere &&
                      obstacle.package != name;
           });
}

/// The package under test stands for the line of its constraint, or else for its own.
Requirement culpritOf(const QString& spec, const Obstacle& obstacle, const SolvedEnvironment& environment,
                      const SolvedOutput& output)
{
    const auto found = std::ranges::find(environment.specs, spec, &Requirement::spec);
    Requirement culprit = found != environment.specs.end() ? *found : Requirement{spec};
    if (culprit.line == 0) {
        const auto constraint = std::ranges::find(output.constrains, obstacle.package, &Requirement::name);
        culprit.line = constraint != output.constrains.end() ? constraint->line : output.rendered.line;
    }
    return culprit;
}

void addPlace(Conflict& conflict, qsizetype variant, const SolvedOutput& output, const SolvedEnvironment& environment)
{
    conflict.variants.insert(variant);
    // The test has all that `run` has.
    if (environment.role != u"test" || !conflict.roles.contains("run"))
        (conflict.roles << environment.role).removeDuplicates();
    (conflict.outputs << output.rendered.name).removeDuplicates();
    (conflict.subdirs << environment.request.from.subdir).removeDuplicates();
    conflict.requests.append(environment.request);
}

class Wording {
public:
    explicit Wording(const Conflict& conflict) : m_conflict(conflict), m_obstacle(conflict.obstacle) {}

    QString title() const
    {
        QStringList names;
        for (const Requirement& each : m_conflict.culprits.mid(0, 4))
            names.append(code(shown(each.spec)));
        if (m_conflict.culprits.size() > 4)
            names.append("others");
        if (m_conflict.isDirect() && m_obstacle.package.startsWith(u"__"))
            return QString("The build machine does not meet %1").arg(names.first());
        if (m_conflict.isDirect() && m_obstacle.kind == Kind::NoSuchPackage)
            return QString("There is no package %1").arg(code(m_obstacle.package));
        if (m_conflict.isDirect())
            return QString("No build matches %1").arg(names.first());
        return inWords(names) + (names.size() == 1 ? " cannot be installed" : " cannot be installed together");
    }

    QStringList cause() const
    {
        if (m_conflict.isDirect())
            return QStringList{origin(m_conflict.culprits.first()), supply()}.filter(".");
        if (m_obstacle.kind != Kind::Clash)
            return {sentence(demanded(m_obstacle.demands.first())), supply()};
        if (m_obstacle.demands.size() < 2) {
            return {m_obstacle.package.isEmpty()
                        ? QString("The solver finds no builds of them that go together.")
                        : QString("The dependencies disagree about %1.").arg(code(m_obstacle.package))};
        }
        QStringList sides;
        for (const Demand& demand : m_obstacle.demands)
            sides.append(demanded(demand));
        return {sentence(inWords(sides, ", but "))};
    }

private:
    /// An output of the recipe goes by its name, without the hash.
    QString shown(const QString& spec) const
    {
        const QString name = packageNameOf(spec);
        const bool isSibling =
            std::ranges::count(m_conflict.requests.first().siblings, name, &ChannelPackage::name) > 0;
        return isSibling && !m_conflict.isDirect() && m_obstacle.package != name ? name : spec;
    }

    static QString origin(const Requirement& culprit)
    {
        return culprit.exportedBy.isEmpty() ? QString() : code(culprit.exportedBy) + " exports this requirement.";
    }

    QString demanded(const Demand& demand) const
    {
        if (demand.needs.isEmpty()) {
            const auto culprit = std::ranges::find(m_conflict.culprits, demand.spec, &Requirement::spec);
            const bool isExported = culprit != m_conflict.culprits.end() && !culprit->exportedBy.isEmpty();
            const bool areAllDirect =
                culprit != m_conflict.culprits.end() &&
                std::ranges::all_of(m_obstacle.demands, [](const Demand& each) { return each.needs.isEmpty(); });
            const QString asker = areAllDirect ? QString("line %1").arg(culprit->line) : "the recipe";
            return (isExported ? code(culprit->exportedBy) + " exports " : asker + " asks for ") + code(demand.spec);
        }
        QString text =
            code(shown(demand.spec)) + (demand.isConstraint ? " allows only " : " needs ") + code(demand.needs.first());
        if (demand.needs.size() > 1) {
            const QStringList others = demand.needs.sliced(1);
            text += others.size() == 1
                        ? QString(" (other builds: %1)").arg(code(others.first()))
                        : QString(" (other builds: %1 and %2 more)").arg(code(others.first())).arg(others.size() - 1);
        }
        if (!demand.through.isEmpty())
            text += " through " + code(demand.through.first()) +
                    (demand.through.size() > 1 ? " and " + code(demand.through.last()) : "");
        return text;
    }

    /// What there is of the package.
    QString supply() const
    {
        const QString& name = m_obstacle.package;
        const QStringList& versions = m_obstacle.versions;
        if (name.startsWith(u"__")) {
            return versions.isEmpty()
                       ? QString("The build machine is taken to have no %1.").arg(code(name))
                       : QString("The build machine is taken to have %1.").arg(code(name + ' ' + versions.first()));
        }
        const SolveRequest& request = m_conflict.requests.first();
        if (std::ranges::count(request.siblings, name, &ChannelPackage::name) > 0)
            return QString("The recipe builds %1 itself, which hides that of the channels.")
                .arg(code(name + ' ' + versions.value(0)));
        QStringList channels;
        for (const QString& channel : request.from.channels)
            channels.append(code(channelName(channel)));
        const QString have = inWords(channels) + (channels.size() == 1 ? " has" : " have");
        if (versions.isEmpty())
            return QString("%1 no %2 for %3.").arg(have, code(name), inWords(m_conflict.subdirs, " or "));
        const Demand& demand = m_obstacle.demands.first();
        const MatchSpec wanted = MatchSpec::parse(demand.needs.value(0, demand.spec)).value_or(MatchSpec());
        const auto fits = [&](const QString& version) { return versionMatches(wanted.version, version) == true; };
        if (!wanted.build.isEmpty() && std::ranges::any_of(versions, fits))
            return QString("%1 that version for %2, but not as the build %3.")
                .arg(have, request.from.subdir, code(wanted.build));
        return QString("For %1, %2 %3 %4%5.")
            .arg(request.from.subdir, have, code(name),
                 versions.size() == 1 ? "only as " + versions.first()
                                      : "from " + versions.first() + " to " + versions.last(),
                 isInGap(wanted.version) ? ", but none that fits" : "");
    }

    bool isInGap(const QString& constraint) const
    {
        const QString bound = boundsOf(constraint).value(0);
        return compareVersions(m_obstacle.versions.first(), bound) < 0 &&
               compareVersions(bound, m_obstacle.versions.last()) < 0;
    }

    const Conflict& m_conflict;
    const Obstacle& m_obstacle;
};

QString scopeOf(const QSet<qsizetype>& some, const QList<SolvedVariant>& variants)
{
    QList<RenderedVariant> built;
    QSet<qsizetype> among;
    for (qsizetype index = 0; index < variants.size(); ++index) {
        if (some.contains(index))
            among.insert(built.size());
        if (!variants[index].outputs.isEmpty())
            built.append(variants[index].rendered);
    }
    if (among.size() == built.size())
        return built.size() == 1 ? " for " + built.first().label : " in every variant";
    const InEnglish english;
    return " for " + variantWords(built, among);
}

/// Says where a version comes from that the recipe does not write.
QStringList pinnedByVariant(const Conflict& conflict, const RenderedVariant& variant, const QString& recipe)
{
    const LineMap lines(recipe);
    QStringList sentences;
    for (const Requirement& culprit : conflict.culprits) {
        const QString key = culprit.name().replace(u'-', u'_');
        const TextRange line = culprit.line > 0 ? lines.lineRange(culprit.line) : TextRange();
        const QString written = recipe.sliced(line.start, line.length()).section(u'#', 0, 0).trimmed();
        if (variant.values.contains(key) && written.endsWith("- " + culprit.name()) && culprit.spec != culprit.name() &&
            (key != u"python" || conflict.isDirect()))
            sentences.append(
                QString("The variant key %1 is %2 here%3.")
                    .arg(code(key), code(variant.values[key]),
                         variant.config.isEmpty() ? ", from a variant file or as the build tool's default" : ""));
    }
    return sentences;
}

QMap<QString, QString> factsOf(const QSet<qsizetype>& some, const QList<SolvedVariant>& variants)
{
    QStringList labels;
    for (const qsizetype index : some)
        labels.append(variants[index].rendered.label);
    labels.sort();
    return {{solvedVariantsFact, labels.join(u'\n')}};
}

void place(Finding& finding, const QString& recipe, int line, QList<int> quoted, const QString& name)
{
    const LineMap lines(recipe);
    const auto textOf = [&](int number) {
        return recipe.sliced(lines.lineRange(number).start, lines.lineRange(number).length());
    };
    std::ranges::sort(quoted);
    for (const int number : std::as_const(quoted)) {
        if (number > 0)
            finding.evidence.append({number, textOf(number)});
    }
    finding.location.line = line;
    if (const qsizetype column = line > 0 ? textOf(line).indexOf(name) : -1; column >= 0)
        finding.location = {finding.location.file, line, static_cast<int>(column) + 1, line,
                            static_cast<int>(column + name.size()) + 1};
}

} // namespace

bool Conflict::isDirect() const
{
    return obstacle.kind != Kind::Clash && culprits.size() == 1 &&
           culprits.first().name().toLower() == obstacle.package;
}

QList<Conflict> conflictsIn(const QList<SolvedVariant>& variants)
{
    QList<Conflict> conflicts;
    QHash<QString, qsizetype> places;
    for (qsizetype index = 0; index < variants.size(); ++index) {
        for (const SolvedOutput& output : variants[index].outputs) {
            for (const SolvedEnvironment& environment : output.environments) {
                for (const Obstacle& obstacle : environment.obstacles) {
                    if (isOfSibling(obstacle, variants[index], output))
                        continue;
                    Conflict found{obstacle};
                    QStringList key;
                    for (const QString& spec : obstacle.specs) {
                        found.culprits.append(culpritOf(spec, obstacle, environment, output));
                        key.append(QString::number(found.culprits.last().line));
                    }
                    // A missing name or version is one fault, on however many lines.
                    if (found.isDirect())
                        key = QStringList{obstacle.kind == Kind::NoSuchPackage ? obstacle.package
                                                                               : obstacle.specs.first()};
                    key.sort();
                    if (!places.contains(key.join(u' '))) {
                        places.insert(key.join(u' '), conflicts.size());
                        conflicts.append(found);
                    }
                    Conflict& conflict = conflicts[places[key.join(u' ')]];
                    for (const Requirement& culprit : std::as_const(found.culprits))
                        conflict.lines.insert(culprit.line);
                    addPlace(conflict, index, output, environment);
                }
            }
        }
    }
    return conflicts;
}

Finding findingOf(const Conflict& conflict, const QList<SolvedVariant>& variants, const QString& recipeFile,
                  const QString& recipe, const QString& remark)
{
    const Wording wording(conflict);
    const bool isMissing = conflict.obstacle.kind != Kind::Clash;
    QStringList roles;
    QStringList outputs;
    for (const QString& role : conflict.roles)
        roles.append(code(role));
    for (const QString& output : conflict.outputs.mid(0, 3))
        outputs.append(code(output));
    if (conflict.outputs.size() > 3)
        outputs.append("others");
    const QString scope = QString("So %1 of %2 %3 not solve%4.")
                              .arg(inWords(roles), inWords(outputs), roles.size() == 1 ? "does" : "do",
                                   scopeOf(conflict.variants, variants));
    Finding finding{.kind = isMissing ? "solve.package-not-found" : "solve.conflict",
                    .rule = conflict.obstacle.kind == Kind::NoSuchPackage ? "solve.no-such-package"
                            : isMissing                                   ? "solve.no-such-version"
                                                                          : "solve.clash",
                    .title = wording.title(),
                    .explanation =
                        (wording.cause() +
                         pinnedByVariant(conflict, variants[std::ranges::min(conflict.variants)].rendered, recipe) +
                         QStringList{scope, remark})
                            .join(u' ')
                            .trimmed(),
                    .facts = factsOf(conflict.variants, variants),
                    .location = {recipeFile}};
    // The line to change is seldom that of the interpreter or of an exporter.
    const Requirement main = std::ranges::max(conflict.culprits, {}, [&](const Requirement& each) {
        return std::pair(each.exportedBy.isEmpty() && each.name() != u"python", each.line);
    });
    for (const Requirement& culprit : conflict.culprits)
        finding.subjects.append(culprit.name());
    (finding.subjects << conflict.obstacle.package).removeDuplicates();
    finding.subjects.removeAll(QString());
    place(finding, recipe, main.line, conflict.lines.values(),
          main.exportedBy.isEmpty() ? main.name() : main.exportedBy);
    return finding;
}

QList<Finding> otherFindings(const QList<SolvedVariant>& variants, const QString& recipeFile, const QString& recipe)
{
    QList<Finding> findings;
    QMap<QString, QSet<qsizetype>> unknown;
    for (qsizetype index = 0; index < variants.size(); ++index) {
        for (const SolvedOutput& output : variants[index].outputs) {
            for (const SolvedEnvironment& environment : output.environments) {
                if (!environment.cause.isEmpty() && !environment.isWaiting)
                    unknown[environment.cause].insert(index);
            }
            for (const Requirement& each : output.isFinal ? output.depends + output.constrains : QList<Requirement>()) {
                if (!each.needsSolve())
                    continue;
                Finding finding{
                    .kind = "solve.conflict",
                    .rule = "solve.pin-without-package",
                    .title = QString("`pin_compatible` finds no %1 in `host`").arg(code(each.name())),
                    .explanation =
                        "It pins the version that the package is built against. Add the package to `host`, or write the bound itself.",
                    .subjects = {each.name()},
                    .location = {recipeFile}};
                place(finding, recipe, each.line, {each.line}, each.name());
                addFindings(findings, {finding});
            }
        }
    }
    for (const auto& [cause, some] : unknown.asKeyValueRange()) {
        findings.append(
            {.kind = "solve.unknown",
             .rule = "solve.unknown",
             .severity = Severity::Warning,
             .title = "Not known whether it solves: " + cause,
             .explanation =
                 QString("This says nothing about the recipe. The answer is missing%1.").arg(scopeOf(some, variants)),
             .facts = factsOf(some, variants),
             .location = {recipeFile}});
    }
    return findings;
}

} // namespace feedbench
