#include "widgets/common/style.h"

#include "widgets/common/theme.h"

#include <QPainter>
#include <QStyleOption>

#include <qdrawutil.h>

namespace feedbench::theme {
namespace {

void underline(QPainter* painter, const QRect& rect, const QColor& ink, int height = 1)
{
    painter->fillRect(rect.left(), rect.bottom() + 1 - height, rect.width(), height, ink);
}

void drawTab(const QStyleOption& option, QPainter* painter)
{
    const bool isInFront = option.state.testFlag(QStyle::State_Selected);
    if (isInFront || option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, isInFront ? option.palette.base() : option.palette.alternateBase());
    underline(painter, option.rect, isInFront ? color(Tone::Accent) : border(), isInFront ? 2 : 1);
}

void drawHeader(const QStyleOption& option, QPainter* painter)
{
    painter->fillRect(option.rect, option.palette.alternateBase());
    underline(painter, option.rect, border());
    painter->fillRect(option.rect.right(), option.rect.top(), 1, option.rect.height(), border());
}

/// Fusion's own outline is a shade darker than the window, which in the dark is not to be seen.
void outlineIndicator(const QStyleOption& option, QPainter* painter, bool isRound)
{
    const QRectF box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const qreal radius = isRound ? box.height() / 2 : 1;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                        ? color(Tone::Accent)
                        : option.palette.color(QPalette::Disabled, QPalette::Text));
    painter->drawRoundedRect(box, radius, radius);
    painter->restore();
}

} // namespace

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* result) const
{
    // Qt's own icons for OK and Cancel match none of ours.
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    return metric == PM_TabBarTabShiftVertical ? 0 : QProxyStyle::pixelMetric(metric, option, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const
{
    QSize wanted = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ItemViewItem)
        wanted.setHeight(std::max(wanted.height(), option->fontMetrics.height() + 6));
    return wanted;
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    // Fusion's own separators are too faint to group a menu's entries.
    if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty())
        painter->fillRect(item->rect.left() + 5, item->rect.center().y(), item->rect.width() - 10, 1, border());
    else if (element == CE_TabBarTabShape)
        drawTab(*option, painter);
    else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea)
        drawHeader(*option, painter);
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    if (element == PE_FrameTabBarBase) {
        underline(painter, option->rect, border());
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_PanelMenu && isDark())
        qDrawPlainRect(painter, option->rect, border());
    if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) && isDark())
        outlineIndicator(*option, painter, element == PE_IndicatorRadioButton);
}

} // namespace feedbench::theme
