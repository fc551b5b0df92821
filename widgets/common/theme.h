#pragma once

#include "models/core/finding.h"

#include <QColor>
#include <QFont>
#include <QIcon>

/// Colours, icons and fonts by meaning. Ask at paint time, so that a change between light and dark shows at once.
namespace feedbench::theme {

enum class Scheme { System, Light, Dark };

void apply(Scheme scheme);
bool isDark();

enum class Tone { Plain, Muted, Accent, Good, Warning, Error };

Tone toneOf(Severity severity);
/// Readable as text on the palette's base.
QColor color(Tone tone);
/// A faint wash of the tone, to stand behind ordinary text.
QColor tint(Tone tone);
/// For a few words inside a line that has the tint.
QColor strongTint(Tone tone);
/// For hairlines between areas.
QColor border();

/// resources/icons/NAME.svg, drawn in the tone's current colour.
QIcon icon(const QString& name, Tone tone = Tone::Plain);
QIcon icon(Severity severity);

QFont fixedFont();
/// Changes fixedFont(), and every widget that has it. An empty family is the desktop's; `zoom` is in points.
void setFixedFont(const QString& family, int zoom);

} // namespace feedbench::theme
