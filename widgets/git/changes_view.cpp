#include "widgets/git/changes_view.h"

#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/git/hunk_list.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace feedbench {
namespace {

using git::Area;
using git::ChangedFile;

template <typename Widget>
Widget* named(Widget* widget, const char* name, const QString& accessibleName = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

QPushButton* buttonFor(QAction* action)
{
    auto* button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName());
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QString titleOf(Area area)
{
    const QStringList titles{ChangesView::tr("In conflict"), ChangesView::tr("Staged"), ChangesView::tr("Not staged"),
                             ChangesView::tr("Untracked")};
    return titles[static_cast<int>(area)];
}

std::pair<QString, theme::Tone> describe(const ChangedFile& file)
{
    switch (file.change) {
    case FileChange::Added:
        return {ChangesView::tr("new"), theme::Tone::Good};
    case FileChange::Deleted:
        return {ChangesView::tr("deleted"), theme::Tone::Error};
    case FileChange::Conflicted:
        return {ChangesView::tr("conflict"), theme::Tone::Warning};
    case FileChange::Modified:
        break;
    }
    return {file.oldName.isEmpty() ? ChangesView::tr("changed") : ChangesView::tr("renamed"), theme::Tone::Accent};
}

/// Its file's place in the state; -1 for a group's heading.
int indexOf(const QTreeWidgetItem* item)
{
    return item && item->parent() ? item->data(0, Qt::UserRole).toInt() : -1;
}

} // namespace

ChangesView::ChangesView(const Commands& commands, QWidget* parent)
    : QWidget(parent), m_banner(named(new Banner, "changesBanner")), m_branch(named(plainLabel(), "currentBranch")),
      m_files(named(new QTreeWidget, "changedFiles", tr("Changed files"))), m_hunks(new HunkList),
      m_stage(named(new QPushButton(tr("Stage")), "stageFile")),
      m_unstage(named(new QPushButton(tr("Unstage")), "unstageFile")),
      m_restore(named(new QPushButton(tr("Restore")), "restoreFile")),
      m_message(named(new QPlainTextEdit, "commitMessage", tr("Commit message"))),
      m_authorName(named(new QLineEdit, "authorName", tr("Your name"))),
      m_authorEmail(named(new QLineEdit, "authorEmail", tr("Your email address"))), m_author(plainLabel()),
      m_notes(named(plainLabel(), "commitNotes"))
{
    m_files->setColumnCount(2);
    m_files->setHeaderHidden(true);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_files->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_files->setFrameShape(QFrame::NoFrame);
    m_files->setIndentation(12);
    m_files->setUniformRowHeights(true);
    m_files->setTextElideMode(Qt::ElideLeft); // Configs differ in the ends of their names.
    m_files->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_files->installEventFilter(this);
    m_stage->setToolTip(tr("Stage the chosen files (Space)"));
    m_unstage->setToolTip(tr("Unstage the chosen files (Space)"));
    m_restore->setToolTip(tr("Bring the deleted file back"));
    m_branch->setMinimumWidth(1);

    auto* side = new QWidget;
    side->setLayout(
        column({toolStrip({Grow{m_branch}, buttonFor(commands.createBranch)}),
                toolStrip({m_stage, m_unstage, m_restore, Stretch{}, buttonFor(commands.stageAll)}), Grow{m_files}}));
    auto* detail = new QWidget;
    detail->setLayout(column({Grow{m_hunks}, createCommitBox(commands)}));
    setLayout(column({m_banner, Grow{new Splitter(Qt::Horizontal, {{side, 400}, {detail, 740}})}}));
    setFocusProxy(m_files);

    connect(m_files, &QTreeWidget::currentItemChanged, this, &ChangesView::currentFileChanged);
    connect(m_files, &QTreeWidget::itemSelectionChanged, this, &ChangesView::updateButtons);
    connect(m_files, &QTreeWidget::itemActivated, this, [this] {
        if (const auto file = currentFile(); file && file->change != FileChange::Deleted)
            emit m_hunks->editRequested(file->path, 0);
    });
    connect(m_stage, &QPushButton::clicked, this, [this] { emit stageRequested(chosenFiles(false)); });
    connect(m_unstage, &QPushButton::clicked, this, [this] { emit unstageRequested(chosenFiles(true)); });
    connect(m_restore, &QPushButton::clicked, this, [this] {
        if (const auto file = currentFile())
            emit restoreRequested(*file);
    });
    updateButtons();
}

QWidget* ChangesView::createCommitBox(const Commands& commands)
{
    m_message->setPlaceholderText(tr("Commit message"));
    m_message->setTabChangesFocus(true);
    m_message->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    for (QLineEdit* field : {m_authorName, m_authorEmail}) {
        field->setPlaceholderText(field->accessibleName());
        field->hide();
    }
    for (QLabel* label : {m_author, m_notes}) {
        label->setMinimumWidth(1);
        label->setWordWrap(true);
    }
    m_author->setForegroundRole(QPalette::PlaceholderText);
    auto* box = new QWidget;
    box->setLayout(column(
        {m_notes, m_message,
         row({Grow{m_author}, m_authorName, m_authorEmail, buttonFor(commands.commit), buttonFor(commands.push)})},
        4));
    box->layout()->setContentsMargins(8, 6, 8, 6);
    return box;
}

void ChangesView::setState(const State& state)
{
    if (m_state == state)
        return;
    const std::optional<ChangedFile> chosen = currentFile();
    m_state = state;
    const git::CommitState& commit = state.commit;
    if (!state.isRepository)
        m_branch->setText(state.problem.isEmpty() ? tr("No repository") : tr("Repository not readable"));
    else
        m_branch->setText(commit.branch.isEmpty() ? tr("Detached at %1").arg(commit.head.left(7))
                                                  : tr("On %1").arg(commit.branch));

    const bool asksForAuthor = typedAuthor().has_value();
    for (const auto& [field, known] :
         {std::pair(m_authorName, commit.author.name), std::pair(m_authorEmail, commit.author.email)}) {
        field->setVisible(asksForAuthor);
        if (field->text().isEmpty())
            field->setText(known);
    }
    if (asksForAuthor)
        m_author->setText(tr("git knows no author here. This repository will keep yours:"));
    else
        m_author->setText(state.isRepository ? QString("%1 <%2>").arg(commit.author.name, commit.author.email)
                                             : QString());
    showFiles(chosen);
    showNotes();
}

void ChangesView::setUnsavedFiles(const QStringList& names)
{
    m_unsaved = names;
    showNotes();
}

void ChangesView::suggestMessage(const QString& text)
{
    const QString written = m_message->toPlainText();
    if (text != m_suggestion && (written.isEmpty() || written == m_suggestion)) {
        m_message->setPlainText(text);
        m_message->moveCursor(QTextCursor::End);
    }
    m_suggestion = text;
}

std::optional<ChangedFile> ChangesView::currentFile() const
{
    const int index = indexOf(m_files->currentItem());
    return index < 0 ? std::nullopt : std::optional(m_state->files[index]);
}

std::optional<git::Person> ChangesView::typedAuthor() const
{
    if (!m_state || !m_state->isRepository || m_state->commit.author.isComplete())
        return std::nullopt;
    return git::Person{m_authorName->text().trimmed(), m_authorEmail->text().trimmed()};
}

void ChangesView::focusAuthor()
{
    (m_authorName->text().trimmed().isEmpty() ? m_authorName : m_authorEmail)->setFocus();
}

bool ChangesView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
        return QWidget::eventFilter(watched, event);
    toggleChosen();
    return true;
}

