#pragma once

#include "models/checks/lint/live_lint.h"
#include "models/git/repository.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/preview/live_preview.h"
#include "models/session/live_solve.h"
#include "models/session/open_files.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace feedbench {

struct GitState {
    QString branch; ///< Empty outside a repository.
    QString commit;
    QHash<QString, FileChange> changes;
    QString problem; ///< Why the repository, or what changed in it, cannot be read.

    bool operator==(const GitState&) const = default;
};

/// The open feedstock and its chosen variant, with its preview, its checks and its git state kept in step with the
/// editor and the disk.
class FeedstockSession : public QObject {
    Q_OBJECT

public:
    explicit FeedstockSession(const OpenFiles* files, QObject* parent = nullptr);

    const std::optional<Feedstock>& feedstock() const { return m_feedstock; }
    void setFeedstock(const std::optional<Feedstock>& feedstock);
    /// The folder of recipes that the feedstock was chosen from, if any.
    const std::optional<Workspace>& workspace() const { return m_workspace; }
    void setWorkspace(const std::optional<Workspace>& workspace);
    LivePreview* preview() { return &m_preview; }
    const LiveLint* lint() const { return &m_lint; }
    LiveSolve* solver() { return &m_solver; }
    /// What the preview, the solver and the checks find in the recipe.
    QList<Finding> findings() const;
    const GitState& git() const { return m_git; }

    const OpenFiles* files() const { return m_files; }

    /// Null while there is none. Valid until the preview next changes.
    const RenderedVariant* chosenVariant() const;
    /// For a label that no variant has, takes the first that this machine can build.
    void chooseVariant(const QString& label);
    /// Whether the chosen variant lags behind the text, or has yet to come.
    bool isChosenVariantOutdated() const;

    /// What the preview renders, unsaved text included.
    RenderRequest request() const;
    /// The variant file to lay below a recipe that has no configs; empty for none.
    void setPinningFile(const QString& path);

    /// Looks at the disk again shortly: configs, included files and commits change behind the window's back.
    void refreshSoon();
    /// As refreshSoon(), but renders only if the feedstock has changed on disk, or did not render.
    void checkDiskSoon();

signals:
    void feedstockChanged();
    void workspaceChanged();
    /// Follows feedstockChanged() where another file has become the recipe, as after a rename or a checkout.
    void recipeMoved(const QString& from, const QString& to);
    void gitChanged();
    /// Another variant is chosen, or the chosen one has been rendered anew.
    void chosenVariantChanged();

private:
    void render();
    void refresh();
    void follow(const Feedstock& feedstock);
    void watchDisk();
    void setGit(const GitState& git);

    const OpenFiles* m_files;
    std::optional<Feedstock> m_feedstock;
    std::optional<Workspace> m_workspace;
    QString m_usualRecipe; ///< The file that opening the recipe's folder gives.
    QString m_pinningFile;
    QString m_chosenLabel;
    LivePreview m_preview;
    LiveLint m_lint;
    LiveSolve m_solver;
    GitState m_git;
    LatestJob m_readDisk;
    QFileSystemWatcher m_watcher;
    QTimer m_refreshDelay;
    QDateTime m_diskSeen; ///< The preview knows of all changes on disk up to this time.
    bool m_mustRender = false;
};

} // namespace feedbench
