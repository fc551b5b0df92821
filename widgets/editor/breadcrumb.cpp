#include "widgets/editor/breadcrumb.h"

#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/picker.h"

#include <QPainter>

namespace feedbench {

Breadcrumb::Breadcrumb(const Document* document, CodeEditor* editor) : m_document(document), m_editor(editor)
{
    setAutoRaise(true);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + 7);
    setAccessibleName(tr("Outline"));
    setToolTip(tr("Show the outline"));

    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &Breadcrumb::refresh);
    connect(document, &Document::textChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &Breadcrumb::followCursor);
    connect(this, &QToolButton::clicked, this, &Breadcrumb::showOutline);
    followCursor();
    refresh();
}

void Breadcrumb::setOutputs(const QList<RenderedOutput>& outputs)
{
    m_outputs = outputs;
    m_delay.start();
}

void Breadcrumb::showOutline()
{
    auto* picker = new Picker(tr("Section, output or function"), tr("Outline"), window());
    const auto fill = [this, picker] {
        QList<Picker::Entry> entries;
        for (const assist::Symbol& symbol : std::as_const(m_symbols)) {
            entries.append(
                Picker::Entry{.text = Picker::joinSteps(symbol.path),
                              .detail = QString::number(symbol.line),
                              .outlineText = QString(5 * (symbol.path.size() - 1), u' ') + symbol.path.last()});
        }
        picker->setEntries(entries, currentSymbol());
        connect(picker, &Picker::picked, this,
                [this, symbols = m_symbols](qsizetype index) { emit lineChosen(symbols[index].line); });
    };
    if (m_delay.isActive())
        refresh();
    if (m_job.isRunning())
        connect(&m_job, &LatestJob::runningChanged, picker, fill,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    else
        fill();
}

QSize Breadcrumb::minimumSizeHint() const
{
    return {0, height()};
}

void Breadcrumb::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), underMouse() ? palette().alternateBase() : palette().base());
    painter.fillRect(0, height() - 1, width(), 1, theme::border());
    theme::icon("down", theme::Tone::Muted).paint(&painter, QRect(6, (height() - 12) / 2, 12, 12));
    const QRect room = rect().adjusted(24, 0, -6, -1);
    painter.setPen(theme::color(theme::Tone::Muted));
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideLeft, room.width()));
}

void Breadcrumb::refresh()
{
    m_delay.stop();
    m_job.start([text = m_document->text(), language = assist::languageOf(m_document->path()),
                 outputs = m_outputs](const Cancellation&) { return assist::findSymbols(text, language, outputs); },
                [this](QList<assist::Symbol> symbols) {
                    m_symbols = std::move(symbols);
                    followCursor();
                });
}

/// The innermost one around the cursor, or -1.
qsizetype Breadcrumb::currentSymbol() const
{
    const int line = m_editor->currentLine();
    qsizetype index = m_symbols.size() - 1;
    while (index >= 0 && (line < m_symbols[index].line || line > m_symbols[index].lastLine))
        --index;
    return index;
}

void Breadcrumb::followCursor()
{
    setText(
        Picker::joinSteps(QStringList{m_document->name()} + m_symbols.value(currentSymbol()).path).replace('&', "&&"));
}

} // namespace feedbench
