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
    explicit Choice(QAction* action) : m_action(action)
    {
        setObjectName(action->objectName());
        setAccessibleName(action->iconText());
        setAccessibleDescription(action->statusTip());
        setAutoDefault(true); // So that Enter presses it.
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        connect(this, &QPushButton::clicked, action, &QAction::trigger);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(m_action->statusTip()) + 76, 2 * fontMetrics().height() + 26};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme::color(theme::Tone::Accent) : theme::border());
        painter.setBrush(underMouse() ? theme::tint(theme::Tone::Accent) : palette().alternateBase().color());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        m_action->icon().paint(&painter, QRect(16, (height() - 24) / 2, 24, 24));

        const QRect text = rect().adjusted(56, 11, -14, -11);
        painter.setPen(theme::color(theme::Tone::Muted));
        painter.drawText(text, Qt::AlignBottom, m_action->statusTip());
        painter.drawText(text, Qt::AlignRight, m_action->shortcut().toString(QKeySequence::NativeText));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(theme::color(theme::Tone::Plain));
        painter.drawText(text, Qt::AlignTop, m_action->iconText());
    }

private:
    QAction* m_action;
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

WelcomePage::WelcomePage(const QList<QAction*>& actions, QWidget* parent)
    : QScrollArea(parent), m_recent(new QListWidget), m_recentColumn(new QWidget)
{
    m_recent->setAccessibleName(tr("Recent"));
    m_recent->setFrameShape(NoFrame);
    m_recent->setSpacing(2);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setFixedWidth(340);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, this, [this](const QListWidgetItem* item) {
            if (isVisible()) // A click may count as both.
                emit recentChosen(item->data(Qt::UserRole).toString());
        });
    }
    m_recentColumn->setLayout(column({heading(tr("Recent"), 1.1), Grow{m_recent}}, 6));

    QVBoxLayout* choices = column({}, 8);
    for (QAction* action : actions)
        choices->addWidget(new Choice(action));
    choices->addStretch();
    QVBoxLayout* content =
        column({heading("Feedbench", 2.2), note(tr("Edit, preview, build and repair conda recipes."))}, 4);
    content->addSpacing(20);
    content->addLayout(row({choices, m_recentColumn}, 40));
    content->addSpacing(16);
    content->addWidget(note(tr("You can also drop a feedstock, a log or an environment on this window.")));

    auto* page = new QWidget;
    page->setLayout(column({Stretch{}, row({Stretch{}, content, Stretch{}}), Stretch{}}));
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    setFocusProxy(choices->itemAt(0)->widget());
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
