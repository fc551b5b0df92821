#include "widgets/editor/code_editor.h"

#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/editor/gutter.h"
#include "widgets/editor/highlighting.h"
#include "widgets/editor/line_commands.h"

#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace feedbench {
namespace {

/// In a table, since a tool tip would otherwise wrap prose into a narrow column.
QString problemHtml(const Finding& finding)
{
    const QString cause = finding.explanation.section("\n\n", 0, 0);
    return QString("<table width='%1'><tr><td><b>%2</b>%3</td></tr></table>")
        .arg(cause.isEmpty() ? "" : "520", proseHtml(finding.title),
             cause.isEmpty() ? cause : "<br>" + proseHtml(cause));
}

} // namespace

CodeEditor::CodeEditor(QString fileName, QTextDocument* content, QWidget* parent)
    : QPlainTextEdit(parent), m_fileName(std::move(fileName)), m_gutter(new Gutter(this))
{
    if (content) {
        content->setDefaultFont(theme::fixedFont());
        setDocument(content);
    }
    setFont(theme::fixedFont());
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setAccessibleName(m_fileName);
    // Dropped files are for the window to open, not text to insert.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    highlight(document(), m_fileName);

    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::markCurrentLine);
    placeGutter();
    markCurrentLine();
}

int CodeEditor::currentLine() const
{
    return textCursor().blockNumber() + 1;
}

QList<CodeEditor::VisibleLine> CodeEditor::visibleLines() const
{
    QList<VisibleLine> lines;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            continue;
        const QRect bounds = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (bounds.top() > viewport()->height())
            break;
        const qreal width = block.layout()->lineCount() > 0 ? block.layout()->lineAt(0).naturalTextRect().right() : 0;
        lines.append({block.blockNumber() + 1, bounds, qRound(contentOffset().x() + width)});
    }
    return lines;
}

int CodeEditor::topLine() const
{
    return document()->findBlockByLineNumber(verticalScrollBar()->value()).blockNumber() + 1;
}

void CodeEditor::setTopLine(int line)
{
    verticalScrollBar()->setValue(rangeOf({.line = line}).block().firstLineNumber());
}

void CodeEditor::goTo(int line, int column)
{
    QTextCursor cursor = rangeOf({.line = line, .column = column});
    cursor.setPosition(cursor.selectionStart());
    const bool wasInView = cursor.block().isVisible() && viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!wasInView)
        centerCursor();
}

void CodeEditor::showText(const QString& text)
{
    const QString before = toPlainText();
    if (text == before)
        return;
    const TextEdit edit = smallestEdit(before, text);
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(edit.range.start));
    cursor.setPosition(static_cast<int>(edit.range.end), QTextCursor::KeepAnchor);
    cursor.insertText(edit.replacement);
    if (before.isEmpty())
        moveCursor(QTextCursor::Start);
}

void CodeEditor::setMarks(Layer layer, const QList<QTextEdit::ExtraSelection>& marks)
{
    m_marks[layer] = marks;
    QList<QTextEdit::ExtraSelection> all;
    for (const auto& ofLayer : std::as_const(m_marks))
        all += ofLayer;
    setExtraSelections(all);
}

void CodeEditor::setFindings(const QList<Finding>& findings)
{
    if (findings.isEmpty() && m_findings.isEmpty())
        return;
    m_findings = findings;
    std::ranges::stable_sort(m_findings, {}, &Finding::severity);
    markFindings();
    viewport()->update();
    m_gutter->update();
}

const Finding* CodeEditor::findingAt(int line) const
{
    // A folded line stands for those that it hides.
    int last = line;
    for (QTextBlock block = document()->findBlockByNumber(line); block.isValid() && !block.isVisible();
         block = block.next())
        ++last;
    const auto found = std::ranges::find_if(m_findings, [=, this](const Finding& finding) {
        // An error at the end of the text may name the line after the last.
        const qint64 own = std::min<qint64>(finding.location.line, blockCount());
        return line <= own && own <= last;
    });
    return found != m_findings.end() ? &*found : nullptr;
}

void CodeEditor::setDimmedLines(const QSet<int>& lines)
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const int first : lines) {
        if (lines.contains(first - 1) || first > blockCount())
            continue;
        int last = first;
        while (lines.contains(last + 1))
            ++last;
        marks.append({rangeOf({.line = first, .column = 1, .endLine = last}), {}});
    }
    markDimmed(marks);
}

bool CodeEditor::isDimmed(int line) const
{
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    return std::ranges::any_of(m_marks.value(Layer::Dimmed), [&](const QTextEdit::ExtraSelection& mark) {
        return mark.cursor.selectionStart() < block.position() + block.length() &&
               block.position() <= mark.cursor.selectionEnd();
    });
}

void CodeEditor::showTip(int line, QPoint position, const QString& note, const QString& help)
{
    const Finding* finding = findingAt(line);
    const QString problem = finding ? problemHtml(*finding) : QString();
    // A note's lines are short, and a tool tip would wrap them far too early.
    const QString unwrapped = note.isEmpty() ? note : "<p style='white-space:pre'>" + note.toHtmlEscaped() + "</p>";
    const QString prose = help.isEmpty() ? help : "<p>" + proseHtml(help) + "</p>";
    QToolTip::showText(position, problem + prose + unwrapped, viewport());
}

