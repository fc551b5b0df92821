#include "widgets/compare/side_picker.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>

namespace feedbench {
namespace {

QString expandedPath(const QString& text)
{
    const QString path = text.trimmed();
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

/// Lets a relative path start at `folder`, if it is found there.
QString startingAt(const QString& folder, const QString& name)
{
    static const QRegularExpression parts(R"(^(solved:)?([^#@]*)(.*)$)");
    const QRegularExpressionMatch match = parts.match(name);
    const QString path = QDir::cleanPath(folder + '/' + match.captured(2));
    if (folder.isEmpty() || name.isEmpty() || QDir::isAbsolutePath(match.captured(2)) || !QFileInfo::exists(path))
        return name;
    return match.captured(1) + path + match.captured(3);
}

SideSource clipboardSource()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data ? sourcesIn(*data).value(0) : SideSource();
}

} // namespace

QList<SideSource> sourcesIn(const QMimeData& data)
{
    QList<SideSource> sources;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            sources.append({url.toLocalFile()});
    }
    const QString path = expandedPath(data.text());
    if (!sources.isEmpty() || path.isEmpty())
        return sources;
    if (QDir::isAbsolutePath(path) && !path.contains(u'\n'))
        return {{path}};
    return {{SidePicker::tr("Pasted text"), data.text()}};
}

SidePicker::SidePicker(const QString& title, QWidget* parent)
    : QWidget(parent), m_path(new QLineEdit), m_description(plainLabel())
{
    m_path->setAccessibleName(title);
    m_path->setPlaceholderText(tr("Type a path, drop or paste"));
    m_path->setAcceptDrops(false);
    m_path->installEventFilter(this);
    connect(m_path, &QLineEdit::editingFinished, this, &SidePicker::takeTypedPath);
    setFocusProxy(m_path);

    QLabel* heading = plainLabel(title);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    m_description->setForegroundRole(QPalette::PlaceholderText);
    setLayout(column({row({heading, m_description, Stretch{}}), row({Grow{m_path}, createChooseButton(title)}, 4)}, 3));
}

void SidePicker::setSource(const SideSource& source)
{
    m_source = source;
    m_path->setText(source.name);
    m_path->setToolTip(plainToolTip(source.text ? source.text->left(1000) : source.name));
    m_description->clear();
}

void SidePicker::setDescription(const QString& text)
{
    m_description->setText(text);
}

void SidePicker::paste()
{
    if (const SideSource source = clipboardSource(); !source.isEmpty())
        choose(source);
    else
        setDescription(tr("The clipboard holds no text"));
}

bool SidePicker::eventFilter(QObject* watched, QEvent* event)
{
    // A list that is pasted into the field is the side itself; a single word is part of a path.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        if (const SideSource source = clipboardSource(); source.text && source.text->simplified().contains(u' ')) {
            choose(source);
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

QWidget* SidePicker::createChooseButton(const QString& title)
{
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(menu); });
    auto* button = new QPushButton(tr("Choose"));
    button->setAccessibleName(title + ": " + button->text());
    button->setMenu(menu);
    return button;
}

void SidePicker::fillMenu(QMenu* menu)
{
    menu->clear();
    menu->addAction(theme::icon("file"), tr("A package list, a log or a built package…"), this,
                    [this] { choosePath(QFileDialog::getOpenFileName(this, tr("Choose a File to Compare"))); });
    menu->addAction(theme::icon("folder"), tr("An environment, a feedstock or an output folder…"), this,
                    [this] { choosePath(QFileDialog::getExistingDirectory(this, tr("Choose a Folder to Compare"))); });
    menu->addAction(theme::icon("paste"), tr("The text on the clipboard"), this, &SidePicker::paste);
    QString heading;
    for (const SideOffer& offer : m_offers ? m_offers() : QList<SideOffer>()) {
        if (std::exchange(heading, offer.heading) != offer.heading)
            menu->addSection(heading);
        menu->addAction(QString(offer.text).replace(u'&', "&&"), this, [this, offer] { choosePath(offer.name); });
    }
}

void SidePicker::choose(const SideSource& source)
{
    setSource(source);
    emit chosen();
}

void SidePicker::choosePath(const QString& path)
{
    if (!path.isEmpty())
        choose({path});
}

void SidePicker::takeTypedPath()
{
    if (m_path->text() != m_source.name)
        choose({startingAt(m_folder, expandedPath(m_path->text()))});
}

} // namespace feedbench
