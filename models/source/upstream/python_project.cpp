#include "models/source/upstream/project_files.h"
#include "models/source/upstream/setup_script.h"
#include "models/source/upstream/toml.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// Poetry's `^1.2` and `~1.2` as PEP 440. Nothing for a choice of ranges.
std::optional<QString> poetrySpecifier(const QString& constraint)
{
    static const QRegularExpression range(R"(^([\^~])\s*(\d+(?:\.\d+)*)(\S*)$)");
    const QRegularExpressionMatch match = range.match(constraint.trimmed());
    if (!match.hasMatch()) {
        const QString plain = QString(constraint).remove(u' ');
        if (plain.contains(u'|') || plain.contains(u'^'))
            return std::nullopt;
        return plain.isEmpty() || plain == u"*" ? "" : plain[0].isDigit() ? "==" + plain : plain;
    }
    QStringList parts = match.captured(2).split(u'.');
    qsizetype raised = match.captured(1) == u"~" ? std::min<qsizetype>(1, parts.size() - 1) : 0;
    while (match.captured(1) == u"^" && parts[raised] == u"0" && raised + 1 < parts.size())
        ++raised;
    parts[raised] = QString::number(parts[raised].toInt() + 1);
    return ">=" + match.captured(2) + match.captured(3) + ",<" + parts.first(raised + 1).join(u'.');
}

/// Each source of facts answers only what those before it left open.
class PythonReader {
public:
    explicit PythonReader(const ProjectFiles& files)
        : m_files(files), m_upstream(files.upstream()), m_toml(files.toml("pyproject.toml")),
          m_script(files.text("setup.py"))
    {
    }

    void read()
    {
        readProjectTable();
        readPoetry();
        readSetupConfig();
        readSetupScript();
        readMetadata();
        readBuild();
        for (const char* kind : {"homepage", "home", "repository", "source", "source code", "github", "documentation"})
            answer(m_upstream.home, m_urls.value(kind));
        for (const QString& classifier : m_classifiers.filter("License :: OSI Approved :: ")) {
            if (m_classifiers.filter("License ::").size() == 1)
                answerLicense(m_upstream, classifier.section(" :: ", -1));
        }
    }

private:
    void answerRequirements(const std::optional<QStringList>& requirements, const QString& file)
    {
        if (!m_upstream.runRequires && requirements) {
            m_upstream.runRequires = requirements;
            m_upstream.runRequiresFile = file;
        }
    }

    std::optional<QStringList> requirementsIn(const QStringList& paths) const
    {
        QStringList all;
        for (const QString& path : paths) {
            const QString name = QDir::cleanPath(path.trimmed());
            for (const QString& line : m_files.text(name).split(u'\n'))
                all.append(line.section(u'#', 0, 0).trimmed());
            if (!m_files.has(name) || !Upstream::isDeclaredIn(name) || !all.filter(QRegularExpression("^-")).isEmpty())
                return std::nullopt;
        }
        all.removeAll(QString());
        return paths.isEmpty() ? std::nullopt : std::optional(all);
    }

    void addScript(const QString& line)
    {
        const QString name = line.section(u'=', 0, 0).trimmed();
        const QString function = captured(line.section(u'=', 1).remove(u' '), R"(^([\w.]+:[\w.]+))");
        if (!function.isEmpty() && isPlainName(name))
            m_upstream.entryPoints.append(name + " = " + function);
    }

    void addScripts(const QJsonObject& table)
    {
        for (auto each = table.begin(); each != table.end(); ++each)
            addScript(each.key() + '=' + each->toString());
    }

    void addLicenseFiles(const QStringList& patterns)
    {
        for (const QString& pattern : patterns)
            m_upstream.licenseFiles +=
                m_files.matching(QRegularExpression::wildcardToRegularExpression(pattern.trimmed()));
        m_upstream.licenseFiles.removeDuplicates();
    }

