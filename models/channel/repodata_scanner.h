#pragma once

#include "models/channel/wire.h"

#include <QHash>
#include <QStringList>

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace feedbench {

/// Where the records of one package name stand in a repodata file.
struct NameEntry {
    /// Whole members of `packages` or `packages.conda`, with the commas between them.
    struct Span {
        qint64 start = 0;
        qint64 end = 0;
        bool isConda = false;

        FEEDBENCH_FIELDS(start, end, isConda)
    };

    QList<Span> spans;
    QStringList needs; ///< The names that any of its records depends on.
    QStringList versions;

    FEEDBENCH_FIELDS(spans, needs, versions)
};

/// Indexes repodata.json or run_exports.json in one pass, without holding it, so that a solve can load only the names
/// that it reaches. It checks the nesting; the records are checked when they are loaded.
class RepodataScanner {
public:
    void feed(QByteArrayView block);

    /// Whether exactly one whole object has come.
    bool isWhole() const { return m_hasEnded && !m_isMalformed; }
    bool isMalformed() const { return m_isMalformed; }
    /// The value of `base_url` in `info`.
    QString baseUrl() const;
    /// Each NameEntry is packed, since few of them are ever needed.
    QHash<QString, QByteArray> entries() const;

private:
    struct Gathered {
        QList<NameEntry::Span> spans;
        std::unordered_set<std::string> needs;
        std::unordered_set<std::string> versions;
    };

    void takeMark(char mark, qint64 position);
    void takeText();
    void startRecord();
    bool isInPackages() const { return m_keys[1] == "packages" || m_keys[1] == "packages.conda"; }

    std::unordered_map<std::string, Gathered> m_names;
    Gathered* m_current = nullptr;     ///< Of the record that is open.
    Gathered* m_previous = nullptr;    ///< Of the one before, in the same section.
    std::array<std::string, 4> m_keys; ///< By depth.
    std::string m_text;
    std::string m_baseUrl;
    qint64 m_offset = 0;
    qint64 m_textStart = 0;
    qint64 m_recordStart = 0;
    qint64 m_depth = 0;
    char m_lastMark = 0;
    bool m_isInText = false;
    bool m_isEscaped = false;
    bool m_hasEnded = false;
    bool m_isMalformed = false;
};

} // namespace feedbench
