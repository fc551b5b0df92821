#include "models/recipe/rerender/migrations.h"

#include "models/core/input_error.h"
#include "models/core/spelling.h"
#include "models/core/yaml.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace feedbench {
namespace {

Migration readMigration(const QString& path, const FileSet& files)
{
    const Yaml root = Yaml::parse(files.read(path), path);
    const Yaml& rules = root["__migrator"];
    const QString name = QFileInfo(path).completeBaseName();
    const auto textOr = [](const Yaml& value, const QString& usual) {
        return value.isScalar() ? value.text().trimmed() : usual;
    };
    Migration migration{.name = name,
                        .path = path,
                        .timestamp = textOr(root["migrator_ts"], {}),
                        .number = textOr(rules["migration_number"], "1"),
                        .commitMessage = textOr(rules["commit_message"], "Rebuild for " + name),
                        .buildNumberStep = textOr(rules["bump_number"], textOr(rules["build_number"], "1")).toInt(),
                        .isPaused = rules["paused"].boolean().value_or(false),
                        .isLocal = rules["use_local"].text().toLower() == u"true" || !root.contains("migrator_ts")};
    for (const YamlEntry& entry : root.entries()) {
        if (entry.key != u"__migrator" && entry.key != u"migrator_ts" && entry.key != u"zip_keys")
            migration.keys.append(entry.key);
    }
    static const QRegularExpression compiler(R"(^(\w+)_compiler_stub$)");
    const QStringList stubs = rules["override_cbc_keys"].texts();
    if (stubs.filter(compiler) == stubs)
        migration.languages = QStringList(stubs).replaceInStrings(compiler, "\\1");
    return migration;
}

QStringList migrationFilesIn(const QString& folder, const FileSet& files)
{
    QStringList paths;
    for (const QString& name : files.fileNames(folder)) {
        if (name.endsWith(".yaml"))
            paths.append(folder + '/' + name);
    }
    return paths;
}

} // namespace

QString migrationStateName(Migration::State state)
{
    return QStringList{"applied", "finished", "unknown", "available"}.at(static_cast<int>(state));
}

QList<Migration> migrationsOf(const Feedstock& feedstock, const FileSet& files, const QString& pinningFile,
                              bool withAvailable)
{
    using State = Migration::State;
    const QString folder = QFileInfo(pinningFile).path() + "/share/conda-forge/migrations";
    const bool hasFolder = !pinningFile.isEmpty() && QFileInfo(folder).isDir();
    const FileSet disk;
    std::optional<QList<Migration>> ofPinning;
    const auto allOfPinning = [&]() -> const QList<Migration>& {
        if (!ofPinning) {
            ofPinning.emplace();
            for (const QString& path : migrationFilesIn(folder, disk))
                ofPinning->append(readMigration(path, disk));
        }
        return *ofPinning;
    };
    QList<Migration> migrations;
    for (const QString& path : migrationFilesIn(feedstock.root + "/.ci_support/migrations", files)) {
        Migration own = readMigration(path, files);
        own.state = State::Applied;
        const QString twin = folder + '/' + own.name + ".yaml";
        const Migration upstream =
            !own.isLocal && hasFolder && disk.isFile(twin) ? readMigration(twin, disk) : Migration();
        const auto isOlder = [&](const Migration& other) {
            return other.timestamp.toDouble() < own.timestamp.toDouble();
        };
        const bool followsPinning = !own.isLocal && hasFolder;
        if (followsPinning && upstream.timestamp != own.timestamp)
            own.state = std::ranges::all_of(allOfPinning(), isOlder) ? State::Unknown : State::Finished;
        else if (followsPinning && upstream.number == own.number)
            own.path = twin;
        migrations.append(own);
    }
    for (const Migration& each : withAvailable ? allOfPinning() : QList<Migration>()) {
        const auto own = std::ranges::find(migrations, each.name, &Migration::name);
        if (own == migrations.end() || own->state != State::Applied)
            migrations.append(each);
    }
    return migrations;
}

QString migrationCommitMessage(const QList<Migration>& added)
{
    QStringList names;
    for (const Migration& each : added)
        names.append(each.name);
    return added.size() > 1 ? "Rebuild for " + names.join(", ") : added.value(0).commitMessage;
}

const Migration& migrationNamed(const QList<Migration>& migrations, const QString& name)
{
    const QString stem = name.endsWith(".yaml") ? name.chopped(5) : name;
    QStringList names;
    for (const Migration& each : migrations) {
        if (each.state != Migration::State::Applied && each.state != Migration::State::Available)
            continue;
        if (each.name == stem)
            return each;
        names.append(each.name);
    }
    const QString closest = closestWord(stem, names);
    throw InputError(
        {}, QString("the pinning has no migration '%1'; %2")
                .arg(name, closest.isEmpty() ? "it has: " + names.join(", ") : "did you mean '" + closest + "'?"));
}

} // namespace feedbench
