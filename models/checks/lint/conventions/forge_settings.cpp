#include "models/checks/lint/conventions/forge_settings.h"

#include "models/checks/lint/conventions/written.h"
#include "models/core/spelling.h"
#include "models/packages/known_platforms.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

/// What a key may hold: any of `<text>`, `<number>`, `<boolean>`, `<list>`, `<map>`, and words that a value or the
/// items of a list may be. A `<map>` is open to any key; a map without that mark only to those listed below it.
const QMap<QString, QStringList>& schema()
{
    static const QMap<QString, QStringList> all = [] {
        QMap<QString, QStringList> keys;
        const auto add = [&](const QString& section, const QStringList& names, const QStringList& values) {
            for (const QString& name : names)
                keys.insert(section.isEmpty() ? name : section + '/' + name, values);
        };
        const QStringList text{"<text>"};
        const QStringList number{"<number>"};
        const QStringList boolean{"<boolean>"};
        const QStringList platforms = knownPlatforms().replaceInStrings("-", "_");

        add({}, words("azure github github_actions docker shellcheck"), {});
        add({},
            words("bot conda_build linter build_platform os_version provider templates travis circle appveyor drone "
                  "woodpecker workflow_settings"),
            {"<map>"});
        add({}, words("package recipe_dir upload_on_branch config_version exclusive_config_file"), text);
        add({}, words("idle_timeout_minutes clone_depth"), number);
        add({}, words("conda_forge_output_validation private_upload"), boolean);
        add({}, words("choco skip_render secrets"), words("<list> <text>"));
        add({}, {"remote_ci_setup"}, words("<list> <text>"));
        add({}, {"noarch_platforms"}, QStringList("<list>") + platforms);
        add({}, {"conda_build_tool"},
            words("conda-build rattler-build mambabuild conda-build+classic conda-build+conda-libmamba-solver"));
        add({}, {"conda_install_tool"}, words("conda mamba micromamba pixi"));
        add({}, {"conda_solver"}, words("libmamba classic"));
        add({}, {"channel_priority"}, words("strict flexible disabled"));
        add({}, {"test"}, words("all native native_and_emulated"));
        add({},
            words("test_on_native_only build_with_mambabuild compiler_stack matrix min_py_ver max_py_ver min_r_ver "
                  "max_r_ver docker/interactive github_actions/self_hosted"),
            {"<retired>"});

        add("build_platform", platforms, platforms);
        add("os_version", platforms.filter("linux"), words("alma10 rocky10 alma9 alma8 ubi8 cos7"));
        add("provider", platforms + words("linux osx win"),
            words("<list> <boolean> default native emulated azure github_actions travis circle appveyor drone "
                  "woodpecker None"));
        add("conda_build", {"pkg_format"}, words("1 2 tar"));
        add("conda_build", {"zstd_compression_level"}, number);
        add("conda_build", {"error_overlinking"}, boolean);
        add("linter", {"skip"},
            words(
                "<list> lint_noarch_selectors lint_stdlib hint_os_version hint_pip_no_build_backend hint_python_min"));
        add("shellcheck", {"enabled"}, boolean);
        add("github", words("user_or_org repo_name branch_name tooling_branch_name"), text);
        add("docker", words("executable fallback_image command"), text);
        for (const QString& service : words("azure github_actions")) {
            add(service, words("max_parallel timeout_minutes"), number);
            add(service, words("store_build_artifacts upload_packages"), boolean);
            add(service, {"free_disk_space"}, words("<list> <boolean> apt cache docker"));
        }
        add("azure", words("project_id project_name user_or_org"), text);
        add("azure", {"build_id"}, number);
        add("azure", {"force"}, boolean);
        for (const QString& system : words("azure/settings_linux azure/settings_osx azure/settings_win")) {
            add({}, {system, system + "/pool", system + "/variables"}, {"<map>"});
            add(system, {"swapfile_size"}, text);
            add(system, {"timeoutInMinutes"}, number);
            add(system, {"install_atl"}, boolean);
        }
        add("github_actions", {"artifact_retention_days"}, number);
        add("github_actions", words("cancel_in_progress resize_win_partitions"), boolean);
        add("github_actions", {"triggers"}, words("<list> <text>"));
        return keys;
    }();
    return all;
}

