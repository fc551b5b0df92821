#include "models/packages/pypi_names.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace feedbench {
namespace {

bool isBuiltForPython(const Package& package)
{
    static const QRegularExpression build(R"((?:\A|_|\d)py(?:\d|h|_))");
    return package.build.contains(build) && package.name != "python_abi";
}

/// The first of a package's likely names that pip shows, else the likeliest.
QString guessedName(const Package& package, const QSet<QString>& shown)
{
    static const QRegularExpression affix(R"(\A(?:python|py)-|-(?:python|base|core)\z)");
    const QString plain = normalPypiName(package.name);
    const QString known = wellKnownPypiName(package.name);
    for (const QString& name : {known, plain, QString(plain).remove(affix), QString("python-" + plain)}) {
        if (shown.contains(name))
            return name;
    }
    return known.isEmpty() ? plain : known;
}

const QHash<QString, QString>& pypiNamesByCondaName()
{
    static const QHash<QString, QString> names{
        {"antlr-python-runtime", "antlr4-python3-runtime"},
        {"brotli-python", "brotli"},
        {"dask-core", "dask"},
        {"docker-py", "docker"},
        {"matplotlib-base", "matplotlib"},
        {"msgpack-python", "msgpack"},
        {"py-lief", "lief"},
        {"py-opencv", "opencv-python"},
        {"py-xgboost", "xgboost"},
        {"pyqt", "pyqt5"},
        {"pytables", "tables"},
        {"python-blosc", "blosc"},
        {"python-build", "build"},
        {"python-duckdb", "duckdb"},
        {"python-fastjsonschema", "fastjsonschema"},
        {"python-flatbuffers", "flatbuffers"},
        {"python-graphviz", "graphviz"},
        {"python-kaleido", "kaleido"},
        {"python-libarchive-c", "libarchive-c"},
        {"python-lmdb", "lmdb"},
        {"python-tzdata", "tzdata"},
        {"python-xxhash", "xxhash"},
        {"pytorch", "torch"},
        {"redis-py", "redis"},
        {"seaborn-base", "seaborn"},
        {"tensorflow-base", "tensorflow"},
    };
    return names;
}

} // namespace

QString wellKnownPypiName(const QString& condaName)
{
    return pypiNamesByCondaName().value(condaName);
}

QString condaNameOfPypi(const QString& pypiName)
{
    return pypiNamesByCondaName().key(pypiName, pypiName);
}

PipView asPipSeesIt(const Environment& environment, const Environment& pipList)
{
    QSet<QString> shown;
    for (const Package& package : pipList.packages)
        shown.insert(normalPypiName(package.name));

    PipView view;
    QSet<QString> taken;
    const auto add = [&](Package package, const QString& name, const QString& version) {
        // A file of requirements may name a package once for each marker.
        if (taken.contains(name) && !package.details.contains(detail::marker)) {
            view.others.append(package.name);
            return;
        }
        taken.insert(name);
        package.name = name;
        package.version = version.isEmpty() ? package.version : version;
        view.distributions.append(package);
    };
    // The surer ones take a name first: "tzdata" is conda's python-tzdata, not its tzdata.
    QList<Package> unsure;
    for (const Package& package : environment.packages) {
        if (!environment.recordsCondaPackages || package.isFromPip()) {
            add(package, normalPypiName(package.name), {});
        } else if (package.distributions) {
            for (const auto& [name, version] : package.distributions->asKeyValueRange())
                add(package, name, version);
            if (package.distributions->isEmpty())
                view.others.append(package.name);
        } else if (isBuiltForPython(package) || !wellKnownPypiName(package.name).isEmpty()) {
            add(package, guessedName(package, shown), {});
        } else {
            unsure.append(package);
        }
    }
    for (const Package& package : std::as_const(unsure)) {
        if (const QString name = guessedName(package, shown); shown.contains(name))
            add(package, name, {});
        else
            view.others.append(package.name);
    }
    return view;
}

} // namespace feedbench
