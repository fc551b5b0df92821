#include "models/source/migration_join.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/source/rebuild.h"

namespace feedbench {

MigrationJoin planJoin(const PreviewRequest& request, const Cancellation& cancellation)
{
    const QList<Migration> all = migrationsOf(request.feedstock, request.files, request.pinningFile);
    QList<Migration> added;
    MigrationJoin join;
    for (const QString& name : request.joining) {
        const Migration& migration = migrationNamed(all, name);
        if (migration.state == Migration::State::Applied)
            join.notes.append(QString("The feedstock has joined %1 already.").arg(migration.name));
        if (migration.state == Migration::State::Applied || added.contains(migration))
            continue;
        added.append(migration);
        const QString copy = ".ci_support/migrations/" + migration.name + ".yaml";
        join.copies.append({copy, fingerprintOf(request.feedstock.root + '/' + copy),
                            readBytes(migration.path, maxRecipeBytes),
                            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther});
    }
    join.commitMessage = migrationCommitMessage(added);
    try {
        if (std::ranges::any_of(added, [](const Migration& each) { return each.buildNumberStep > 0; })) {
            const Rebuild rebuild = planRebuild({request.feedstock, request.files}, {}, cancellation);
            join.buildNumber = rebuild.fix;
            join.notes += rebuild.notes;
        }
    } catch (const InputError& error) {
        join.notes.append("Raise the build number by hand: " + error.cause() + '.');
    }
    return join;
}

} // namespace feedbench