    void readProjectTable()
    {
        const QJsonValue project = m_toml["project"];
        answer(m_upstream.name, project["name"].toString());
        answer(m_upstream.version, project["version"].toString());
        answer(m_upstream.summary, project["description"].toString());
        answer(m_upstream.requiresPython, project["requires-python"].toString());
        answerLicense(m_upstream, project["license"].toString(project["license"]["text"].toString()));
        addLicenseFiles(textsOf(project["license-files"]) + textsOf(project["license"]["file"]));
        m_classifiers = textsOf(project["classifiers"]);
        const QJsonObject urls = project["urls"].toObject();
        for (auto each = urls.begin(); each != urls.end(); ++each)
            m_urls.insert(each.key().toLower(), each->toString());
        addScripts(project["scripts"].toObject());
        addScripts(project["gui-scripts"].toObject());
        if (textsOf(project["dynamic"]).contains("dependencies"))
            answerRequirements(requirementsIn(textsOf(m_toml["tool"]["setuptools"]["dynamic"]["dependencies"]["file"])),
                               "pyproject.toml");
        else if (project["name"].isString() || project["dependencies"].isArray())
            answerRequirements(textsOf(project["dependencies"]), "pyproject.toml");
    }

    void readPoetry()
    {
        const QJsonValue poetry = m_toml["tool"]["poetry"];
        answer(m_upstream.name, poetry["name"].toString());
        answer(m_upstream.version, poetry["version"].toString());
        answer(m_upstream.summary, poetry["description"].toString());
        answer(m_upstream.home, poetry["homepage"].toString(poetry["repository"].toString()));
        answerLicense(m_upstream, poetry["license"].toString());
        addScripts(poetry["scripts"].toObject());
        QJsonObject table = poetry["dependencies"].toObject();
        if (table.isEmpty())
            return;
        answer(m_upstream.requiresPython, poetrySpecifier(table.take("python").toString()).value_or(""));
        QStringList requirements;
        for (auto each = table.begin(); each != table.end(); ++each) {
            for (const QJsonValue entry : each->isArray() ? each->toArray() : QJsonArray{*each}) {
                QStringList markers = textsOf(entry["markers"]);
                for (const QString& clause :
                     poetrySpecifier(entry["python"].toString()).value_or("").split(u',', Qt::SkipEmptyParts))
                    markers.append(
                        QString(clause).replace(QRegularExpression(R"(^(\D+)(.*))"), R"(python_version \1 "\2")"));
                if (!entry["optional"].toBool())
                    requirements.append(each.key() +
                                        poetrySpecifier(entry.toString(entry["version"].toString())).value_or("") +
                                        (markers.isEmpty() ? "" : "; " + markers.join(" and ")));
            }
        }
        answerRequirements(requirements, "pyproject.toml");
    }

    void readSetupConfig()
    {
        const QHash<QString, QStringList> values = iniValues(m_files.text("setup.cfg"));
        const auto text = [&](const QString& key) {
            const QString value = values.value(key).join(u' ');
            return value.startsWith("attr:") || value.startsWith("file:") ? QString() : value;
        };
        answer(m_upstream.name, text("metadata.name"));
        answer(m_upstream.version, text("metadata.version"));
        answer(m_upstream.summary, text("metadata.description"));
        answer(m_upstream.home, text("metadata.url"));
        answer(m_upstream.requiresPython, text("options.python_requires"));
        answerLicense(m_upstream, text("metadata.license"));
        addLicenseFiles((values.value("metadata.license_files") + values.value("metadata.license_file"))
                            .join(u',')
                            .split(u',', Qt::SkipEmptyParts));
        m_classifiers += values.value("metadata.classifiers");
        m_setupRequires = values.value("options.setup_requires");
        for (const QString& line :
             values.value("options.entry_points.console_scripts") + values.value("options.entry_points.gui_scripts"))
            addScript(line);
        const QStringList listed = values.value("options.install_requires");
        if (m_script.mentions("install_requires"))
            return;
        if (listed.value(0).startsWith("file:"))
            answerRequirements(requirementsIn(listed.first().mid(5).split(u',')), "setup.cfg");
        else if (values.contains("options.install_requires") ||
                 (values.contains("metadata.name") && !m_script.mentions("**") && !m_script.mentions("pbr")))
            answerRequirements(listed, "setup.cfg");
    }

    void readSetupScript()
    {
        answer(m_upstream.name, m_script.text("name"));
        answer(m_upstream.version, m_script.text("version"));
        answer(m_upstream.summary, m_script.text("description"));
        answer(m_upstream.home, m_script.text("url"));
        answer(m_upstream.requiresPython, m_script.text("python_requires"));
        answerLicense(m_upstream, m_script.text("license"));
        m_classifiers += m_script.argument("classifiers").value_or(QStringList());
        m_setupRequires += m_script.argument("setup_requires").value_or(QStringList());
        for (const QString& line : m_script.scripts())
            addScript(line);
        const bool hasNone = m_script.mentions("name") && m_script.mentions("version") &&
                             !m_script.mentions("install_requires") && !m_script.mentions("pbr") &&
                             !m_script.mentions("(**") && !m_script.mentions(" **");
        answerRequirements(hasNone ? QStringList() : m_script.argument("install_requires"), "setup.py");
    }

