#pragma once

#include <QHash>
#include <QLockFile>
#include <QStringList>

namespace feedbench {

struct UnsavedText {
    QString text;
    QString baseChecksum; ///< Of the file's text that the edits started from; empty where that is not known.

    bool operator==(const UnsavedText&) const = default;
};

/// Copies of unsaved text, which outlive a crash. Each running window has its own locked file in `folder`.
class RecoveryStore {
public:
    struct Leftovers {
        QHash<QString, UnsavedText> texts; ///< By the path of their file.
        QStringList setAside;              ///< Records that could not be read, under their new names.
    };

    explicit RecoveryStore(const QString& folder);

    /// Replaces this window's record; an empty set removes it. Throws InputError.
    void keep(const QHash<QString, UnsavedText>& texts) const;
    /// What windows that did not end in order left behind. It moves into this window's record. Throws InputError.
    Leftovers adoptLeftovers() const;

private:
    QString m_record;
    QLockFile m_lock;
};

} // namespace feedbench
