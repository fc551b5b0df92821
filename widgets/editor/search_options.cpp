#include "widgets/editor/search_options.h"

#include "widgets/common/layouts.h"

#include <QAction>
#include <QToolButton>

namespace feedbench {

SearchOptions::SearchOptions(const QString& regexTip)
    : m_matchCase(new QAction("Aa", this)), m_useRegex(new QAction(".*", this))
{
    m_matchCase->setToolTip(tr("Match case"));
    m_useRegex->setToolTip(regexTip);
    setLayout(row({}, 4));
    for (QAction* option : {m_matchCase, m_useRegex}) {
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, &SearchOptions::changed);
        layout()->addWidget(toolButton(option, Qt::ToolButtonTextOnly));
    }
}

bool SearchOptions::isRegex() const
{
    return m_useRegex->isChecked();
}

QRegularExpression SearchOptions::pattern(const QString& typed) const
{
    QRegularExpression::PatternOptions options = QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !m_matchCase->isChecked());
    return QRegularExpression(isRegex() ? typed : QRegularExpression::escape(typed), options);
}

} // namespace feedbench
