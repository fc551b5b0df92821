#include "widgets/findings/fix_card.h"

#include "models/git/line_diff.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/diff/diff_html.h"
#include "widgets/findings/prose_view.h"

#include <QLabel>
#include <QPushButton>

namespace feedbench {

FixCard::FixCard(const QString& label, const Fix& fix, FixState state, const QString& folder, bool offersRebuild)
{
    QHBoxLayout* heading = row(
        {Grow{ProseView::paragraph("<b>" + unbrokenProseHtml(QString(label + ' ' + fix.title).trimmed()) + "</b>")}});
    QVBoxLayout* card = column({heading}, 4);
    if (!fix.edits.isEmpty()) {
        if (state == FixState::Applied)
            heading->addWidget(plainLabel(tr("Applied")));
        heading->addWidget(button(fix, state), 0, Qt::AlignTop);
        if (offersRebuild && state == FixState::Applicable)
            heading->addWidget(rebuildButton(fix), 0, Qt::AlignTop);
        card->addWidget(ProseView::paragraph(diffHtml(unifiedDiff(fix, folder))));
    }
    if (!fix.detail.isEmpty())
        card->addWidget(ProseView::paragraph(unbrokenProseHtml(fix.detail)));
    setLayout(card);
}

QWidget* FixCard::rebuildButton(const Fix& fix)
{
    auto* button = new QPushButton(tr("Apply and Rebuild"));
    button->setObjectName("applyAndRebuild");
    button->setAccessibleDescription(fix.title);
    button->setToolTip(tr("Saves all files, builds again, and tells whether the issue is gone"));
    connect(button, &QPushButton::clicked, this, [this, fix] { emit applyAndRebuildRequested(fix); });
    return button;
}

QWidget* FixCard::button(const Fix& fix, FixState state)
{
    const bool applied = state == FixState::Applied;
    auto* button = applied ? new QPushButton(theme::icon("success", theme::Tone::Good), tr("Undo"))
                           : new QPushButton(theme::icon("fix"), tr("Apply"));
    button->setObjectName(applied ? "undoFix" : "applyFix");
    button->setAccessibleDescription(fix.title);
    button->setEnabled(state != FixState::Stale);
    if (state == FixState::Stale)
        button->setToolTip(tr("The file has changed since this fix was worked out."));
    connect(button, &QPushButton::clicked, this, [this, fix, applied] {
        if (applied)
            emit revertRequested(fix);
        else
            emit applyRequested(fix);
    });
    return button;
}

} // namespace feedbench
