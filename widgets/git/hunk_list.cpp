#include "widgets/git/hunk_list.h"

#include "widgets/common/layouts.h"
#include "widgets/diff/diff_html.h"
#include "widgets/findings/prose_view.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace feedbench {
namespace {

/// Rich text is laid out on the GUI thread, so a generated file must not bring all its lines.
constexpr int mostLines = 1500;
constexpr int longestLine = 1000;

QLabel* note(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setMargin(10);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QWidget* hunkView(QStringList lines, const LineChange& place, const QString& fileName)
{
    for (QString& line : lines) {
        if (line.size() > longestLine)
            line = line.left(longestLine) + u'…';
    }
    return ProseView::paragraph(DiffLayout::html(place, lines.join(u'\n'), fileName));
}

int firstChangedLine(const git::Hunk& hunk)
{
    const QStringList lines = hunk.body.split(u'\n');
    const auto changed = std::ranges::find_if(lines, [](const QString& line) { return !line.startsWith(u' '); });
    return std::max(1, hunk.lines.newLine + static_cast<int>(changed - lines.begin()));
}

} // namespace

HunkList::HunkList(QWidget* parent) : QScrollArea(parent)
{
    setAccessibleName(tr("Hunks"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(DiffLayout::instance(), &DiffLayout::changed, this, [this] {
        if (m_diff)
            showDiff();
    });
}

void HunkList::setDiff(const git::FileDiff& diff)
{
    if (m_diff == diff)
        return;
    const int position = m_diff && m_diff->file == diff.file ? verticalScrollBar()->value() : 0;
    m_diff = diff;
    showDiff();
    verticalScrollBar()->setValue(position);
}

void HunkList::showNote(const QString& text)
{
    m_diff.reset();
    setPage(column({note(text), Stretch{}}));
}

void HunkList::changeEvent(QEvent* event)
{
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_diff)
        showDiff();
}

void HunkList::showDiff()
{
    QVBoxLayout* cards = column({});
    for (const QString& remark : remarks())
        cards->addWidget(note(remark));
    qsizetype room = mostLines;
    for (const git::Hunk& hunk : m_diff->hunks) {
        const QStringList lines = hunk.body.split(u'\n', Qt::SkipEmptyParts);
        if (room > 0) {
            cards->addWidget(heading(hunk));
            cards->addWidget(hunkView(lines.mid(0, room), hunk.lines, m_diff->file.name));
        }
        room -= lines.size();
    }
    if (room < 0)
        cards->addWidget(note(tr("Lines not shown: %L1").arg(-room)));
    cards->addStretch(1);
    setPage(cards);
}

QStringList HunkList::remarks() const
{
    const git::FileDiff& diff = *m_diff;
    QStringList remarks;
    if (diff.file.area == git::Area::Conflicted)
        remarks.append(tr("In conflict, and shown against the last commit. Edit the file, then stage it."));
    if (!diff.file.oldName.isEmpty())
        remarks.append(tr("Renamed from %1.").arg(diff.file.oldName));
    if (diff.oldMode != 0 && diff.newMode != 0 && diff.oldMode != diff.newMode)
        remarks.append(tr("Its mode changes from %1 to %2.").arg(diff.oldMode, 0, 8).arg(diff.newMode, 0, 8));
    if (diff.isBinary)
        remarks.append(tr("A binary file, or one larger than 5 MB. It is staged as a whole."));
    if (remarks.isEmpty() && diff.hunks.isEmpty())
        remarks.append(tr("No lines differ."));
    return remarks;
}

QWidget* HunkList::heading(const git::Hunk& hunk)
{
    const git::ChangedFile file = m_diff->file;
    const int line = firstChangedLine(hunk);
    const QString place = QString("%1:%2").arg(file.name, QString::number(line));
    QLabel* title = plainLabel(place);
    title->setMinimumWidth(1);
    QHBoxLayout* buttons = row({});
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAccessibleDescription(place);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
    };
    if (m_diff->isDivisible && file.area == git::Area::Staged) {
        add("unstageHunk", tr("Unstage Hunk"), [this, file, hunk] { emit moveRequested(file, hunk); });
    } else if (m_diff->isDivisible) {
        add("stageHunk", tr("Stage Hunk"), [this, file, hunk] { emit moveRequested(file, hunk); });
        add("revertHunk", tr("Revert Hunk"), [this, file, hunk] { emit revertRequested(file, hunk); });
    }
    if (file.change != FileChange::Deleted)
        add("editHunk", tr("Edit"), [this, file, line] { emit editRequested(file.path, line); });
    return toolStrip({Grow{title}, buttons});
}

void HunkList::setPage(QLayout* layout)
{
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    auto* page = new QWidget;
    page->setLayout(layout);
    // The old page may hold the button whose click led here.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(page);
    page->show();
}

} // namespace feedbench
