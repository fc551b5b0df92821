#include "models/packages/package.h"
#include "models/source/upstream/project_files.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Each module that could be the project's own, with its file.
QMap<QString, QString> modulesIn(const ProjectFiles& files)
{
    static const QRegularExpression root("^(src|lib|python|Lib)/");
    static const QRegularExpression aside(
        R"(^(tests?|testing|docs?|examples?|bench\w*|tools|scripts?|ci|build\w*|setup\w*|conf\w*|noxfile|)"
        R"(versioneer|tasks|ez_setup|test_\w+|\w+_tests?|run\w*)(\.|$))");
    QMap<QString, QString> modules;
    for (const QString& path : files.matching(R"(((src|lib|python|Lib)/)?((\w+/){1,3}__init__|\w+)\.pyi?)")) {
        const QString name = QString(path).remove(root).section(u'.', 0, 0).remove("/__init__").replace(u'/', u'.');
        if (!name.contains(aside) && name != u"__init__")
            modules.insert(name, path);
    }
    for (const QString& name : modules.keys().filter(".")) {
        const QString path = modules.take(name);
        // A folder without `__init__.py` is a namespace, or else only where the project keeps its packages.
        const QString project = normalPypiName(files.upstream().name);
        if (normalPypiName(name) == project && !modules.contains(name.section(u'.', 0, 0)))
            modules.insert(name, path);
        else if (normalPypiName(name.section(u'.', 1)) == project && !modules.contains(name.section(u'.', 0, 0)))
            modules.insert(name.section(u'.', 1), path);
    }
    return modules;
}

QStringList namedAfter(const QString& project, const QStringList& modules)
{
    static const QRegularExpression affix("^(python-?|py-?)|-?(python|py)$");
    for (const QString& name : {normalPypiName(project), normalPypiName(project).remove(affix)}) {
        for (const QString& module : modules) {
            if (normalPypiName(module) == name)
                return {module};
        }
    }
    return {};
}

} // namespace

void findPythonModules(const ProjectFiles& files)
{
    Upstream& upstream = files.upstream();
    const QMap<QString, QString> modules = modulesIn(files);
    QStringList packages = modules.keys();
    packages.removeIf([&](const QString& name) { return !modules[name].contains("__init__"); });
    const QStringList listed = files.peek(files.matching(R"(([^/]+/)?[^/]+\.egg-info/top_level\.txt)").value(0))
                                   .split(u'\n', Qt::SkipEmptyParts);
    const QStringList extensions =
        allCaptured(files.peek("setup.py"), R"(Extension\(\s*(?:name\s*=\s*)?['"]([\w.]+)['"])");
    upstream.imports = namedAfter(upstream.name, modules.keys() + listed + extensions);
    for (const QStringList& candidates : {listed, packages, modules.keys(), extensions}) {
        if (upstream.imports.isEmpty() && candidates.size() == 1)
            upstream.imports = candidates;
    }
    upstream.imports = upstream.imports.filter(QRegularExpression(R"(^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$)"));

    // Many projects keep these in the package, where their setup.py reads them.
    const QString file = modules.value(upstream.imports.value(0));
    const QString folder = QRegularExpression::escape(file.section(u'/', 0, -2));
    QString text = files.peek(file);
    for (const QString& path :
         file.contains("__init__") ? files.matching(folder + R"(/_*(version|about)_*\.py)") : QStringList())
        text += files.peek(path);
    const auto dunder = [&](const char* name) {
        return captured(text, QString(R"((?m)^__%1__\b[^=\n]*=\s*['"]([^'"\n]+)['"]\s*$)").arg(name));
    };
    answer(upstream.name, dunder("title"));
    answer(upstream.version, dunder("version"));
    answer(upstream.summary, dunder("description"));
    answer(upstream.home, dunder("url"));
}

} // namespace feedbench