bool fits(const Yaml& scalar, const QStringList& allowed)
{
    static const QRegularExpression integer(R"(^[-+]?\d+$)");
    const bool isNumber = scalar.style() == Yaml::Style::Plain && scalar.text().contains(integer);
    const QString type = isNumber ? "<number>" : scalar.boolean() ? "<boolean>" : "<text>";
    return scalar.isNull() || (scalar.isScalar() && (allowed.contains(type) || allowed.contains(scalar.text())));
}

QString described(QStringList allowed)
{
    allowed.replaceInStrings("<text>", "text").replaceInStrings("<number>", "a whole number");
    allowed.replaceInStrings("<boolean>", "true, false").replaceInStrings("<map>", "keys with values");
    const bool takesList = allowed.removeOne("<list>");
    return "It takes " + (allowed.isEmpty() ? "keys with values" : allowed.join(", ")) +
           (takesList ? ", or a list of such." : ".");
}

class SettingsChecker {
public:
    explicit SettingsChecker(const LintSubject& subject)
        : m_subject(subject), m_file(subject.feedstock().root + "/conda-forge.yml")
    {
    }

    QList<Fault> run()
    {
        checkKeys(m_subject.forgeConfig(), {}, false);
        return m_faults;
    }

private:
    /// Underlines `word`, which stands at or soon after a line and column, and offers the likeliest of `known`.
    void report(int line, int column, const QString& word, const QString& title, const QStringList& known = {})
    {
        const TextRange whole = m_subject.linesOf(m_file).lineRange(line);
        const qsizetype at = m_subject.text(m_file).indexOf(word, whole.start + column - 1);
        const bool isThere = !word.isEmpty() && at >= 0 && at < whole.end;
        const TextRange range = isThere ? TextRange{at, at + word.size()} : whole;
        Fault fault{m_subject.locate(m_file, range), title, {}, {word}};
        if (const QString meant = closestWord(word, known); isThere && !meant.isEmpty() && !meant.startsWith('<')) {
            fault.fixes = {writing(m_subject, m_file, range, meant)};
        }
        m_faults.append(fault);
    }

    void checkKeys(const Yaml& map, const QString& prefix, bool isOpen)
    {
        for (const YamlEntry& entry : map.entries()) {
            if (const auto known = schema().constFind(prefix + entry.key); known != schema().cend()) {
                checkValue(entry, known.key(), *known);
            } else if (!isOpen) {
                QStringList siblings;
                for (const QString& path : schema().keys()) {
                    if (path.startsWith(prefix) && path.indexOf('/', prefix.size()) < 0)
                        siblings.append(path.sliced(prefix.size()));
                }
                report(entry.line, entry.column, entry.key, QString("There is no setting `%1`").arg(prefix + entry.key),
                       siblings);
                if (Fault& fault = m_faults.last(); fault.fixes.isEmpty()) {
                    fault.title = QString("The setting `%1` is not known").arg(prefix + entry.key);
                    fault.detail = "It resembles no other, so a later conda-smithy may have added it.";
                    fault.severity = Severity::Hint;
                }
            }
        }
    }

    void checkValue(const YamlEntry& entry, const QString& path, const QStringList& allowed)
    {
        const Yaml& value = entry.value;
        if (allowed.contains("<retired>")) {
            report(entry.line, entry.column, entry.key, QString("The setting `%1` is retired").arg(path));
            m_faults.last().severity = Severity::Hint;
            if (path == u"test_on_native_only")
                m_faults.last().detail = "`test: native_and_emulated` has taken its place.";
        } else if (value.isMap() && (allowed.isEmpty() || allowed.contains("<map>"))) {
            checkKeys(value, path + '/', !allowed.isEmpty());
        } else {
            for (const Yaml& item : value.isList() && allowed.contains("<list>") ? value.items() : std::vector{value}) {
                if (fits(item, allowed))
                    continue;
                if (item.isScalar())
                    report(item.line(), item.column(), item.text(),
                           QString("`%1` cannot be `%2`").arg(path, item.text()), allowed);
                else
                    report(entry.line, entry.column, entry.key, QString("`%1` has the wrong shape").arg(path));
                m_faults.last().detail = described(allowed);
            }
        }
    }

    const LintSubject& m_subject;
    QString m_file;
    QList<Fault> m_faults;
};

} // namespace

QList<Fault> invalidForgeSettings(const LintSubject& subject)
{
    return SettingsChecker(subject).run();
}

} // namespace feedbench::conventions