void CodeEditor::toggleComment()
{
    if (!isReadOnly())
        feedbench::toggleComment(textCursor(), m_fileName.endsWith(".bat") ? "::" : "#");
}

void CodeEditor::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        highlight(document(), m_fileName);
        markCurrentLine();
        markFindings();
        markDimmed(m_marks.value(Layer::Dimmed));
    } else if (event->type() == QEvent::FontChange) {
        setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
        placeGutter();
    }
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event)
{
    // The entries act on the cursor, so it follows a click outside the selection.
    const QTextCursor clicked = cursorForPosition(event->pos());
    const bool isOutside =
        clicked.position() < textCursor().selectionStart() || clicked.position() > textCursor().selectionEnd();
    if (event->reason() == QContextMenuEvent::Mouse && isOutside)
        setTextCursor(clicked);
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    emit contextMenuOpening(menu);
    menu->popup(event->globalPos());
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const bool edits = !isReadOnly() && !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (edits && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        insertIndentedLine(textCursor());
        ensureCursorVisible();
    } else if (edits && event->key() == Qt::Key_Tab) {
        indent(textCursor());
    } else if (edits && event->key() == Qt::Key_Backtab) {
        unindent(textCursor());
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);

    // After a line stand a mark for the folded lines below it, and its finding's title.
    QPainter painter(viewport());
    painter.setFont(QApplication::font());
    for (const auto& [line, bounds, textEnd] : visibleLines()) {
        if (const QTextBlock next = document()->findBlockByNumber(line); next.isValid() && !next.isVisible()) {
            const QRect mark(textEnd + 5, bounds.top() + 2, 17, fontMetrics().height() - 4);
            painter.fillRect(mark, theme::tint(theme::Tone::Accent));
            painter.setPen(theme::color(theme::Tone::Accent));
            painter.drawText(mark.adjusted(0, -6, 0, 0), Qt::AlignCenter, QStringLiteral("…"));
        }
        const Finding* finding = findingAt(line);
        if (!finding)
            continue;
        const theme::Tone tone = theme::toneOf(finding->severity);
        const QRect room(QPoint(textEnd + 24, bounds.top()), QPoint(viewport()->width(), bounds.bottom()));
        const QString title = QString(finding->title).remove(u'`');
        painter.fillRect(room, theme::tint(tone));
        painter.setPen(theme::color(tone));
        painter.drawText(room.adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(title, Qt::ElideRight, room.width() - 10));
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = cursorForPosition(help->pos());
    if (help->pos().y() > cursorRect(cursor).bottom() + 1) {
        QToolTip::hideText();
        return true;
    }
    showTip(cursor.blockNumber() + 1, help->globalPos());
    emit hovered(cursor.blockNumber() + 1, columnAt(help->pos()), help->globalPos());
    return true;
}

/// Of the character under a point, where a cursor would take the nearest gap; 0 past the line's end.
int CodeEditor::columnAt(QPoint point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    if (point.x() < cursorRect(cursor).left())
        return cursor.positionInBlock();
    return cursor.atBlockEnd() ? 0 : cursor.positionInBlock() + 1;
}

/// Without a column, the line's text; without an end, the rest of the line.
QTextCursor CodeEditor::rangeOf(const Location& location) const
{
    const auto blockAt = [this](qint64 line) {
        return document()->findBlockByNumber(static_cast<int>(std::clamp<qint64>(line, 1, blockCount())) - 1);
    };
    const auto positionIn = [](const QTextBlock& block, qsizetype column) {
        return block.position() + static_cast<int>(std::clamp<qsizetype>(column, 1, block.length())) - 1;
    };
    const QTextBlock first = blockAt(location.line);
    const QTextBlock last = location.endLine > 0 ? blockAt(location.endLine) : first;
    const QString text = first.text();
    QTextCursor cursor(first);
    cursor.setPosition(positionIn(first, location.column > 0 ? location.column : text.indexOf(text.trimmed()) + 1));
    cursor.setPosition(positionIn(last, location.endColumn > 0 ? location.endColumn : last.length()),
                       QTextCursor::KeepAnchor);
    return cursor;
}

void CodeEditor::placeGutter()
{
    const int width = m_gutter->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeEditor::markCurrentLine()
{
    QTextEdit::ExtraSelection mark{textCursor(), {}};
    mark.cursor.clearSelection();
    mark.format.setBackground(palette().alternateBase());
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setMarks(Layer::CurrentLine, {mark});
}

void CodeEditor::markDimmed(QList<QTextEdit::ExtraSelection> marks)
{
    QColor faint = theme::color(theme::Tone::Muted);
    faint.setAlphaF(theme::isDark() ? 0.8F : 0.7F);
    for (QTextEdit::ExtraSelection& mark : marks)
        mark.format.setForeground(faint);
    setMarks(Layer::Dimmed, marks);
}

void CodeEditor::markFindings()
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const Finding& finding : std::as_const(m_findings)) {
        if (finding.location.line <= 0)
            continue;
        QTextEdit::ExtraSelection mark{rangeOf(finding.location), {}};
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(theme::color(theme::toneOf(finding.severity)));
        marks.prepend(mark);
    }
    setMarks(Layer::Findings, marks);
}

} // namespace feedbench