    /// What the packager's own run of the build wrote down.
    void readMetadata()
    {
        const QHash<QString, QStringList> fields = headerFields(m_files.text("PKG-INFO"));
        const auto text = [&](const char* key) { return fields.value(key).value(0); };
        answer(m_upstream.name, text("name"));
        answer(m_upstream.version, text("version"));
        answer(m_upstream.summary, text("summary"));
        answer(m_upstream.home, text("home-page"));
        answer(m_upstream.requiresPython, text("requires-python"));
        answerLicense(m_upstream, text("license-expression"));
        answerLicense(m_upstream, text("license"));
        m_classifiers = m_classifiers.isEmpty() ? fields.value("classifier") : m_classifiers;
        for (const QString& url : fields.value("project-url"))
            m_urls.insert(url.section(u',', 0, 0).toLower(), url.section(u',', 1).trimmed());
        const QString eggInfo = m_files.matching(R"(([^/]+/)?[^/]+\.egg-info/PKG-INFO)").value(0).section(u'/', 0, -2);
        if (fields.contains("requires-dist") || (!fields.isEmpty() && eggInfo.isEmpty() && !m_files.has("setup.py")))
            answerRequirements(fields.value("requires-dist").filter(QRegularExpression(R"(^(?!.*\bextra\s*==))")),
                               "PKG-INFO");
        if (eggInfo.isEmpty())
            return;
        QStringList requirements;
        QString section;
        for (const QString& line : m_files.peek(eggInfo + "/requires.txt").split(u'\n', Qt::SkipEmptyParts)) {
            if (line.startsWith(u'['))
                section = line.mid(1).chopped(line.size() > 1 ? 1 : 0);
            else if (section.isEmpty() || section.startsWith(u':'))
                requirements.append(line + (section.isEmpty() ? "" : "; " + section.mid(1)));
        }
        answerRequirements(requirements, eggInfo + "/requires.txt");
        const QHash<QString, QStringList> points = iniValues(m_files.peek(eggInfo + "/entry_points.txt"));
        for (const QString& key : m_upstream.entryPoints.isEmpty() ? points.keys() : QStringList()) {
            if (key.startsWith("console_scripts.") || key.startsWith("gui_scripts."))
                addScript(key.section(u'.', 1) + '=' + points[key].value(0));
        }
        m_upstream.entryPoints.sort();
    }

    void readBuild()
    {
        const QJsonValue listed = m_toml["build-system"]["requires"];
        if (m_upstream.unreadable.isEmpty())
            m_upstream.buildRequires =
                (listed.isArray() ? textsOf(listed) : QStringList{"setuptools"}) + m_setupRequires;
        const auto needs = [&](const char* pattern) {
            return !m_upstream.buildRequires.filter(QRegularExpression(QString("^(?i:%1)").arg(pattern))).isEmpty();
        };
        if (m_script.mentions("Cython") && !needs("cython") && !listed.isArray() &&
            !m_files.matching(R"(.*\.pyx)").isEmpty())
            m_upstream.buildRequires.append("cython");
        const bool compiles = m_script.mentions("ext_modules") || m_script.mentions("cffi_modules") ||
                              m_script.mentions("rust_extensions") ||
                              m_toml["tool"]["setuptools"]["ext-modules"].isArray() ||
                              needs("meson.python|scikit.build|maturin|setuptools.rust|cython|pybind11|nanobind");
        if (compiles && !m_files.languages().isEmpty())
            m_upstream.system = BuildSystem::CompiledPython;
        if (m_upstream.system != BuildSystem::CompiledPython)
            return;
        m_upstream.languages = QStringList{"c"} + m_files.languages();
        if (needs("scikit.build")) {
            m_upstream.tools += {"cmake", "ninja"};
            m_upstream.languages.append("cxx");
        }
        if (needs("meson.python"))
            m_upstream.tools << "pkg-config";
    }

    const ProjectFiles& m_files;
    Upstream& m_upstream;
    const QJsonObject m_toml;
    SetupScript m_script;
    QStringList m_classifiers;
    QStringList m_setupRequires;
    QMap<QString, QString> m_urls;
};

} // namespace

void readPythonProject(const ProjectFiles& files)
{
    PythonReader(files).read();
}

} // namespace feedbench