void ChangesView::showFiles(const std::optional<ChangedFile>& chosen)
{
    const QList<ChangedFile>& files = m_state->files;
    // The same file, else the next in its group, so that Space works down a list; else wherever the file went.
    const auto likeness = [&](const ChangedFile& file) {
        if (!chosen)
            return 0;
        return (file.area == chosen->area ? (file.name >= chosen->name ? 4 : 2) : 0) +
               (file.name == chosen->name ? 1 : 0);
    };
    const auto best = std::ranges::max_element(files, {}, likeness) - files.begin();
    {
        const QSignalBlocker quiet(m_files);
        m_files->clear();
        QTreeWidgetItem* group = nullptr;
        for (int index = 0; index < files.size(); ++index) {
            const Area area = files[index].area;
            if (!group || area != files[index - 1].area) {
                const auto count = std::ranges::count(files, area, &ChangedFile::area);
                group = new QTreeWidgetItem(m_files, {tr("%1 (%2)").arg(titleOf(area)).arg(count)});
                QFont bold = font();
                bold.setBold(true);
                group->setFont(0, bold);
            }
            addFile(group, index);
            if (index == best)
                m_files->setCurrentItem(group->child(group->childCount() - 1));
        }
        m_files->expandAll();
    }
    updateButtons();
    emit currentFileChanged();
}

void ChangesView::addFile(QTreeWidgetItem* group, int index)
{
    const ChangedFile& file = m_state->files[index];
    const auto [word, tone] = describe(file);
    auto* item = new QTreeWidgetItem(group, {file.name, word});
    item->setData(0, Qt::UserRole, index);
    item->setIcon(0, theme::icon("file", tone));
    item->setToolTip(0, plainToolTip(file.path));
}

void ChangesView::showNotes()
{
    const git::CommitState commit = m_state.value_or(State()).commit;
    QStringList notes;
    if (!m_unsaved.isEmpty())
        notes.append(tr("Not saved, so not shown: your latest edits to %1.").arg(m_unsaved.join(", ")));
    if (!commit.unfinished.isEmpty())
        notes.append(tr("A git %1 is in progress. Stage here, then run git %1 --continue.").arg(commit.unfinished));
    else if (commit.isMerging)
        notes.append(tr("This commit concludes a merge."));
    else if (commit.branch.isEmpty() && !commit.head.isEmpty())
        notes.append(tr("HEAD is detached. Create a branch, or the commit will be easy to lose."));
    else if ((commit.branch == "main" || commit.branch == "master") && !commit.head.isEmpty())
        notes.append(tr("You are on %1. For a pull request to conda-forge, create a branch first.").arg(commit.branch));
    if (!commit.hooks.isEmpty())
        notes.append(tr("The commit runs these hooks: %1.").arg(commit.hooks.join(", ")));
    if (commit.wantsSignature)
        notes.append(tr("git will sign the commit."));
    m_notes->setText(notes.join(u'\n'));
    m_notes->setVisible(!notes.isEmpty());
}

void ChangesView::updateButtons()
{
    m_stage->setEnabled(!chosenFiles(false).isEmpty());
    m_unstage->setEnabled(!chosenFiles(true).isEmpty());
    const auto file = currentFile();
    m_restore->setVisible(file && file->area == Area::Unstaged && file->change == FileChange::Deleted);
}

/// A chosen heading stands for its whole group.
QList<ChangedFile> ChangesView::chosenFiles(bool staged) const
{
    QList<ChangedFile> files;
    for (QTreeWidgetItemIterator item(m_files); *item; ++item) {
        const int index = indexOf(*item);
        if (index >= 0 && ((*item)->isSelected() || (*item)->parent()->isSelected()) &&
            (m_state->files[index].area == Area::Staged) == staged)
            files.append(m_state->files[index]);
    }
    return files;
}

void ChangesView::toggleChosen()
{
    (m_stage->isEnabled() ? m_stage : m_unstage)->click();
}

} // namespace feedbench
