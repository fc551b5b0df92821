#pragma once

#include "models/git/changes.h"
#include "models/git/commit.h"

#include <QWidget>

class QAction;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace feedbench {

class Banner;
class HunkList;

/// The files that are not committed yet, the chosen one's hunks, and the message of the next commit.
class ChangesView : public QWidget {
    Q_OBJECT

public:
    struct Commands {
        QAction* stageAll;
        QAction* commit;
        QAction* createBranch;
        QAction* push;
    };

    struct State {
        bool isRepository = false;
        git::CommitState commit;
        QList<git::ChangedFile> files;
        QString problem; ///< Why a repository that is there cannot be read.

        bool operator==(const State&) const = default;
    };

    explicit ChangesView(const Commands& commands, QWidget* parent = nullptr);

    void setState(const State& state);
    void setUnsavedFiles(const QStringList& names);
    /// Becomes the message, unless the user has written another.
    void suggestMessage(const QString& text);

    Banner* banner() const { return m_banner; }
    HunkList* hunks() const { return m_hunks; }
    QPlainTextEdit* message() const { return m_message; }
    std::optional<git::ChangedFile> currentFile() const;
    /// What the user typed where git knows no author; nothing where it knows one.
    std::optional<git::Person> typedAuthor() const;
    void focusAuthor();

signals:
    void currentFileChanged();
    void stageRequested(const QList<feedbench::git::ChangedFile>& files);
    void unstageRequested(const QList<feedbench::git::ChangedFile>& files);
    void restoreRequested(const feedbench::git::ChangedFile& file);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createCommitBox(const Commands& commands);
    void showFiles(const std::optional<git::ChangedFile>& chosen);
    void addFile(QTreeWidgetItem* group, int index);
    void showNotes();
    void updateButtons();
    QList<git::ChangedFile> chosenFiles(bool staged) const;
    void toggleChosen();

    std::optional<State> m_state;
    QStringList m_unsaved;
    QString m_suggestion;
    Banner* m_banner;
    QLabel* m_branch;
    QTreeWidget* m_files;
    HunkList* m_hunks;
    QPushButton* m_stage;
    QPushButton* m_unstage;
    QPushButton* m_restore;
    QPlainTextEdit* m_message;
    QLineEdit* m_authorName;
    QLineEdit* m_authorEmail;
    QLabel* m_author;
    QLabel* m_notes;
};

} // namespace feedbench
