#pragma once

#include <QHash>
#include <QStringList>

namespace feedbench::convert {

/// A meta.yaml with its selectors and comments set aside, line for line, so that Jinja can parse it for all variants at
/// once. Lines count from 1.
struct BareTemplate {
    explicit BareTemplate(const QString& source);

    QString text; ///< A comment line is a lone `#`.
    QHash<int, QString> selectors;
    QHash<int, QString> comments; ///< Whole lines, and what stood beside a selector.
};

} // namespace feedbench::convert
