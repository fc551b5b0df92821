#include "models/checks/doctor/checks.h"
#include "models/packages/match_spec.h"

#include <QMap>

namespace feedbench::doctor {
namespace {

struct Demand {
    const CondaRecord* user;
    QString spec;
};

Finding unmet(const QString& name, const CondaRecord* installed, const QList<Demand>& demands)
{
    QStringList users;
    for (const Demand& demand : demands)
        users.append(demand.user->package.name);
    users.removeDuplicates();
    const QString& spec = demands.first().spec;
    const QString state = installed ? installed->package.version + ' ' + installed->package.build + " is installed"
                                    : "it is not installed";
    return {.kind = installed ? "solve.conflict" : "solve.package-not-found",
            .rule = installed ? "doctor.wrong-conda-version" : "doctor.missing-conda-package",
            .title = QString("%1 needs `%2`, but %3").arg(users.first(), spec, state),
            .explanation =
                QString("This leaves %1 without what it was built for. It comes from `--no-deps`, `--force`, an "
                        "interrupted install, or an explicit list that was edited.")
                    .arg(someOf(users)),
            .subjects = QStringList(name) + users,
            .location = {demands.first().user->path},
            .fixes = {{QString("Install `%1`").arg(spec),
                       QString("Run `conda install \"%1\"`, and let the solver adjust the rest.").arg(spec)}}};
}

} // namespace

QList<Finding> checkCondaDependencies(const PrefixContents& prefix)
{
    QMap<QString, QList<Demand>> unmetByName;
    for (const CondaRecord& user : prefix.records) {
        for (const QString& text : user.depends + user.constrains) {
            std::optional<MatchSpec> spec = MatchSpec::parse(text);
            // Virtual packages describe the machine, conda adds pip to Python's needs, and a conditional need may not
            // apply.
            if (!spec || spec->name.startsWith("__") || (text == "pip" && user.package.name == "python") ||
                text.contains("when="))
                continue;
            spec->channel.clear(); // A mirror may go by another name.
            const CondaRecord* installed = prefix.record(spec->name);
            if (installed ? !spec->matches(installed->package) : user.depends.contains(text))
                unmetByName[spec->name].append({&user, text});
        }
    }
    QList<Finding> findings;
    for (auto demands = unmetByName.cbegin(); demands != unmetByName.cend(); ++demands)
        findings.append(unmet(demands.key(), prefix.record(demands.key()), *demands));
    return findings;
}

} // namespace feedbench::doctor
