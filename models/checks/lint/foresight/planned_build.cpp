#include "models/checks/lint/foresight/planned_build.h"

#include "models/checks/remedies/bazel_version.h"
#include "models/core/in_english.h"
#include "models/recipe/explain/variant_words.h"
#include "models/recipe/written/build_scripts.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {

namespace {

/// The version that a builder's work folder was made for; empty for any other folder.
QString builtVersion(const LintSubject& subject, const QString& folder)
{
    static const QRegularExpression version(R"(\bPKG_VERSION=["']?(?<version>[^"'\s]+))");
    return version.match(subject.text(folder + "/build_env_setup.sh") + subject.text(folder + "/build_env.sh"))
        .captured("version");
}

QString concerned(const QList<RenderedVariant>& variants, const QSet<qsizetype>& some)
{
    const InEnglish english;
    if (some.size() < variants.size())
        return "This concerns " + variantWords(variants, some) + '.';
    return variants.size() > 1 ? "This concerns every variant." : "This concerns " + variants.first().label + '.';
}

} // namespace

PlannedBuild::PlannedBuild(const LintSubject& subject, const QList<RenderedVariant>& variants,
                           const BuildProgram& program)
    : BuildPart(subject.feedstock(), subject.files(), subject.recipe(), variants, *program.variant), m_subject(subject)
{
    choose(program.owner, program.program);
}

bool PlannedBuild::usesBazel() const
{
    return lists(Section::Build, "bazel") || lists(Section::Build, "bazelisk") || program().mentions("bazel");
}

const QList<shell::BazelFlag>& PlannedBuild::flags() const
{
    if (m_flags)
        return *m_flags;
    QList<shell::BazelFlag> all = shell::bazelFlags(program());
    // Bazel may turn on the system's config by itself.
    QStringList configs = {QString(), isLinux() ? "linux" : "macos"};
    for (const shell::BazelFlag& flag : std::as_const(all)) {
        if (flag.name == "--config")
            configs.append(valueOf(flag));
    }
    all.removeIf([&](const shell::BazelFlag& flag) { return !configs.contains(flag.config); });
    return m_flags.emplace(std::move(all));
}

bool PlannedBuild::hasFlag(const QString& name, const QString& valuePart) const
{
    return std::ranges::any_of(
        flags(), [&](const shell::BazelFlag& flag) { return flag.name == name && valueOf(flag).contains(valuePart); });
}

bool PlannedBuild::namesOwnToolchain() const
{
    static const QRegularExpression otherLanguage("py(thon)?[_:/]|java|jdk|rust|proto");
    const bool heedsCrosstool = heedsCrosstoolTop(*this);
    return std::ranges::any_of(flags(), [&](const shell::BazelFlag& flag) {
        return (flag.name == "--crosstool_top" && heedsCrosstool) ||
               (flag.name == "--extra_toolchains" && (flag.value.contains(',') || !flag.value.contains(otherLanguage)));
    });
}

bool PlannedBuild::isDoubtful(const shell::Step& step) const
{
    for (int index = step.certain ? -1 : step.command().scope; index >= 0;) {
        const shell::Scope& scope = step.script->scopes[index];
        if (scope.kind == shell::Scope::Kind::Branch && shell::isEntered(scope, program().variables) != true &&
            (scope.negated || scope.test.contains("[[") || scope.test.contains("[") || scope.test.contains("test") ||
             scope.test.contains("command") || scope.test.contains("which")))
            return true;
        index = scope.parent;
    }
    return false;
}

QStringList PlannedBuild::recipeTexts(const QRegularExpression& name) const
{
    QStringList texts;
    for (const QString& path : m_subject.recipeFiles()) {
        if (path.contains(name))
            texts.append(m_subject.text(path));
    }
    return texts;
}

QString PlannedBuild::pathSource() const
{
    static const QRegularExpression recipeFolder(R"(^\$?\{\{\s*RECIPE_DIR\s*\}\})");
    const OutlineNode* own = recipe().find(owner().value_or(RecipePath()) + RecipePath{"source"});
    const OutlineNode* source = own ? own : recipe().find({"source"});
    if (!source)
        return {};
    QList<const OutlineNode*> entries = {source};
    for (const OutlineNode& item : source->children)
        entries.append(&item);
    for (const OutlineNode* entry : std::as_const(entries)) {
        const OutlineNode* path = entry->child("path");
        const bool isInSubfolder = entry->child("folder") || entry->child("target_directory");
        if (path && appliesTo(*path, variant()) && !isInSubfolder)
            return normalPath(QDir(feedstock().recipeFolder).filePath(path->text().replace(recipeFolder, ".")));
    }
    return {};
}

QString PlannedBuild::sourceFolder() const
{
    if (QString folder = pathSource(); !folder.isEmpty() && QDir(folder).exists())
        return folder;
    for (const QString& folder : m_subject.sourceFolders()) {
        const QString version = builtVersion(m_subject, folder);
        if (version.isEmpty() ||
            std::ranges::find(variant().outputs, version, &RenderedOutput::version) != variant().outputs.end())
            return folder;
    }
    return {};
}

Location PlannedBuild::locate(const shell::Step& step, TextRange range) const
{
    return m_subject.locate(step.script->path, range);
}

QList<Fix> PlannedBuild::fixes(const QList<Proposal>& proposals) const
{
    QList<Fix> made;
    for (const Proposal& proposal : proposals) {
        qsizetype size = recipe().text().size();
        for (const QString& path : proposal.textEdits.keys())
            size += m_subject.text(path).size();
        if (!m_subject.affordsFix(size))
            break;
        if (const QList<FileEdit> edits = proposal.fileEdits(feedstock(), files()); !edits.isEmpty())
            made.append(Fix{proposal.title, proposal.detail, edits, proposal.safety});
    }
    return made;
}

QList<Fault> foresee(const LintSubject& subject, const std::function<QList<Fault>(const PlannedBuild&)>& look)
{
    const QList<const RenderedVariant*> built = subject.builtVariants();
    QList<RenderedVariant> variants;
    for (const RenderedVariant* variant : built)
        variants.append(*variant);

    // A native build comes first, since a fault takes the fix of the first build that shows it.
    QList<BuildProgram> programs = subject.programs();
    std::ranges::stable_sort(programs, {}, [](const BuildProgram& each) {
        return each.variant->buildPlatform != each.variant->targetPlatform;
    });
    QList<Fault> faults;
    QList<QSet<qsizetype>> shownBy;
    QHash<QString, qsizetype> indexes;
    for (const BuildProgram& program : std::as_const(programs)) {
        subject.cancellation().throwIfCancelled();
        subject.renewFixBudget();
        for (const Fault& fault : look(PlannedBuild(subject, variants, program))) {
            const Location& place = fault.location;
            const QString key =
                QString("%1:%2:%3:").arg(place.line).arg(place.column).arg(place.endColumn) + place.file;
            const qsizetype index = indexes.value(key, faults.size());
            if (index == faults.size()) {
                indexes.insert(key, index);
                faults.append(fault);
                shownBy.emplace_back();
            }
            shownBy[index].insert(built.indexOf(program.variant));
        }
    }
    for (qsizetype index = 0; index < faults.size(); ++index)
        faults[index].detail += ' ' + concerned(variants, shownBy[index]);
    return faults;
}

} // namespace feedbench
