#pragma once

#include "models/recipe/assist/language.h"

#include <QHash>
#include <QStringList>

namespace feedbench::assist {

/// The fixed words of one language, from resources/vocabulary.
class Vocabulary {
public:
    struct Word {
        QString name;
        QString parameters; ///< Of a function, with their parentheses.
        /// What a key holds, or what a function's first argument is: names of key sets and value sets, or one of
        /// "packages", "outputs", "variant-keys", "files" and "script".
        QStringList holds;
        QString help;
    };

    static const Vocabulary& of(Language language);

    /// What the key at `path` holds; "root" for an empty path, and nothing for an unknown key.
    QStringList holdsAt(const QStringList& path) const;
    bool isKeySet(const QString& set) const { return m_keys.contains(set); }
    QList<Word> keys(const QString& set) const { return m_keys.value(set); }
    QList<Word> values(const QString& set) const { return m_values.value(set); }

private:
    explicit Vocabulary(const QStringList& files);
    static Vocabulary ofForgeSchema();

    QHash<QString, QList<Word>> m_keys;
    QHash<QString, QList<Word>> m_values;
};

} // namespace feedbench::assist
