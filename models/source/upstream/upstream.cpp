#include "models/source/upstream/upstream.h"

#include "models/packages/python_requirement.h"
#include "models/source/upstream/project_files.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// The licence that a text's wording gives away. The GNU licences' texts do not say whether later versions apply.
QString licenseOf(const QString& fileText)
{
    const QString text = fileText.simplified();
    const auto says = [&](const char* words) { return text.contains(QLatin1String(words), Qt::CaseInsensitive); };
    if (says("GNU General Public License") && !says("Mozilla Public License"))
        return {};
    QStringList found;
    if (says("Apache License") && says("Version 2.0"))
        found.append("Apache-2.0");
    if (says("Mozilla Public License Version 2.0"))
        found.append("MPL-2.0");
    if (says("Boost Software License"))
        found.append("BSL-1.0");
    else if (says("Permission is hereby granted, free of charge") || text.startsWith("MIT License"))
        found.append("MIT");
    if (says("and/or distribute this software for any purpose with or without fee is hereby granted, provided"))
        found.append("ISC");
    if (says("Redistribution and use in source and binary forms") && !says("advertising materials"))
        found.append(says("endorse or promote") ? "BSD-3-Clause" : "BSD-2-Clause");
    return found.size() == 1 ? found.first() : QString();
}

std::optional<BuildSystem> likelySystem(const ProjectFiles& files)
{
    using enum BuildSystem;
    // Projects of any language keep their tools' settings in a pyproject.toml.
    static const QRegularExpression package(R"((?m)^\s*\[(project|build-system|tool\.poetry)\])");
    if (files.has("setup.py") || files.peek("pyproject.toml").contains(package) ||
        files.peek("setup.cfg").contains("[metadata]"))
        return Python;
    if (files.peek("DESCRIPTION").contains("Package:"))
        return R;
    for (const auto& [name, system] : {std::pair("Cargo.toml", Rust),
                                       {"go.mod", Go},
                                       {"CMakeLists.txt", CMake},
                                       {"meson.build", Meson},
                                       {"configure.ac", Autotools},
                                       {"configure.in", Autotools},
                                       {"configure", Autotools},
                                       {"MODULE.bazel", Bazel},
                                       {"WORKSPACE", Bazel},
                                       {"WORKSPACE.bazel", Bazel}}) {
        if (files.has(name))
            return system;
    }
    return std::nullopt;
}

void readLicense(const ProjectFiles& files)
{
    Upstream& upstream = files.upstream();
    upstream.licenseFiles.removeIf([&](const QString& path) { return !files.has(path); });
    if (upstream.licenseFiles.isEmpty())
        upstream.licenseFiles =
            files.matching(R"((?i)((UN)?LICEN[CS]E|COPYING)(?!.*\.(py|h|c|in)$)[^/]*|[^/]*[-_]LICEN[CS]E(\.\w+)?)");
    if (upstream.licenseFiles.isEmpty())
        upstream.licenseFiles = files.matching("(?i)COPYRIGHT[^/]*|LICENSES/[^/]+|docs?/LICEN[CS]E[^/]*");
    if (upstream.license.isEmpty() && upstream.licenseFiles.size() == 1)
        upstream.license = licenseOf(files.text(upstream.licenseFiles.first()));
}

QMap<QString, QString> byName(const QStringList& requirements)
{
    QMap<QString, QString> lines;
    for (const QString& line : requirements) {
        if (const std::optional<PythonRequirement> each = PythonRequirement::parse(line)) {
            QStringList clauses = each->specifier.split(u',');
            clauses.sort();
            const QString marker = QString(each->marker).replace(u'\'', u'"').simplified();
            QString& text = lines[each->name];
            text += (text.isEmpty() ? "`" : " and `") + QString(each->name + ' ' + clauses.join(u',')).trimmed() +
                    (marker.isEmpty() ? "" : "; " + marker) + '`';
        }
    }
    return lines;
}

QMap<QString, QString> quoted(const QStringList& items)
{
    QMap<QString, QString> texts;
    for (const QString& item : items) {
        if (!item.isEmpty())
            texts.insert(items.size() == 1 ? QString() : item, '`' + item + '`');
    }
    return texts;
}

} // namespace

