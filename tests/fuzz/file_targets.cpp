#include "models/builds/monitor/progress.h"
#include "models/builds/record/build_run.h"
#include "models/channel/package_info.h"
#include "models/channel/repodata_scanner.h"
#include "models/checks/doctor/doctor.h"
#include "models/compare/variables.h"
#include "models/diagnosis/bug_report.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/rule.h"
#include "models/forge/ci_link.h"
#include "models/forge/job_files.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"
#include "models/logs/logged_command.h"
#include "models/logs/logged_environment.h"
#include "models/logs/shown_line.h"
#include "models/packages/elf.h"
#include "models/packages/match_spec.h"
#include "models/packages/package_archive.h"
#include "models/packages/package_index.h"
#include "models/packages/python_requirement.h"
#include "models/packages/spdx.h"
#include "models/packages/version.h"
#include "models/source/patches/patch_trial.h"
#include "models/source/upstream/conda_specs.h"
#include "models/source/upstream/upstream.h"
#include "tests/fuzz/fuzzing.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace feedbench::fuzz {
namespace {

void fuzzLog(const QByteArray& bytes)
{
    const QString path = fileWith(bytes);
    LogReader reader(path);
    LineFormatter formatter(PrefixDisplay::Short);
    QStringList lines;
    std::string scratch;
    for (std::string_view block = reader.next(); !block.empty();) {
        const std::string_view line = takeLine(block);
        lineTime(line);
        require(QByteArrayView(cleanLine(line, scratch)).isValidUtf8(), "a clean line is UTF-8");
        const ShownLine shown = formatter.format(line);
        require(shown.prefixLength <= shown.text.size(), "a prefix lies within its line");
        lines.append(shown.text);
    }
    parseCommand(commandAround(0, [&](qint64 line) { return lines.value(line); }));
    environmentsInLog(path);
    bugReport(diagnoseLog(path).findings);
}

void fuzzPackageList(const QByteArray& bytes)
{
    const QString text = textOf(bytes);
    const QString firstLine = text.section(u'\n', 0, 0);
    if (const auto requirement = PythonRequirement::parse(firstLine)) {
        requirement->appliesTo({{"python_version", "3.12"}, {"sys_platform", "linux"}});
        pythonVersionMatches(requirement->specifier, "1.2.post3");
    }
    const std::optional<MatchSpec> spec = MatchSpec::parse(firstLine);
    isMainlyPackageList(text);
    isMainlyVariables(text);
    parseVariables(text);
    const QList<Package> packages = parsePackageLists(text, "input").environments.value(0).packages;
    for (const Package& package : packages) {
        const QString& first = packages.first().version;
        require(compareVersions(first, package.version) == (0 <=> compareVersions(package.version, first)),
                "the order of two versions is the same from both sides");
        if (spec)
            spec->matches(package);
    }
}

void fuzzElf(const QByteArray& bytes)
{
    readElfFile(fileWith(bytes), ElfDetail::WithSymbols);
    constexpr qsizetype blockBytes = 700;
    ElfScanner scanner(bytes.size());
    do {
        for (qsizetype start = 0; start < bytes.size(); start += blockBytes)
            scanner.feed(bytes.mid(start, blockBytes));
    } while (scanner.rewindIfIncomplete());
    scanner.facts();
}

void fuzzRepodata(const QByteArray& bytes)
{
    RepodataScanner scanner;
    scanner.feed(bytes.first(bytes.size() / 2));
    scanner.feed(bytes.sliced(bytes.size() / 2));
    scanner.baseUrl();
    for (const QByteArray& entry : scanner.entries()) {
        for (const NameEntry::Span& span : unpacked<NameEntry>(entry).spans)
            require(span.start >= 0 && span.start <= span.end && span.end <= bytes.size(),
                    "a span lies within the file");
    }
}

void fuzzPatch(const QByteArray& bytes)
{
    SourceFiles source = filesIn(bytes);
    const PatchFile patch = PatchFile::parse(source.take("patch"), "patch");
    candidatePaths(patch, {});
    for (const RecipeFormat format : {RecipeFormat::MetaYaml, RecipeFormat::RecipeYaml}) {
        SourceFiles files = source;
        require(tryPatches({patch, patch}, files, {}, format).size() == 2, "each patch has an outcome");
    }
}

void fuzzProject(const QByteArray& bytes)
{
    const Upstream upstream = Upstream::of(SourceTree(filesIn(bytes)));
    changesBetween({}, upstream);
    asSpdx(upstream.license);
    oldestPython(upstream.requiresPython);
    for (const QString& line : upstream.buildRequires + upstream.runRequires.value_or(QStringList())) {
        if (const auto requirement = requirementOf(line, upstream.system.value_or(BuildSystem::Python))) {
            condaConstraint(requirement->specifier);
            appliesOn(*requirement, "linux-64", "3.12");
        }
    }
}

void fuzzArchive(const QByteArray& bytes)
{
    const QString path = fileWith(bytes);
    isPackageArchive(path);
    mayRefuse([&] { readPackageArchive(path).package(); });
    mayRefuse([&] {
        const SourceTree tree = SourceTree::ofArchive(path, {});
        for (const QString& name : tree.paths()) {
            require(!name.startsWith(u'/') && !name.split(u'/').contains(".."), "no path leads out of the source");
            tree.bytes(name);
        }
    });
    if (holdsSeveralJobs(path))
        jobsInFiles({path});
}

void fuzzRecords(const QByteArray& bytes)
{
    const QHash<QString, QByteArray> files = filesIn(bytes);
    const QString folder =
        folderWith(bytes, {"conda-meta/a-1-0.json", "cache/channel.json", "cache/channel.msgpack.zst",
                           "a-1-0/info/index.json", "a-1-0/info/run_exports.json", "progress.json"});
    readPackageIndex({folder});
    mayRefuse([&] { examinePrefix(folder); });
    mayRefuse([&] { packageInfoIn(folder + "/a-1-0"); });
    mayRefuse([&] {
        const BuildRun run = runFromJson(QJsonDocument::fromJson(files["run.json"]).object(), folder);
        runToJson(run);
        run.seconds();
        readProgress(run);
    });
    mayRefuse([&] { parseRuleFile(textOf(files["rules.yaml"]), "rules.yaml"); });
    const QString link = textOf(files["link"]).trimmed();
    configOfJob(link, {"linux_64_python3.12.____cpython"});
    CiLink::parse(link, {QUrl("https://git.example.org"), QUrl("https://ci.example.org")});
}

} // namespace

Targets fileTargets()
{
    return {
        {"log", fuzzLog},     {"package-list", fuzzPackageList}, {"elf", fuzzElf},         {"repodata", fuzzRepodata},
        {"patch", fuzzPatch}, {"project", fuzzProject},          {"archive", fuzzArchive}, {"records", fuzzRecords}};
}

} // namespace feedbench::fuzz
