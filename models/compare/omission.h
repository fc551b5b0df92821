#pragma once

#include <QStringList>

class QJsonArray;

namespace feedbench {

/// Something that a side holds and that a comparison does not cover.
struct Omission {
    enum class Kind {
        Environments,
        Lists,
        Lines,
        InvalidBytes,
        References,
        Fields,
        Settings,
        Packages,
        Conditional,
        Ranges,
        Labels,
        Facets,
        Variables,
        ShellState,
        Folders,
        Recipe,
        LogText,
        Files,
        FailedVariants,
        UnusedKeys,
        BuildTimes,
    };
    enum class Owner { Before, After, Both };

    Kind kind = Kind::Facets;
    Owner owner = Owner::Both;
    QStringList names;
};

/// What a comparison left out, with one entry for each kind and owner.
class Omissions {
public:
    /// Does nothing without names.
    void add(Omission::Kind kind, Omission::Owner owner, const QStringList& names);
    void add(const Omissions& others);
    const QList<Omission>& all() const { return m_all; }
    bool isEmpty() const { return m_all.isEmpty(); }

private:
    QList<Omission> m_all;
};

/// One sentence, with the first of its names. `quote` marks up the user's text.
QString describeOmission(const Omission& omission, QString (*quote)(const QString&) = nullptr);

/// The `not_compared` of `feedbench diff --json`, with all names.
QJsonArray omissionsJson(const Omissions& omissions);

} // namespace feedbench
