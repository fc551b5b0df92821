#include "models/checks/doctor/checks.h"
#include "models/packages/match_spec.h"

#include <QMap>

namespace feedbench::doctor {
namespace {

struct Demand {
    const CondaRecord* user;
    QString spec;
};

Finding unmet(const PrefixContents& prefix, const QString& name, const QList<Demand>& demands)
{
    const CondaRecord* installed = prefix.record(name);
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
                       "Run " + condaInstall(prefix, {spec}) + ", and let the solver adjust the rest."}}};
}

} // namespace

QList<Finding> checkCondaDependencies(const PrefixContents& prefix, QStringList& unchecked)
{
    QStringList ofMachine;
    QStringList undecided;
    QMap<QString, QList<Demand>> unmetByName;
    for (const CondaRecord& user : prefix.records) {
        for (const QString& text : user.depends + user.constrains) {
            std::optional<MatchSpec> spec = MatchSpec::parse(text);
            if (!spec || spec->otherKeys.contains("when")) {
                undecided.append(text);
                continue;
            }
            if (spec->name.startsWith("__"))
                ofMachine.append(spec->name);
            // conda adds pip to Python's needs.
            if (spec->name.startsWith("__") || (text == "pip" && user.package.name == "python"))
                continue;
            spec->channel.clear(); // A mirror may go by another name.
            const CondaRecord* installed = prefix.record(spec->name);
            if (installed ? !spec->matches(installed->package) : user.depends.contains(text))
                unmetByName[spec->name].append({&user, text});
        }
    }
    noteUnchecked(unchecked, "What packages ask of the machine", ofMachine);
    noteUnchecked(unchecked, "Dependencies that are conditional or cannot be read", undecided);
    QList<Finding> findings;
    for (auto demands = unmetByName.cbegin(); demands != unmetByName.cend(); ++demands)
        findings.append(unmet(prefix, demands.key(), *demands));
    return findings;
}

} // namespace feedbench::doctor
