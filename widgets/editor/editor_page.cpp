#include "widgets/editor/editor_page.h"

#include "models/git/repository.h"
#include "models/text/input_error.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/editor/breadcrumb.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/folding.h"
#include "widgets/editor/gutter.h"

#include <QFileInfo>

namespace feedbench {
namespace {

std::optional<QString> committedText(const QString& path)
{
    const auto repository = GitRepository::containing(QFileInfo(path).path());
    if (!repository || repository->headCommit().isEmpty())
        return std::nullopt;
    const FileSet head = repository->filesAt("HEAD");
    return head.isFile(path) ? std::optional(head.read(path)) : std::nullopt;
}

} // namespace

EditorPage::EditorPage(Document* document)
    : m_document(document), m_banner(new Banner), m_editor(new CodeEditor(document->name(), document->content())),
      m_findBar(new FindBar(m_editor)), m_breadcrumb(new Breadcrumb(document, m_editor)),
      m_folding(new Folding(document, m_editor))
{
    setLayout(column({m_banner, m_breadcrumb, Grow{m_editor}, m_findBar}));
    setFocusProxy(m_editor);

    m_diffDelay.setSingleShot(true);
    m_diffDelay.setInterval(150);
    connect(&m_diffDelay, &QTimer::timeout, this, &EditorPage::markChanges);
    connect(document, &Document::textChanged, &m_diffDelay, qOverload<>(&QTimer::start));
    connect(document, &Document::diskChanged, this, &EditorPage::showDiskState);
    refreshCommittedText();
}

bool EditorPage::save()
{
    // Another program's change is overwritten only through the banner's choice.
    m_document->checkDisk();
    if (m_document->disk() == Document::Disk::Changed) {
        showDiskState();
        return false;
    }
    return write();
}

void EditorPage::refreshCommittedText()
{
    m_readCommitted.start([path = m_document->path()](const Cancellation&) { return committedText(path); },
                          [this](std::optional<QString> text) {
                              m_committedText = std::move(text);
                              markChanges();
                          });
}

bool EditorPage::write()
{
    try {
        m_document->save();
        m_banner->hide();
        return true;
    } catch (const InputError& error) {
        m_banner->showError(tr("%1. Your text is still here, and the old file is unchanged.").arg(error.message()));
        return false;
    }
}

void EditorPage::showDiskState()
{
    const auto reload = [this] {
        try {
            m_document->reload();
        } catch (const InputError& error) {
            m_banner->showError(error.message());
        }
    };
    switch (m_document->disk()) {
    case Document::Disk::InStep:
        m_banner->hide();
        break;
    case Document::Disk::Changed:
        m_banner->showMessage(Severity::Warning,
                              tr("Another program changed %1 while you have unsaved text.").arg(m_document->name()),
                              {{tr("Load Theirs"), reload}, {tr("Save Mine"), [this] { write(); }}});
        break;
    case Document::Disk::Gone:
        m_banner->showMessage(Severity::Warning, tr("%1 was removed or can no longer be read.").arg(m_document->name()),
                              {{tr("Save Again"), [this] { write(); }}});
        break;
    }
}

void EditorPage::markChanges()
{
    const QString text = m_document->text();
    m_diff.start(
        [text, committed = m_committedText.value_or(text)](const Cancellation&) { return diffLines(committed, text); },
        [this](const QList<LineChange>& changes) { m_editor->gutter()->setChanges(changes); });
}

} // namespace feedbench
