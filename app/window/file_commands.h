#pragma once

#include "app/window/panes.h"

#include <QObject>
#include <QPointer>

namespace feedbench {

struct Actions;
class FeedstockSession;
class SearchView;

/// Creates, renames, deletes and searches the feedstock's files.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const Panes& panes, const Actions& actions, FeedstockSession* session, QObject* parent);

private:
    void createFile();
    void renameSelected();
    void deleteSelected();
    void findInFiles();

    QString root() const;
    /// Asks for a path in the feedstock that is free, and makes its folders. Empty where the user cancels.
    QString askForPath(const QString& title, const QString& suggested) const;
    /// Closes the tabs of a file, or of a folder's files, and lists them. False where the user keeps one.
    bool closeTabsOf(const QString& path, QStringList& closed) const;

    Panes m_panes;
    FeedstockSession* m_session;
    QPointer<SearchView> m_search;
};

} // namespace feedbench
