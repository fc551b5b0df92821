#pragma once

#include "models/jinja/runtime.h"

#include <optional>

namespace feedbench::v1 {

/// A call of `pin_subpackage` or `pin_compatible`. It needs the version and build string of a package, which are known
/// only later, so the template writes it as text between marks.
struct Pin {
    bool isOnSibling = true;
    QString name;
    bool isExact = false;
    QString lowerBound = QStringLiteral("x.x.x.x.x.x"); ///< Places, a version, or empty for none.
    QString upperBound = QStringLiteral("x");
    QString build;

    /// Throws jinja::Error.
    static Pin ofCall(bool isOnSibling, const jinja::Arguments& arguments, jinja::Runtime& runtime);
    /// Nothing unless the text is one pin and no more.
    static std::optional<Pin> parse(const QString& text);
    static bool isIn(QStringView text);
    /// With the bare name in place of each pin.
    static QString shown(const QString& text);

    QString toText() const;
    /// The requirement that it makes of a package.
    QString applyTo(const QString& version, const QString& buildString) const;
};

} // namespace feedbench::v1
