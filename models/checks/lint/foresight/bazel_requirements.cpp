#include "models/checks/lint/foresight/looks.h"
#include "models/checks/remedies/bazel_version.h"
#include "models/packages/match_spec.h"
#include "models/packages/version.h"
#include "models/recipe/written/outline_queries.h"

#include <QRegularExpression>

#include <ranges>

namespace feedbench::foresight {

namespace {

/// A library that a Bazel project can take from the system in place of its own copy.
struct SystemLibrary {
    QStringList names;    ///< Of Bazel's repository.
    QStringList packages; ///< Any of them serves; the first is today's.
    QString library;      ///< Empty where there are only headers.
    QString header;
};

/// Python modules, tools, and libraries that only optional targets use are not here.
const QList<SystemLibrary>& systemLibraries()
{
    static const QList<SystemLibrary> all = {
        {{"zlib", "zlib_archive", "net_zlib"}, {"zlib"}, "z", "zlib.h"},
        {{"com_google_protobuf", "protobuf_archive"},
         {"libprotobuf", "libprotobuf-static", "protobuf"},
         "protobuf",
         "google/protobuf/message.h"},
        {{"boringssl", "com_google_boringssl"}, {"openssl"}, "crypto", "openssl/evp.h"},
        {{"com_github_grpc_grpc", "grpc"}, {"libgrpc", "grpc-cpp"}, "grpc", "grpcpp/grpcpp.h"},
        {{"com_google_absl", "abseil-cpp"},
         {"libabseil", "libabseil-static", "abseil-cpp"},
         "absl_base",
         "absl/base/config.h"},
        {{"com_googlesource_code_re2", "re2"}, {"re2"}, "re2", "re2/re2.h"},
        {{"curl", "se_curl"}, {"libcurl", "curl"}, "curl", "curl/curl.h"},
        {{"double_conversion"}, {"double-conversion"}, "double-conversion", "double-conversion/double-conversion.h"},
        {{"flatbuffers"}, {"flatbuffers"}, "flatbuffers", "flatbuffers/flatbuffers.h"},
        {{"gif", "gif_archive"}, {"giflib"}, "gif", "gif_lib.h"},
        {{"hwloc"}, {"libhwloc", "hwloc"}, "hwloc", "hwloc.h"},
        {{"icu"}, {"icu"}, "icuuc", "unicode/unistr.h"},
        {{"jsoncpp_git"}, {"jsoncpp"}, "jsoncpp", "json/json.h"},
        {{"libjpeg_turbo", "jpeg"}, {"libjpeg-turbo", "jpeg"}, "jpeg", "jpeglib.h"},
        {{"lmdb"}, {"lmdb"}, "lmdb", "lmdb.h"},
        {{"nsync"}, {"nsync"}, "nsync_cpp", "nsync.h"},
        {{"onednn"}, {"onednn", "onednn-cpu-threadpool", "onednn-cpu-omp", "onednn-cpu-tbb"}, "dnnl", "dnnl.hpp"},
        {{"org_sqlite"}, {"libsqlite", "sqlite"}, "sqlite3", "sqlite3.h"},
        {{"pcre"}, {"pcre"}, "pcre", "pcre.h"},
        {{"png", "png_archive", "libpng"}, {"libpng"}, "png", "png.h"},
        {{"snappy", "com_google_snappy"}, {"snappy"}, "snappy", "snappy.h"},
        {{"bzip2", "org_sourceware_bzip2"}, {"bzip2"}, "bz2", "bzlib.h"},
        {{"org_blosc_cblosc"}, {"blosc"}, "blosc", "blosc.h"},
        {{"libwebp"}, {"libwebp-base", "libwebp"}, "webp", "webp/decode.h"},
        {{"lz4", "org_lz4"}, {"lz4-c"}, "lz4", "lz4.h"},
        {{"xz", "org_tukaani_xz"}, {"liblzma-devel", "xz"}, "lzma", "lzma.h"},
        {{"zstd", "net_zstd"}, {"zstd"}, "zstd", "zstd.h"},
        {{"pybind11", "com_github_pybind_pybind11"}, {"pybind11", "pybind11-global"}, {}, "pybind11/pybind11.h"},
    };
    return all;
}

bool isProvided(const PlannedBuild& build, const SystemLibrary& library)
{
    // A recipe without `host` has one environment.
    const Section section = build.items(Section::Host).isEmpty() ? Section::Build : Section::Host;
    return std::ranges::any_of(build.requirements(section), [&](const Requirement& requirement) {
        return library.packages.contains(requirement.name());
    });
}

/// Whether a host package is known to depend on the library's, so that the build finds it all the same.
bool comesAlong(const PlannedBuild& build, const SystemLibrary& library)
{
    static const QMultiHash<QString, QString> dependents = {{"lz4-c", "blosc"},
                                                            {"zstd", "blosc"},
                                                            {"re2", "libgrpc"},
                                                            {"libabseil", "libgrpc"},
                                                            {"libabseil", "libprotobuf"}};
    return std::ranges::any_of(dependents.values(library.packages.first()),
                               [&](const QString& package) { return build.lists(Section::Host, package); });
}

struct Mention {
    shell::Step step;
    TextRange range;
};

/// The last place where an assignment or a flag spells a name of the list; `variables` are those that it is made of.
std::optional<Mention> findName(const PlannedBuild& build, const QString& name, QStringList variables)
{
    static const QRegularExpression reference(R"(\$\{(?<name>\w+))");
    const QRegularExpression word(R"((?<![\w$/{.-]))" + QRegularExpression::escape(name) + R"((?![\w/.-]))");
    const auto within = [&](const shell::Step& step, TextRange range) -> std::optional<Mention> {
        const qsizetype offset = step.script->text.sliced(range.start, range.length()).indexOf(word);
        const qsizetype start = range.start + offset;
        return offset < 0 ? std::nullopt : std::optional(Mention{step, {start, start + name.size()}});
    };
    const auto addReferences = [&](const QString& value) {
        for (const QRegularExpressionMatch& match : reference.globalMatch(value))
            variables.append(match.captured("name"));
    };
    for (const shell::BazelFlag& flag : build.flags()) {
        if (!variables.contains(flag.value.section('=', 0, 0)))
            continue;
        if (std::optional<Mention> mention = within(flag.step, flag.token.range))
            return mention;
        addReferences(flag.value);
    }
    for (const shell::Step& step : std::views::reverse(build.program().steps)) {
        for (const shell::Assignment& assignment : step.command().assignments) {
            if (!variables.contains(assignment.name))
                continue;
            if (std::optional<Mention> mention = within(step, assignment.range))
                return mention;
            addReferences(assignment.value());
        }
    }
    return {};
}

/// The lists of system libraries, by their variable.
QMap<QString, QString> systemLibraryLists(const PlannedBuild& build)
{
    QMap<QString, QString> lists;
    for (const auto& [name, value] : build.program().variables.asKeyValueRange()) {
        const auto unsetsIt = [&variable = name](const shell::Step& step) {
            return step.command().program() == "unset" && step.command().hasArgument(variable);
        };
        if (name.endsWith("_SYSTEM_LIBS") && std::ranges::none_of(build.program().steps, unsetsIt))
            lists.insert(name, value);
    }
    for (const shell::BazelFlag& flag : build.flags()) {
        if (const QString name = flag.value.section('=', 0, 0); name.endsWith("_SYSTEM_LIBS") && name != flag.value)
            lists.insert(name, build.valueOf(flag).section('=', 1));
    }
    return lists;
}

/// With one of the commas beside it, or with its line.
TextEdit removalOf(const Mention& mention)
{
    const QStringView text = mention.step.script->text;
    const auto [start, end] = mention.range;
    const qsizetype lineStart = text.first(start).lastIndexOf('\n') + 1;
    if (text.sliced(lineStart, start - lineStart).trimmed().isEmpty() && text.sliced(end).startsWith('\n'))
        return {{lineStart, end + 1}, {}};
    if (text.first(start).endsWith(','))
        return {{start - 1, end}, {}};
    return {{start, end + (text.sliced(end).startsWith(',') ? 1 : 0)}, {}};
}

Fault missingLibraryFault(const PlannedBuild& build, const QString& variable, const QString& name,
                          const SystemLibrary& library, const Mention& mention)
{
    const QString package = library.packages.first();
    Proposal addition{.title = QString("Add `%1` to `host`").arg(package)};
    addition.require(build, Section::Host, package);
    Proposal removal{.title = QString("Take `%1` off `%2`").arg(name, variable),
                     .detail = "Bazel then downloads and builds its own copy, which takes longer."};
    removal.edit(mention.step, removalOf(mention));
    QString errors = QString("`fatal error: %1: No such file or directory`").arg(library.header);
    if (!library.library.isEmpty())
        errors += QString(" or `cannot find -l%1`").arg(library.library);
    return {.location = build.locate(mention.step, mention.range),
            .title = QString("`%1` is in `%2`, but `%3` is not in `host`").arg(name, variable, package),
            .fixes = build.fixes({addition, removal}),
            .subjects = {library.library.isEmpty() ? name : library.library},
            .detail = "Unless another package brings it along, the build will fail with " + errors + '.',
            .severity = comesAlong(build, library) ? Severity::Hint : Severity::Warning};
}

/// Empty where no source is at hand, or its `.bazelversion` names no release.
QString sourceBazelVersion(const PlannedBuild& build)
{
    static const QRegularExpression version(R"(^\s*(?<version>\d+(\.\d+)*)(\.[x*]|rc\d+)?\s*$)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression checksum(R"(\b[0-9a-f]{64}\b)");
    if (const QString folder = build.sourceFolder(); !folder.isEmpty())
        return version.match(build.subject().text(folder + "/.bazelversion")).captured("version");
    const QList<RenderedOutput> builds = build.variant().stagesAndOutputs();
    const QString first = builds.isEmpty() ? checksum.match(build.recipe().text()).captured()
                                           : builds.first().contents->sources.value(0).checksums.value("sha256");
    const QString fetched = first.isEmpty() ? QString() : build.subject().fetchedBazelVersion(first);
    if (fetched.isEmpty())
        build.subject().passOver(
            {"source-missing", "the source's .bazelversion and .bazelrc, since the source is not on disk"});
    return version.match(fetched).captured("version");
}

/// Whether the recipe has dealt with the file, and so chosen its Bazel knowingly.
bool overridesBazelVersion(const PlannedBuild& build)
{
    static const QRegularExpression patchFile(R"(\.(patch|diff)$)");
    const auto changesIt = [](const shell::Step& step) {
        static const QStringList editors = {"rm", "mv", "sed", "cp", "tee"};
        const auto writes = [](const shell::Redirection& each) {
            return each.operation.startsWith('>') && each.target.text.endsWith(".bazelversion");
        };
        const shell::Command& command = step.command();
        return (editors.contains(command.program()) && command.mentions(".bazelversion")) ||
               std::ranges::any_of(command.redirections, writes);
    };
    return build.program().variables.contains("USE_BAZEL_VERSION") ||
           std::ranges::any_of(build.program().steps, changesIt) ||
           !build.recipeTexts(patchFile).filter("/.bazelversion").isEmpty();
}

Proposal bazelPin(const Requirement& requirement, const PlannedBuild& build, const QString& wanted)
{
    const QString spec = QString("bazel >=%1,<%2").arg(wanted).arg(wanted.section('.', 0, 0).toInt() + 1);
    Proposal proposal{.title = QString("Require `%1`").arg(spec)};
    for (const OutlineNode* item : build.items(Section::Build)) {
        if (item->line == requirement.line && requiredName(*item) == "bazel") {
            proposal.textEdits[build.feedstock().recipeFile].append(TextEdit{textRange(*item), spec});
        }
    }
    return proposal;
}

/// Where the renderer knows no line, that of the last item that names Bazel.
Requirement located(Requirement requirement, const PlannedBuild& build)
{
    const bool isKnown = requirement.line > 0;
    for (const OutlineNode* item : isKnown ? QList<const OutlineNode*>() : build.items(Section::Build)) {
        if (requiredName(*item) == "bazel")
            requirement.line = item->line;
    }
    return requirement;
}

} // namespace

QString someHostLibrary(const PlannedBuild& build)
{
    for (const SystemLibrary& library : systemLibraries()) {
        if (!library.library.isEmpty() && isProvided(build, library))
            return library.library;
    }
    return {};
}

QList<Fault> missingSystemLibraries(const PlannedBuild& build)
{
    static const QRegularExpression separator(R"([\s,]+)");
    const QMap<QString, QString> lists = systemLibraryLists(build);
    QList<Fault> faults;
    for (const auto& [variable, list] : lists.asKeyValueRange()) {
        for (const QString& name : list.split(separator, Qt::SkipEmptyParts)) {
            const auto library = std::ranges::find_if(
                systemLibraries(), [&](const SystemLibrary& each) { return each.names.contains(name); });
            if (library == systemLibraries().end() || isProvided(build, *library))
                continue;
            const std::optional<Mention> mention = findName(build, name, {variable});
            if (mention && !build.isDoubtful(mention->step))
                faults.append(missingLibraryFault(build, variable, name, *library, *mention));
        }
    }
    return faults;
}

QList<Fault> otherBazelVersion(const PlannedBuild& build)
{
    QList<Requirement> bazels = build.requirements(Section::Build);
    bazels.removeIf([](const Requirement& each) { return each.name() != "bazel"; });
    const QString wanted = bazels.isEmpty() ? QString() : sourceBazelVersion(build);
    if (wanted.isEmpty() || overridesBazelVersion(build))
        return {};

    const auto excluding = std::ranges::find_if(bazels, [&](const Requirement& each) {
        const QString constraint = bazelConstraintOf(build, each);
        const auto isInSeries = [&](const QString& bound) { return bound.startsWith(wanted + '.'); };
        return !constraint.isEmpty() && versionMatches(constraint, wanted) == false &&
               std::ranges::none_of(boundsOf(constraint), isInSeries); // The file may name only a series: "7.x".
    });
    const bool isUnpinned =
        std::ranges::all_of(bazels, [&](const Requirement& each) { return bazelConstraintOf(build, each).isEmpty(); });
    if (excluding == bazels.end() && !isUnpinned)
        return {};
    const Requirement requirement = located(isUnpinned ? bazels.first() : *excluding, build);
    const QString constraint = bazelConstraintOf(build, requirement);
    const QString lowest = boundsOf(constraint).value(0);
    const bool isLaterInSeries =
        lowest.section('.', 0, 0) == wanted.section('.', 0, 0) && std::is_gt(compareVersions(lowest, wanted));
    Fault fault{.location = build.subject().locateLine(requirement.line, requirement.spec),
                .title = QString("The source is written for Bazel %1, but the recipe %2")
                             .arg(wanted, isUnpinned ? "takes the newest" : "asks for `" + constraint + '`'),
                .fixes = build.fixes({bazelPin(requirement, build, wanted)}),
                .subjects = {wanted},
                .detail = QString("Its `.bazelversion` says so. A project that checks will stop with `requires Bazel "
                                  "%1`; others fail on an unknown option or rule.")
                              .arg(wanted)};
    if (isUnpinned || isLaterInSeries) // These often work.
        fault.severity = Severity::Hint;
    return {fault};
}

} // namespace feedbench::foresight
