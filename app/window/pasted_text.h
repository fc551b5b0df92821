#pragma once

#include <QLockFile>
#include <QObject>
#include <QTemporaryDir>

namespace feedbench {

/// Pasted text as a file that only the user can read. The file goes with this object.
class PastedText : public QObject {
public:
    /// Throws InputError.
    explicit PastedText(const QString& text, const QString& fileName);

    const QString& path() const { return m_path; }

    static bool holds(const QString& path);
    /// Removes what windows that did not end in order left behind.
    static void removeLeftovers();

private:
    QTemporaryDir m_folder;
    QLockFile m_lock;
    QString m_path;
};

} // namespace feedbench
