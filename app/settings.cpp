#include "app/settings.h"

#include "models/core/set_aside.h"
#include "widgets/builds/build_variants_dialog.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

namespace feedbench::settings {
namespace {

constexpr int leastZoom = -4;
constexpr int mostZoom = 24;

constexpr int formatVersion = 1;
constexpr qsizetype mostRecentPaths = 8;
const QStringList schemeNames{"system", "light", "dark"};

void store(const QVariantMap& values)
{
    QSettings settings;
    if (!settings.contains("version"))
        settings.setValue("version", formatVersion);
    for (auto value = values.begin(); value != values.end(); ++value)
        settings.setValue(value.key(), *value);
}

} // namespace

QString repair()
{
    QSettings settings;
    QFile file(settings.fileName());
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QVariantMap readable;
    // Qt takes whatever stands before an equals sign for a key.
    static const QRegularExpression plainKey(R"(\A[\w./-]+\z)");
    const QStringList keys = settings.allKeys();
    for (const QString& key : keys.filter(plainKey))
        readable.insert(key, settings.value(key));
    if (settings.status() != QSettings::FormatError && !file.readAll().contains('\0'))
        return {};

    const QString aside = setAside(file.fileName());
    if (aside.isEmpty())
        return QCoreApplication::translate("Settings", "The settings in %1 are damaged.").arg(file.fileName());
    settings.sync();
    store(readable);
    return QCoreApplication::translate("Settings", "The settings were damaged. What could be read is kept, and the "
                                                   "file was set aside as %1.")
        .arg(aside);
}

theme::Scheme colourScheme()
{
    const qsizetype index = schemeNames.indexOf(QSettings().value("appearance/scheme").toString());
    return index < 0 ? theme::Scheme::System : static_cast<theme::Scheme>(index);
}

void setColourScheme(theme::Scheme scheme)
{
    store({{"appearance/scheme", schemeNames[static_cast<int>(scheme)]}});
}

QString language()
{
    return QSettings().value("appearance/language", "system").toString();
}

void setLanguage(const QString& code)
{
    store({{"appearance/language", code}});
}

bool solvesAutomatically()
{
    return QSettings().value("solver/automatic", false).toBool();
}

void setSolvesAutomatically(bool isAutomatic)
{
    store({{"solver/automatic", isAutomatic}});
}

CodeFont codeFont()
{
    return {QSettings().value("editor/font").toString(),
            std::clamp(QSettings().value("editor/zoom").toInt(), leastZoom, mostZoom)};
}

void setCodeFont(const CodeFont& font)
{
    const int zoom = std::clamp(font.zoom, leastZoom, mostZoom);
    QSettings().setValue("editor/font", font.family);
    QSettings().setValue("editor/zoom", zoom);
    theme::setFixedFont(font.family, zoom);
}

bool showsHints()
{
    return QSettings().value("checks/hints", true).toBool();
}

void setShowsHints(bool shown)
{
    store({{"checks/hints", shown}});
}

QStringList recentPaths()
{
    QStringList paths = QSettings().value("recent/paths").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentPath(const QString& path)
{
    QStringList paths = recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    store({{"recent/paths", paths.mid(0, mostRecentPaths)}});
}

BuildChoices buildChoices()
{
    const QSettings settings;
    return {settings.value("builds/variants").toStringList(),
            settings.value("builds/docker").toBool(),
            {std::max(1, settings.value("builds/parallel").toInt()), settings.value("builds/cpuCount").toInt(),
             settings.value("builds/stopAtFirstError").toBool(), settings.value("builds/usesCache", true).toBool()},
            settings.value("builds/machine").toString()};
}

void setBuildChoices(const BuildChoices& choices)
{
    store({{"builds/variants", choices.variants},
           {"builds/docker", choices.docker},
           {"builds/parallel", choices.limits.parallel},
           {"builds/cpuCount", choices.limits.cpuCount},
           {"builds/stopAtFirstError", choices.limits.stopAtFirstError},
           {"builds/usesCache", choices.limits.usesCache},
           {"builds/machine", choices.machine}});
}

WindowState windowState()
{
    const QSettings settings;
    return {settings.value("window/geometry").toByteArray(), settings.value("window/layout").toMap()};
}

void setWindowState(const WindowState& state)
{
    store({{"window/geometry", state.geometry}, {"window/layout", state.layout}});
}

Session session()
{
    const QSettings settings;
    const QStringList logs = settings.value("session/logs").toStringList();
    const QStringList cursors = settings.value("session/cursors").toStringList();
    QList<OpenFile> files;
    for (const QString& path : settings.value("session/files").toStringList()) {
        const QStringList cursor = cursors.value(files.size()).split(u':');
        files.append(OpenFile{path, logs.contains(path), cursor.value(0).toLongLong(), cursor.value(1).toInt()});
    }
    return {settings.value("session/feedstock").toString(), settings.value("session/variant").toString(), files,
            settings.value("session/current").toString(), settings.value("session/workspace").toString()};
}

void setSession(const Session& session)
{
    QStringList paths;
    QStringList logs;
    QStringList cursors;
    for (const OpenFile& file : session.files) {
        paths.append(file.path);
        cursors.append(QString("%1:%2").arg(file.line).arg(file.column));
        if (file.isLog)
            logs.append(file.path);
    }
    store({{"session/feedstock", session.feedstock},
           {"session/variant", session.variant},
           {"session/files", paths},
           {"session/logs", logs},
           {"session/cursors", cursors},
           {"session/current", session.currentFile},
           {"session/workspace", session.workspace}});
}

} // namespace feedbench::settings
