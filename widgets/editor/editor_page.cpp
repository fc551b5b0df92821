#include "widgets/editor/editor_page.h"

#include "models/git/repository.h"
#include "widgets/common/layouts.h"
#include "widgets/editor/breadcrumb.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/disk_notice.h"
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

EditorPage::EditorPage(Document* document, const EditorPage* twin)
    : m_document(document), m_notice(new DiskNotice(document)),
      m_editor(new CodeEditor(document->name(), document->content())), m_findBar(new FindBar(m_editor)),
      m_breadcrumb(new Breadcrumb(document, m_editor)),
      m_folding(new Folding(document, m_editor, twin ? twin->folding() : nullptr))
{
    setLayout(column({m_notice, m_breadcrumb, Grow{m_editor}, m_findBar}));
    setFocusProxy(m_editor);

    m_diffDelay.setSingleShot(true);
    m_diffDelay.setInterval(150);
    connect(&m_diffDelay, &QTimer::timeout, this, &EditorPage::markChanges);
    connect(document, &Document::textChanged, &m_diffDelay, qOverload<>(&QTimer::start));
    connect(m_notice, &DiskNotice::closeRequested, this, &EditorPage::closeRequested);
    refreshCommittedText();
}

bool EditorPage::save()
{
    return m_notice->save();
}

void EditorPage::refreshCommittedText()
{
    m_readCommitted.start([path = m_document->path()](const Cancellation&) { return committedText(path); },
                          [this](std::optional<QString> text) {
                              m_committedText = std::move(text);
                              markChanges();
                          });
}

void EditorPage::markChanges()
{
    const QString text = m_document->text();
    m_diff.start(
        [text, committed = m_committedText.value_or(text)](const Cancellation&) { return diffLines(committed, text); },
        [this](const QList<LineChange>& changes) { m_editor->gutter()->setChanges(changes); });
}

} // namespace feedbench
