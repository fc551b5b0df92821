#pragma once

#include "models/core/finding.h"

#include <QCoreApplication>

namespace feedbench {

struct VariantCases;

/// Why a variant key matters to one variant, or that it does not.
struct KeyReason {
    enum class Origin { File, Default, Override };

    QString key;
    QStringList values;
    QStringList usedBy;   ///< Names of outputs; empty for a key that does not count.
    QStringList hashedBy; ///< Those whose hash it enters.
    Location countsAt;    ///< Without a file where the build tool counts the key by itself.
    Origin origin = Origin::Default;
    Location valueAt;
    QStringList zippedWith;
    Location zipAt;

    struct Statement {
        QString text;
        Location location; ///< Where it leads, if anywhere.
    };
    /// The reason in words, with paths from the folder `root`.
    QList<Statement> statements(const QString& root) const;

    bool operator==(const KeyReason&) const = default;

    Q_DECLARE_TR_FUNCTIONS(KeyReason)
};

/// The keys that count, then those that the feedstock's own files set in vain. `keyLines` are a recipe.yaml's.
QList<KeyReason> findKeyReasons(const VariantCases& origin, const QHash<QString, int>& keyLines);

} // namespace feedbench
