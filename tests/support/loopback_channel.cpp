#include "tests/support/loopback_channel.h"

#include "models/process/run_process.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace feedbench::test {

LoopbackChannel::LoopbackChannel(const QByteArray& settings)
{
    const QMap<QByteArray, QByteArray> variables{{"CONDARC", m_home.path(".condarc").toUtf8()},
                                                 {"HOME", m_home.path().toUtf8()},
                                                 {"CONDA_OVERRIDE_GLIBC", "2.28"},
                                                 {"MAMBA_OFFLINE", "false"}};
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        m_variables.insert(name, qgetenv(name));
        qputenv(name, value);
    }
    setSettings(settings);
    for (const char* subdir : {"noarch", "linux-64"})
        m_repodata[QString("conda-forge/") + subdir] = {};
}

LoopbackChannel::~LoopbackChannel()
{
    for (const auto& [name, value] : m_variables.asKeyValueRange())
        value.isNull() ? qunsetenv(name) : qputenv(name, value);
}

void LoopbackChannel::setSettings(const QByteArray& settings) const
{
    m_home.write(".condarc", "channel_alias: " + url() + '\n' + settings);
}

void LoopbackChannel::add(const QList<MadeUpPackage>& packages)
{
    for (const MadeUpPackage& package : packages) {
        QJsonObject index{{"name", package.name},
                          {"version", package.version},
                          {"build", package.build},
                          {"build_number", 0},
                          {"subdir", package.subdir},
                          {"depends", QJsonArray::fromStringList(package.depends)},
                          {"constrains", QJsonArray::fromStringList(package.constrains)}};
        QJsonArray paths;
        for (const auto& [path, content] : package.files)
            paths.append(QJsonObject{{"_path", QString(path)},
                                     {"path_type", "hardlink"},
                                     {"sha256", QString(sha256Of(content))},
                                     {"size_in_bytes", content.size()}});
        Members members{{"info/paths.json", QJsonDocument({{"paths", paths}, {"paths_version", 1}}).toJson()}};
        if (!package.runExports.isEmpty())
            members.emplaceBack("info/run_exports.json", QJsonDocument(package.runExports).toJson());
        const QByteArray bytes = (package.isTarBz2 ? tarBz2Package : condaPackage)(members + package.files, index);
        const QString folder = package.channel + '/' + package.subdir;
        const QString file =
            package.name + '-' + package.version + '-' + package.build + (package.isTarBz2 ? ".tar.bz2" : ".conda");
        m_folder.write(folder + '/' + file, bytes);
        index.insert("sha256", QString(sha256Of(bytes)));
        index.insert("size", bytes.size());
        const QString section = package.isTarBz2 ? "packages" : "packages.conda";
        QJsonObject records = m_repodata[folder][section].toObject();
        records.insert(file, index);
        m_repodata[folder].insert(section, records);
        m_repodata[package.channel + "/noarch"];
    }
}

void LoopbackChannel::addUsualPackages()
{
    const auto exporting = [](const char* strength, const QString& spec) {
        return QJsonObject{{strength, QJsonArray{spec}}};
    };
    for (const QString minor : {"12", "13", "14"}) {
        const QString abi = "python_abi 3." + minor + ".* *_cp3" + minor;
        QJsonObject exports = exporting("weak", abi);
        exports.insert("noarch", QJsonArray{"python"});
        add({{"python", "3." + minor + ".1", {}, exports, {}, "0_cpython", "linux-64", {abi}},
             {"python_abi", "3." + minor, {}, {}, {}, "1_cp3" + minor, "linux-64", {"python 3." + minor + ".*"}}});
        for (const QString& version : minor == "14"   ? QStringList()
                                      : minor == "12" ? QStringList{"1.26.4", "2.1.3", "2.3.0"}
                                                      : QStringList{"2.1.3", "2.3.0"})
            add({{"numpy", version, {"python", abi}, exporting("weak", "numpy >=1.23,<3"), {}, "py3" + minor + "_0"}});
    }
    add({{"libzlib", "1.3.1"},
         {"zlib", "1.3.1", {"libzlib 1.3.1"}, exporting("weak", "libzlib >=1.3.1,<2.0a0"), {{"include/zlib.h", ""}}},
         {"libgcc", "14.1"},
         {"gcc_linux-64", "14.1", {}, exporting("strong", "libgcc >=14")},
         {.name = "pytest", .version = "8.0", .depends = {"python"}, .subdir = "noarch"}});
}

void LoopbackChannel::publish(const QByteArray& prefix)
{
    for (const auto& [folder, repodata] : m_repodata.asKeyValueRange())
        m_folder.write(folder + "/repodata.json", QJsonDocument(repodata).toJson());
    serveFolder(prefix);
}

void LoopbackChannel::publishIndexed(const QStringList& options)
{
    const ProcessResult indexed =
        runProcess({qEnvironmentVariable("FEEDBENCH_TOOLS_PREFIX") + "/bin/python",
                    QStringList{"-m", "conda_index", m_folder.path("conda-forge")} + options});
    if (!indexed.succeeded())
        throw std::runtime_error(indexed.errors.toStdString());
    serveFolder({});
}

void LoopbackChannel::serveFolder(const QByteArray& prefix)
{
    for (QDirIterator files(m_folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = QDir(m_folder.path()).relativeFilePath(files.next());
        serveFile(prefix + '/' + name.toUtf8(), m_folder.read(name));
    }
}

QStringList dependenciesIn(const QJsonObject& solution, int output, const QString& list)
{
    QStringList specs;
    for (const QJsonValue each : solution["outputs"][output][list].toArray())
        specs.append(each["spec"].toString() +
                     (each["from"].toString().isEmpty() ? QString() : " from " + each["from"].toString()));
    specs.sort();
    return specs;
}

QStringList packagesIn(const QJsonObject& solution, const QString& role, int output)
{
    QStringList packages;
    for (const QJsonValue each : solution["outputs"][output]["environments"][role]["packages"].toArray())
        packages.append(each["name"].toString() + ' ' + each["version"].toString());
    return packages;
}

QString stateIn(const QJsonObject& solution, const QString& role, int output)
{
    return solution["outputs"][output]["environments"][role]["state"].toString();
}

QStringList titlesIn(const QJsonObject& report)
{
    QStringList titles;
    for (const QJsonValue each : report["findings"].toArray())
        titles.append(each["rule"].toString() + ": " + each["title"].toString());
    return titles;
}

} // namespace feedbench::test
