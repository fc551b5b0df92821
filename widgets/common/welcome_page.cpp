#include "widgets/common/welcome_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace feedbench {
namespace {

/// A large button: an icon, the action's name and shortcut, and a line on what it does.
class Choice : public QPushButton {
public:
    explicit Choice(QAction* action, bool isUsual = false) : m_action(action), m_isUsual(isUsual)
    {
        setObjectName(action->objectName());
        setAccessibleName(action->iconText());
        setAccessibleDescription(action->statusTip());
        setAutoDefault(true); // So that Enter presses it.
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        connect(this, &QPushButton::clicked, action, &QAction::trigger);
    }

    QSize sizeHint() const override { return {fontMetrics().height() * 22, 3 * fontMetrics().height() + 22}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() || underMouse() ? theme::color(theme::Tone::Accent) : theme::border());
        painter.setBrush(underMouse() || m_isUsual ? theme::tint(theme::Tone::Accent)
                                                   : palette().alternateBase().color());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        m_action->icon().paint(&painter, QRect(16, (height() - 24) / 2, 24, 24));

        const QRect text = rect().adjusted(56, 9, -12, -4);
        painter.setPen(theme::color(theme::Tone::Muted));
        painter.drawText(text.adjusted(0, fontMetrics().height() + 3, 0, 0), Qt::TextWordWrap, m_action->statusTip());
        QFont bold = font();
        bold.setBold(true);
        const QString keys = m_action->shortcut().toString(QKeySequence::NativeText);
        if (QFontMetrics(bold).horizontalAdvance(m_action->iconText() + keys) < text.width())
            painter.drawText(text, Qt::AlignRight, keys);
        painter.setFont(bold);
        painter.setPen(theme::color(theme::Tone::Plain));
        painter.drawText(text, Qt::AlignTop, m_action->iconText());
    }

private:
    QAction* m_action;
    bool m_isUsual;
};

QLabel* heading(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* note(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

WelcomePage::WelcomePage(const QList<Way>& ways, const QList<QAction*>& lessons)
    : m_recent(new QListWidget), m_recentColumn(new QWidget)
{
    m_recent->setAccessibleName(tr("Recent"));
    m_recent->setFrameShape(NoFrame);
    m_recent->setSpacing(2);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setFlow(QListView::LeftToRight);
    m_recent->setWrapping(true);
    m_recent->setResizeMode(QListView::Adjust);
    m_recent->setGridSize({fontMetrics().height() * 21, fontMetrics().height() * 2 + 8});
    m_recent->setFixedHeight(2 * m_recent->gridSize().height() + 4);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, this, [this](const QListWidgetItem* item) {
            if (isVisible()) // A click may count as both.
                emit recentChosen(item->data(Qt::UserRole).toString());
        });
    }
    m_recentColumn->setLayout(column({heading(tr("Recent"), 1.2), Grow{m_recent}}, 6));

    auto* choices = new QGridLayout;
    choices->setHorizontalSpacing(16);
    choices->setVerticalSpacing(8);
    for (int place = 0; place < ways.size(); ++place) {
        choices->addWidget(heading(ways[place].goal, 1.2), 0, place);
        for (int step = 0; step < ways[place].actions.size(); ++step)
            choices->addWidget(new Choice(ways[place].actions[step], step == 0), step + 1, place);
    }
    const int below = choices->rowCount();
    choices->addWidget(heading(tr("New here?"), 1.2), below, 0, Qt::AlignBottom);
    choices->setRowMinimumHeight(below, 2 * fontMetrics().height());
    for (int place = 0; place < lessons.size(); ++place)
        choices->addWidget(new Choice(lessons[place]), below + 1, place);
    QVBoxLayout* content =
        column({heading("Feedbench", 2.2), note(tr("Edit, preview, build and repair conda recipes."))}, 4);
    content->addSpacing(20);
    content->addLayout(choices);
    content->addSpacing(12);
    content->addWidget(m_recentColumn);
    content->addSpacing(8);
    content->addWidget(note(tr("You can also drop a feedstock, a log or an environment on this window.")));

    auto* page = new QWidget;
    page->setLayout(column({Stretch{}, row({Stretch{}, content, Stretch{}}), Stretch{}}));
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    setFocusProxy(choices->itemAtPosition(1, 0)->widget());
}

void WelcomePage::setRecent(const QStringList& paths)
{
    m_recent->clear();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        QString folder = file.path();
        if ((folder + '/').startsWith(QDir::homePath() + '/'))
            folder.replace(0, QDir::homePath().size(), "~");
        auto* item = new QListWidgetItem(theme::icon(file.isDir() ? "folder" : "log"),
                                         file.fileName() + QChar::LineSeparator + folder, m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(path));
    }
    m_recentColumn->setVisible(!paths.isEmpty());
}

} // namespace feedbench
