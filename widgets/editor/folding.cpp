#include "widgets/editor/folding.h"

#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/gutter.h"

#include <QTextBlock>

namespace feedbench {
namespace {

int endOfLine(const QTextDocument* text, int line)
{
    const QTextBlock block = text->findBlockByNumber(line - 1);
    return block.position() + block.length() - 1;
}

} // namespace

int Folding::Fold::firstLine() const
{
    return range.document()->findBlock(range.selectionStart()).blockNumber() + 1;
}

int Folding::Fold::lastLine() const
{
    return range.document()->findBlock(range.selectionEnd()).blockNumber() + 1;
}

Folding::Folding(const Document* document, CodeEditor* editor, const Folding* twin)
    : QObject(editor), m_document(document), m_editor(editor),
      m_sharedFolds(twin ? twin->m_sharedFolds : std::make_shared<QList<Fold>>()), m_folds(*m_sharedFolds)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &Folding::findBlocks);
    connect(document, &Document::textChanged, this, &Folding::followText);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &Folding::followCursor);
    editor->gutter()->setFolding(this);
    findBlocks();
}

bool Folding::isFolded(int line) const
{
    return std::ranges::find(m_folds, line, &Fold::firstLine) != m_folds.end();
}

void Folding::toggle(int line)
{
    if (!open([line](const Fold& fold) { return fold.firstLine() == line; }) && startsBlock(line))
        close({line});
}

void Folding::foldAtCursor()
{
    const int line = m_editor->currentLine();
    for (auto block = std::as_const(m_blocks).upperBound(line); block != m_blocks.cbegin();) {
        --block;
        if (block.value() >= line && !isFolded(block.key())) {
            close({block.key()});
            return;
        }
    }
}

void Folding::unfoldAtCursor()
{
    open([line = m_editor->currentLine()](const Fold& fold) { return fold.firstLine() == line; });
}

void Folding::foldAll()
{
    m_folds.clear();
    close(m_blocks.keys());
}

void Folding::unfoldAll()
{
    open([](const Fold&) { return true; });
    m_editor->ensureCursorVisible();
}

void Folding::findBlocks()
{
    m_job.start([text = m_document->text(), language = assist::languageOf(m_document->path())](
                    const Cancellation&) { return assist::findFolds(text, language); },
                [this](assist::Folds blocks) {
                    m_blocks = std::move(blocks);
                    open([this](const Fold& fold) { return m_blocks.value(fold.firstLine()) != fold.lastLine(); });
                    m_editor->gutter()->update();
                });
}

void Folding::followText()
{
    m_job.cancel();
    m_delay.start();
    if (m_folds.isEmpty())
        return;
    m_folds.removeIf([](const Fold& fold) { return fold.range.selectedText() != fold.text; });
    showLines();
}

void Folding::followCursor()
{
    const int line = m_editor->currentLine();
    if (m_editor->textCursor().block().isVisible())
        return;
    if (open([line](const Fold& fold) { return fold.firstLine() < line && line <= fold.lastLine(); }))
        m_editor->ensureCursorVisible();
}

void Folding::close(const QList<int>& lines)
{
    QTextDocument* text = m_editor->document();
    for (const int line : lines) {
        // The blocks may be a moment behind the text.
        const int last = std::min(m_blocks.value(line), text->blockCount());
        if (last <= line)
            continue;
        QTextCursor range(text);
        range.setPosition(endOfLine(text, line));
        if (line < m_editor->currentLine() && m_editor->currentLine() <= last)
            m_editor->setTextCursor(range);
        range.setPosition(endOfLine(text, last), QTextCursor::KeepAnchor);
        m_folds.append(Fold{range, range.selectedText()});
    }
    showLines();
}

bool Folding::open(const std::function<bool(const Fold&)>& which)
{
    if (m_folds.removeIf(which) == 0)
        return false;
    showLines();
    return true;
}

void Folding::showLines()
{
    QHash<int, int> lastLines;
    for (const Fold& fold : std::as_const(m_folds))
        lastLines.insert(fold.firstLine(), fold.lastLine());
    QTextDocument* text = m_editor->document();
    bool changed = false;
    int hiddenUpTo = 0;
    int line = 1;
    for (QTextBlock block = text->begin(); block.isValid(); block = block.next(), ++line) {
        changed = changed || block.isVisible() != (line > hiddenUpTo);
        block.setVisible(line > hiddenUpTo);
        hiddenUpTo = std::max(hiddenUpTo, lastLines.value(line));
    }
    if (changed)
        text->markContentsDirty(0, text->characterCount());
    m_editor->viewport()->update();
    m_editor->gutter()->update();
}

} // namespace feedbench
