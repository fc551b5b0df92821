#pragma once

#include "models/core/text_edit.h"

#include <QStringList>

namespace feedbench {

/// Tells a package's version in a source's URL or path from other numbers that are spelled alike.
class VersionInUrl {
public:
    /// `names` are the package's.
    VersionInUrl(const QString& url, const QString& version, const QStringList& names);

    /// Whether the version stands anywhere after the host's name.
    bool isSpelled() const { return !m_mentions.isEmpty(); }
    /// Whether it follows the package's name, as in `demo-1.2.tar.gz` or `demo/archive/v1.2.zip`.
    bool followsName() const;
    /// The URL up to the first place of the version. The sources of one project share it.
    QString stem() const { return m_stem; }

    /// Where it means the package's version, given that the source is the package's own.
    QList<TextRange> ownPlaces() const;
    bool hasOtherPlaces() const { return ownPlaces().size() < m_mentions.size(); }

private:
    struct Mention {
        TextRange range;
        QString word; ///< The one before it, in lower case.
        bool followsName = false;
        bool startsSegment = false;
        bool isInFileName = false;
    };

    QList<Mention> m_mentions;
    QString m_stem;
    bool m_isDotted;
};

} // namespace feedbench
