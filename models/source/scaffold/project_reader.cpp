#include "models/source/scaffold/project_reader.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/pypi_names.h"
#include "models/packages/python_requirement.h"
#include "models/source/scaffold/toml_strings.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

using Field = RecipeDraft::Field;
using Toml = QMap<QString, QStringList>;

QString captured(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern).match(text).captured(1);
}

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
    if (says("Redistribution and use in source and binary forms") && !says("advertising materials"))
        found.append(says("endorse or promote") ? "BSD-3-Clause" : "BSD-2-Clause");
    return found.size() == 1 ? found.first() : QString();
}

class ProjectReader {
public:
    explicit ProjectReader(const QString& folder) : m_folder(folder) {}

    ProjectFacts read(std::optional<BuildSystem> chosen)
    {
        m_facts.draft.system = chosen.value_or(likelySystem());
        if (m_facts.draft.system == BuildSystem::Python)
            readPyproject();
        else if (m_facts.draft.system == BuildSystem::CMake)
            readCMake();
        else
            readBazel();
        const QStringList licenses =
            m_folder.entryList({"LICEN[CS]E*", "COPYING*"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
        answer(Field::LicenseFile, licenses.value(0));
        if (licenses.size() == 1)
            answer(Field::License, licenseOf(text(licenses.first())));
        answer(Field::Name, m_folder.dirName());
        QString& name = m_facts.draft.fields[Field::Name];
        name = name.toLower().replace(u' ', u'-');
        return m_facts;
    }

private:
    BuildSystem likelySystem() const
    {
        const auto has = [this](const QStringList& names) { return !m_folder.entryList(names, QDir::Files).isEmpty(); };
        // Projects of any language keep their tools' settings in a pyproject.toml.
        if (has({"setup.py"}) || (has({"pyproject.toml"}) && describesPackage()))
            return BuildSystem::Python;
        if (has({"CMakeLists.txt"}))
            return BuildSystem::CMake;
        return has({"MODULE.bazel", "WORKSPACE*"}) ? BuildSystem::Bazel : BuildSystem::Python;
    }

    bool describesPackage() const
    {
        const Toml toml = tomlStrings(contentOf("pyproject.toml"));
        return toml.contains("project.name") || toml.contains("build-system.requires");
    }

    QString contentOf(const QString& name) const
    {
        try {
            return TextFile::read(m_folder.filePath(name)).text();
        } catch (const InputError&) {
            return {};
        }
    }

    QString text(const QString& name)
    {
        const QString content = contentOf(name);
        if (!content.isEmpty())
            m_facts.read.append(name);
        return content;
    }

    /// The first answer stands. One that a variable would complete is none.
    void answer(Field field, const QString& value)
    {
        const bool isOpen = field != Field::Product && value.contains("${");
        if (!value.isEmpty() && !isOpen && !m_facts.draft.fields.contains(field))
            m_facts.draft.fields.insert(field, value.simplified());
    }

    void readPyproject()
    {
        const Toml toml = tomlStrings(text("pyproject.toml"));
        const auto first = [&](const QString& key) { return toml.value(key).value(0); };
        for (const QString table : {"project.", "tool.poetry."}) {
            answer(Field::Name, first(table + "name"));
            answer(Field::Version, first(table + "version"));
            answer(Field::Summary, first(table + "description"));
            answer(Field::License, first(table + "license"));
            answer(Field::LicenseFile, first(table + "license.file"));
            answer(Field::Home, first(table + "homepage"));
        }
        if (const QString license = first("project.license.text"); !license.contains(u' '))
            answer(Field::License, license);
        ProjectNeeds& needs = m_facts.draft.needs;
        QMap<QString, QString> urls;
        for (auto entry = toml.begin(); entry != toml.end(); ++entry) {
            const QString script =
                captured(entry.key(), R"(^(?:project\.(?:gui-)?|tool\.poetry\.)scripts\.([\w.-]+)$)");
            const QString function = captured(entry->first(), R"(^([\w.]+:[\w.]+))");
            if (!script.isEmpty() && !function.isEmpty())
                needs.entryPoints.append(script + " = " + function);
            urls.insert(captured(entry.key(), R"(^project\.urls\.(.+))").toLower(), entry->first());
        }
        for (const char* kind : {"homepage", "home", "repository", "source", "source code", "documentation"})
            answer(Field::Home, urls.value(kind));

        needs.lowestPython = captured(first("project.requires-python"), R"([>~=]=\s*(3\.\d+))");
        needs.run = condaSpecs(toml.value("project.dependencies"));
        m_facts.unreadDependencies = unreadDependencies(toml);
        if (toml.contains("build-system.requires"))
            needs.host = condaSpecs(toml.value("build-system.requires"));
        needs.host.removeAll("pip");
        answer(Field::Product, onlyPackage());
    }

    QString unreadDependencies(const Toml& toml) const
    {
        if ((toml.contains("project.name") || toml.contains("project.dependencies")) &&
            !toml.value("project.dynamic").contains("dependencies"))
            return {};
        for (const char* name : {"setup.py", "setup.cfg", "pyproject.toml"}) {
            if (m_folder.exists(name))
                return name;
        }
        return {};
    }

    QStringList condaSpecs(const QStringList& requirements)
    {
        static const QRegularExpression exactly(R"(===?(?=[^,]*\*)|=(?===))");
        static const QRegularExpression plain(R"(^[\w.*,<>=!~+]*$)");
        QStringList specs;
        for (const QString& line : requirements) {
            std::optional<PythonRequirement> requirement = PythonRequirement::parse(line);
            if (!requirement || !requirement->marker.isEmpty() || line.contains(u'@') ||
                !requirement->specifier.contains(plain)) {
                m_facts.leftOut.append(line);
                continue;
            }
            specs.append((condaNameOfPypi(requirement->name) + ' ' + requirement->specifier.remove(exactly)).trimmed());
        }
        return specs;
    }

    QString onlyPackage() const
    {
        const QDir root(m_folder.exists("src") ? m_folder.filePath("src") : m_folder.path());
        QStringList names = root.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        names.removeIf(
            [&](const QString& name) { return name.startsWith("test") || !root.exists(name + "/__init__.py"); });
        return names.size() == 1 ? names.first() : QString();
    }

    void readCMake()
    {
        static const QRegularExpression comment(R"re("(?:[^\\"]++|\\.)*+"(*SKIP)(*FAIL)|#.*)re");
        static const QRegularExpression quoted(R"("[^"]*")");
        QString lists = text("CMakeLists.txt").remove(comment);
        const QString project = captured(lists, R"re((?i)\bproject\s*\(((?:"[^"]*"|[^")])*+)\))re");
        const QString name = captured(project, R"(^\s*"?([^\s"]+))");
        answer(Field::Name, name);
        answer(Field::Version, captured(project, R"(\sVERSION\s+"?([^\s"]+))"));
        answer(Field::Summary, captured(project, R"re(\sDESCRIPTION\s+"([^"]*)")re"));
        answer(Field::Home, captured(project, R"(\sHOMEPAGE_URL\s+"?([^\s"]+))"));

        const QStringList words = QString(project).replace(quoted, "text").simplified().split(u' ').mid(1);
        QStringList languages;
        for (const QString language : {"C", "CXX", "Fortran"}) {
            if (words.contains(language) ||
                lists.contains(QRegularExpression(R"(enable_language\s*\(\s*)" + language + "\\b")))
                languages.append(language.toLower());
        }
        if (words.contains("C") || words.contains("CXX") || words.contains("Fortran"))
            m_facts.draft.needs.languages = languages;
        else if (languages.contains("fortran"))
            m_facts.draft.needs.languages.append("fortran");

        lists.replace("${PROJECT_NAME}", name);
        const QString target = captured(lists, R"((?i)\binstall\s*\(\s*TARGETS\s+([\w.+-]+))");
        const auto defines = [&](const QString& command, const QString& kind = {}) {
            return !target.isEmpty() &&
                   lists.contains(QRegularExpression("(?i)" + command + R"(\s*\(\s*)" +
                                                     QRegularExpression::escape(target) + R"([\s)]\s*)" + kind));
        };
        if (defines("add_executable"))
            answer(Field::Product, "bin/" + target);
        else if (defines("add_library", "INTERFACE"))
            answer(Field::Product, "include");
        else if (defines("add_library"))
            answer(Field::Product, "lib/lib" + target + (defines("add_library", "STATIC") ? ".a" : "${SHLIB_EXT}"));
    }

    void readBazel()
    {
        m_facts.draft.needs.bazelVersion = captured(text(".bazelversion"), R"((?m)^\s*(\d+(?:\.\d+)*))");
        const QString attribute = R"(\b%1\s*\([^)]*?\b%2\s*=\s*["']([^"']+))";
        const QString module = text("MODULE.bazel");
        answer(Field::Name, captured(module, attribute.arg("module", "name")));
        answer(Field::Version, captured(module, attribute.arg("module", "version")));
        const QString program = captured(text("BUILD.bazel") + text("BUILD"), attribute.arg("cc_binary", "name"));
        answer(Field::Product, program.isEmpty() ? program : "//:" + program);
    }

    QDir m_folder;
    ProjectFacts m_facts;
};

} // namespace

ProjectFacts readProject(const QString& folder, std::optional<BuildSystem> system)
{
    return ProjectReader(normalPath(folder)).read(system);
}

} // namespace feedbench
