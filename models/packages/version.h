#pragma once

#include <QList>
#include <QString>

#include <compare>
#include <optional>

namespace feedbench {

/// A version in conda's order: 1.1dev1 < 1.1a1 < 1.1rc1 < 1.1 == 1.1.0 < 1.1.post1 < 1!0.1.
class Version {
public:
    /// Nothing for text that conda refuses.
    static std::optional<Version> parse(const QString& text);

    std::weak_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }
    /// As `prefix.*` matches: 1.2.3 starts with 1.2, and 1.20 does not.
    bool startsWith(const Version& prefix) const;

private:
    /// A run of digits or of letters. The default is the 0 that pads the shorter of two versions.
    struct Atom {
        enum Rank { Wildcard, Dev, Word, Number, Post };

        Rank rank = Number;
        qsizetype digits = 0; ///< Without leading zeros, so that numbers of any length compare as text.
        QString text;

        bool operator==(const Atom&) const = default;
        std::weak_ordering operator<=>(const Atom& other) const;
    };
    using Segment = QList<Atom>;
    using Segments = QList<Segment>;

    static Segment atomsOf(const QString& text);
    static std::optional<Segments> segmentsOf(const QString& text);
    static std::weak_ordering compare(const Segments& left, const Segments& right);

    Segments m_release; ///< The epoch comes first.
    Segments m_local;
};

/// Orders any two texts: as versions where conda takes both, else as text.
std::weak_ordering compareVersions(const QString& left, const QString& right);

} // namespace feedbench
