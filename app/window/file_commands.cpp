#include "app/window/file_commands.h"

#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "models/core/input_error.h"
#include "models/session/feedstock_session.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/file_tree.h"
#include "widgets/editor/search_view.h"

#include <QAction>
#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

namespace feedbench {

FileCommands::FileCommands(const Panes& panes, const Actions& actions, FeedstockSession* session, QObject* parent)
    : QObject(parent), m_panes(panes), m_session(session)
{
    auto* rename = new QAction(tr("Rename…"), this);
    rename->setObjectName("renameFile");
    auto* remove = new QAction(theme::icon("delete"), tr("Move to the Trash…"), this);
    remove->setObjectName("deleteFile");
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    panes.files->addActions({actions.newFile, rename, remove});
    panes.files->setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto on = [this](QAction* action, void (FileCommands::*command)()) {
        connect(action, &QAction::triggered, this, [this, command] {
            m_panes.notices->reportingErrors([&] { (this->*command)(); });
            m_session->refreshSoon();
        });
    };
    on(actions.newFile, &FileCommands::createFile);
    on(rename, &FileCommands::renameSelected);
    on(remove, &FileCommands::deleteSelected);
    on(actions.findInFiles, &FileCommands::findInFiles);
    connect(session, &FeedstockSession::feedstockChanged, this, [this] {
        if (m_search)
            m_panes.tabs->closeTab(m_panes.tabs->indexOf(m_search));
    });
}

void FileCommands::createFile()
{
    const QFileInfo selected(m_panes.files->selectedPath());
    const QString folder = !selected.exists() ? root() : selected.isDir() ? selected.filePath() : selected.path();
    const QString path = askForPath(tr("New File"), folder + '/');
    if (path.isEmpty())
        return;
    if (QFile file(path); !file.open(QIODevice::NewOnly))
        throw InputError(path, file.errorString());
    m_panes.tabs->edit(path)->setFocus();
}

void FileCommands::renameSelected()
{
    const QString from = m_panes.files->selectedPath();
    const QString to = from.isEmpty() ? from : askForPath(tr("Rename"), from);
    QStringList closed;
    if (to.isEmpty() || !closeTabsOf(from, closed))
        return;
    const bool isRenamed = QDir().rename(from, to);
    for (const QString& path : std::as_const(closed)) {
        if (const QString now = isRenamed ? to + path.mid(from.size()) : path; QFileInfo::exists(now))
            m_panes.tabs->edit(now);
    }
    if (!isRenamed)
        throw InputError(from, tr("could not be renamed to %1").arg(to));
}

void FileCommands::deleteSelected()
{
    const QString path = m_panes.files->selectedPath();
    if (path.isEmpty())
        return;
    QMessageBox question(QMessageBox::Question, tr("Move to the Trash"),
                         tr("Move %1 to the trash?").arg(QDir(root()).relativeFilePath(path)),
                         QMessageBox::Yes | QMessageBox::Cancel, m_panes.tabs);
    question.setTextFormat(Qt::PlainText);
    if (QStringList closed; question.exec() != QMessageBox::Yes || !closeTabsOf(path, closed))
        return;
    if (QFile file(path); !file.moveToTrash())
        throw InputError(path, tr("was left, since the trash did not take it: %1").arg(file.errorString()));
}

void FileCommands::findInFiles()
{
    const EditorPage* page = m_panes.tabs->currentPage();
    const QString selected = page ? page->editor()->textCursor().selectedText() : QString();
    if (!m_search) {
        m_search = new SearchView(root(), m_session->files());
        connect(m_search, &SearchView::locationChosen, m_panes.navigator, &Navigator::goTo);
        m_panes.tabs->addView(m_search, theme::icon("search"), tr("Find in Files"));
    }
    m_panes.tabs->setCurrentWidget(m_search);
    m_search->start(selected.section(QChar::ParagraphSeparator, 0, 0));
}

QString FileCommands::root() const
{
    return m_session->feedstock().value_or(Feedstock()).root;
}

QString FileCommands::askForPath(const QString& title, const QString& suggested) const
{
    const QString shown = suggested.mid(root().size() + 1);
    QInputDialog dialog(m_panes.tabs);
    dialog.setWindowTitle(title);
    dialog.setLabelText(tr("Its path in the feedstock:"));
    dialog.setTextValue(shown);
    auto* field = dialog.findChild<QLineEdit*>();
    field->setMinimumWidth(480);
    // Typing replaces the name and not its folder. The dialog selects all as it opens.
    QTimer::singleShot(0, field, [field] {
        field->setSelection(static_cast<int>(field->text().lastIndexOf(u'/')) + 1,
                            static_cast<int>(field->text().size()));
    });
    const QString typed = dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
    if (typed.isEmpty() || typed == shown)
        return {};
    const QFileInfo file(QDir::cleanPath(QDir(root()).filePath(typed)));
    if (!file.filePath().startsWith(root() + '/'))
        throw InputError(typed, tr("lies outside the feedstock"));
    if (file.exists() || file.isSymLink())
        throw InputError(typed, tr("exists already"));
    if (typed.endsWith(u'/'))
        throw InputError(typed, tr("lacks a name after the last slash"));
    QDir().mkpath(file.path());
    return file.filePath();
}

bool FileCommands::closeTabsOf(const QString& path, QStringList& closed) const
{
    for (EditorPage* page : m_panes.tabs->pages()) {
        const QString open = page->document()->path();
        if (open != path && !open.startsWith(path + '/'))
            continue;
        if (!m_panes.tabs->closeTab(m_panes.tabs->indexOf(page)))
            return false;
        closed.append(open);
    }
    return true;
}

} // namespace feedbench
