#pragma once

#include "widgets/common/theme.h"

#include <QStringList>

namespace feedbench {
struct BuildChoices;
} // namespace feedbench

/// What the window remembers between starts. docs/reference/formats.md lists the keys.
namespace feedbench::settings {

/// Where the file is damaged, keeps it under another name and goes on with the settings that can still be read.
/// Returns what to tell the user, or an empty string.
QString repair();

theme::Scheme colourScheme();
void setColourScheme(theme::Scheme scheme);

/// "system", or the code of a translation.
QString language();
void setLanguage(const QString& code);

/// Of the editor and the logs. An empty family is the desktop's fixed font.
struct CodeFont {
    QString family;
    int zoom = 0;
};

CodeFont codeFont();
/// Also applies it.
void setCodeFont(const CodeFont& font);

bool showsHints();
void setShowsHints(bool shown);

bool solvesAutomatically();
void setSolvesAutomatically(bool isAutomatic);

/// The latest first; only those that still exist.
QStringList recentPaths();
void addRecentPath(const QString& path);

BuildChoices buildChoices();
void setBuildChoices(const BuildChoices& choices);

struct WindowState {
    QByteArray geometry;
    QVariantMap layout;
};

WindowState windowState();
void setWindowState(const WindowState& state);

struct OpenFile {
    QString path;
    bool isLog = false;
    qint64 line = 0; ///< The cursor's; 0 where it is not known.
    int column = 0;
};

struct Session {
    QString feedstock;
    QString variant;
    QList<OpenFile> files; ///< In the order of their tabs.
    QString currentFile;
    QString workspace; ///< The folder of recipes that the feedstock was chosen from.
};

Session session();
void setSession(const Session& session);

} // namespace feedbench::settings
