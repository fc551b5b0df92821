#include "widgets/common/theme.h"

#include "widgets/common/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QWidget>

namespace feedbench::theme {
namespace {

struct FixedFontChoice {
    QString family;
    int zoom = 0;
};

FixedFontChoice& fixedFontChoice()
{
    static FixedFontChoice choice;
    return choice;
}

QColor blend(const QColor& top, const QColor& bottom, float share)
{
    const auto mix = [share](float over, float under) { return over * share + under * (1 - share); };
    return QColor::fromRgbF(mix(top.redF(), bottom.redF()), mix(top.greenF(), bottom.greenF()),
                            mix(top.blueF(), bottom.blueF()));
}

QPalette makePalette(bool dark)
{
    const QColor window(dark ? 0x2b2e33 : 0xeff0f2);
    const QColor base(dark ? 0x1e2024 : 0xffffff);
    const QColor text(dark ? 0xe3e5e8 : 0x1f2328);
    QPalette palette(QColor(dark ? 0x363a40 : 0xf7f8f9), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.4F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(text, base, 0.035F));
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.64F));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x2d5585 : 0xc9e0fb));
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6cb6ff : 0x0b5cc4));
    return palette;
}

/// Uses an SVG as a stencil, so that one file serves every tone, scheme and scale.
class StencilIcon : public QIconEngine {
public:
    StencilIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new StencilIcon(m_name, m_tone); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink =
            mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text) : color(m_tone);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("feedbench/%1/%2/%3").arg(m_name, ink.name()).arg(side);
        QPixmap pixmap;
        if (side <= 0 || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), ink);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        QRect square(0, 0, std::min(rect.width(), rect.height()), std::min(rect.width(), rect.height()));
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

void apply(Scheme scheme)
{
    // Read once, before our own palette hides the desktop's.
    static const bool desktopIsDark = isDark();
    QApplication::setStyle(new Style);
    QApplication::setPalette(makePalette(scheme == Scheme::System ? desktopIsDark : scheme == Scheme::Dark));
}

bool isDark()
{
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

Tone toneOf(Severity severity)
{
    if (severity == Severity::Error)
        return Tone::Error;
    return severity == Severity::Warning ? Tone::Warning : Tone::Accent;
}

QColor color(Tone tone)
{
    const QPalette palette = QApplication::palette();
    switch (tone) {
    case Tone::Muted:
        return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.64F);
    case Tone::Accent:
        return palette.color(QPalette::Link);
    case Tone::Good:
        return QColor(isDark() ? 0x5ecb73 : 0x1a7f37);
    case Tone::Warning:
        return QColor(isDark() ? 0xe8b54a : 0x9a6700);
    case Tone::Error:
        return QColor(isDark() ? 0xff7b72 : 0xcf222e);
    case Tone::Plain:
        break;
    }
    return palette.color(QPalette::Text);
}

QColor tint(Tone tone)
{
    return blend(color(tone), QApplication::palette().color(QPalette::Base), isDark() ? 0.17F : 0.12F);
}

QColor strongTint(Tone tone)
{
    return blend(color(tone), QApplication::palette().color(QPalette::Base), isDark() ? 0.34F : 0.26F);
}

QColor border()
{
    const QPalette palette = QApplication::palette();
    return blend(palette.color(QPalette::WindowText), palette.color(QPalette::Window), 0.16F);
}

QIcon icon(const QString& name, Tone tone)
{
    return QIcon(new StencilIcon(name, tone));
}

QIcon icon(Severity severity)
{
    return icon(severityName(severity), toneOf(severity));
}

QFont fixedFont()
{
    const auto& [family, zoom] = fixedFontChoice();
    QFont font = family.isEmpty() ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : QFont(family);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(std::max(4.0, QApplication::font().pointSizeF() + zoom));
    return font;
}

void setFixedFont(const QString& family, int zoom)
{
    const QFont old = fixedFont();
    fixedFontChoice() = {family, zoom};
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont) && widget->font().styleHint() == QFont::Monospace &&
            widget->font().family() == old.family())
            widget->setFont(fixedFont());
    }
}

} // namespace feedbench::theme