const QStringList& buildSystemNames()
{
    static const QStringList names{"python", "compiled-python", "cmake", "meson", "autotools", "rust", "go", "r",
                                   "bazel"};
    return names;
}

Upstream Upstream::of(const SourceTree& tree, std::optional<BuildSystem> system)
{
    static const QList<void (*)(const ProjectFiles&)> readers{
        readPythonProject, readPythonProject, readCMakeProject, readMesonProject, readAutotoolsProject,
        readRustProject,   readGoProject,     readRProject,     readBazelProject};
    Upstream upstream;
    const ProjectFiles files(tree, upstream);
    upstream.system = system ? system : likelySystem(files);
    if (upstream.system)
        readers[static_cast<int>(*upstream.system)](files);
    if (upstream.isPython())
        findPythonModules(files);
    upstream.system = system ? system : upstream.system;
    readLicense(files);
    for (QStringList* list : {&upstream.tools, &upstream.languages, &upstream.installs, &upstream.entryPoints})
        list->removeDuplicates();
    return upstream;
}

bool Upstream::isDeclaredIn(const QString& path)
{
    static const QRegularExpression declaring(
        R"(^([^/]+/){0,3}(pyproject\.toml|setup\.(py|cfg)|PKG-INFO|(requires|entry_points|top_level|[^/]*requirements[^/]*|requirements/[^/]+)\.(txt|in))$)"
        R"(|^([^/]+/)?(Cargo\.toml|go\.mod|DESCRIPTION|CMakeLists\.txt|meson\.build|configure\.(ac|in)|\.bazelversion|(?i:LICEN[CS]E|COPYING)[^/]*)$)");
    return path.contains(declaring);
}

QStringList changesBetween(const Upstream& before, const Upstream& after)
{
    QStringList changes;
    const auto compare = [&](const QString& what, QMap<QString, QString> old, QMap<QString, QString> now) {
        if (old.contains({}) != now.contains({})) { // One item against several.
            for (QMap<QString, QString>* side : {&old, &now}) {
                if (const QString text = side->take({}); !text.isEmpty())
                    side->insert(text.mid(1).chopped(1), text);
            }
        }
        for (const auto& [key, text] : now.asKeyValueRange()) {
            if (!old.contains(key))
                changes.append(QString("%1: %2 is new.").arg(what, text));
            else if (old[key] != text)
                changes.append(QString("%1: %2, was %3.").arg(what, text, old[key]));
        }
        for (const auto& [key, text] : old.asKeyValueRange()) {
            if (!now.contains(key))
                changes.append(QString("%1: %2 is gone.").arg(what, text));
        }
    };
    const auto systemOf = [](const Upstream& each) {
        return each.system ? buildSystemNames()[static_cast<int>(*each.system)] : QString();
    };
    const auto librariesOf = [](const Upstream& each) {
        QStringList names;
        for (const RequiredLibrary& library : each.libraries)
            names.append(library.name);
        return names;
    };
    compare("Build system", quoted({systemOf(before)}), quoted({systemOf(after)}));
    if (before.system == after.system)
        compare("Version of " + systemOf(after), quoted({before.toolVersion}), quoted({after.toolVersion}));
    compare("Build requirement", byName(before.buildRequires), byName(after.buildRequires));
    if (before.runRequires && after.runRequires)
        compare("Run requirement", byName(*before.runRequires), byName(*after.runRequires));
    else if (before.isPython() || after.isPython())
        changes.append("The run requirements were not compared, since a release computes them.");
    if (!before.requiresPython.isEmpty() || before.runRequires)
        compare("Python", quoted({before.requiresPython}), quoted({after.requiresPython}));
    compare("Entry point", quoted(before.entryPoints), quoted(after.entryPoints));
    if (!before.imports.isEmpty() && !after.imports.isEmpty())
        compare("Module", quoted(before.imports), quoted(after.imports));
    compare("Library", quoted(librariesOf(before)), quoted(librariesOf(after)));
    if (!before.license.isEmpty() && !after.license.isEmpty())
        compare("Licence", quoted({before.license}), quoted({after.license}));
    compare("Licence file", quoted(before.licenseFiles), quoted(after.licenseFiles));
    return changes;
}

} // namespace feedbench
