#pragma once

#include "tests/support/built_packages.h"
#include "tests/support/loopback_server.h"
#include "tests/support/sandbox.h"

namespace feedbench::test {

struct MadeUpPackage {
    QString name;
    QString version = "1.0";
    QStringList depends;
    QJsonObject runExports;
    Members files;
    QString build = "0";
    QString subdir = "linux-64";
    QStringList constrains;
    bool isTarBz2 = false;
    QString channel = "conda-forge";
};

/// Made-up channels on a LoopbackServer. While one lives, the conda settings of this process and its children send
/// every channel name to it, and the solver may use the network.
class LoopbackChannel : public LoopbackServer {
public:
    /// `settings` is more text for the .condarc.
    explicit LoopbackChannel(const QByteArray& settings = {});
    ~LoopbackChannel();
    Q_DISABLE_COPY_MOVE(LoopbackChannel)

    void setSettings(const QByteArray& settings) const;
    void add(const QList<MadeUpPackage>& packages);
    /// Python 3.12 to 3.14, numpy for the first two, zlib and a compiler, with run exports like conda-forge's.
    void addUsualPackages();
    /// Serves the packages and their repodata.json below `prefix`.
    void publish(const QByteArray& prefix = {});
    /// Serves what the real conda-index writes with these options, in place of that.
    void publishIndexed(const QStringList& options);

    const Sandbox& folder() const { return m_folder; }

private:
    void serveFolder(const QByteArray& prefix);

    Sandbox m_folder;
    Sandbox m_home;
    QMap<QString, QJsonObject> m_repodata;    ///< By "channel/subdir".
    QMap<QByteArray, QByteArray> m_variables; ///< As they were before.
};

/// "name spec" with any " from exporter", for each final dependency of one output in the JSON of `feedbench solve`.
QStringList dependenciesIn(const QJsonObject& solution, int output = 0, const QString& list = "depends");
/// "name version" for each package of one of its environments.
QStringList packagesIn(const QJsonObject& solution, const QString& role, int output = 0);
QString stateIn(const QJsonObject& solution, const QString& role, int output = 0);
/// "rule: title" for each of the findings.
QStringList titlesIn(const QJsonObject& report);

} // namespace feedbench::test
