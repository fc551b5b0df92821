#pragma once

#include "models/core/text_file.h"

#include <QObject>

class QTextDocument;

namespace feedbench {

/// An open file: its text, its undo history, and how it stands against the disk.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Disk { InStep, Changed, Gone };

    /// Throws InputError. With `mayBeNew`, a file that does not exist yet starts empty.
    explicit Document(const QString& path, bool mayBeNew = false);

    const QString& path() const { return m_path; }
    QString name() const;
    QTextDocument* content() const { return m_content; }
    const QString& text() const { return m_text; }
    bool isModified() const;
    Disk disk() const { return m_disk; }
    /// Unlike isModified(), this is already true while textChanged() is being delivered. Text that nobody has edited
    /// does not stand in for a file that is gone.
    bool differsFromDisk() const { return m_disk == Disk::Changed || m_text != m_file.text(); }
    /// What another program has left in the file, while disk() is Changed.
    const QString& textOnDisk() const { return m_textOnDisk; }
    /// The first line with bytes that keep the file from being saved until its encoding is chosen, or 0.
    qint64 invalidLine() const { return m_file.invalidLine(); }
    /// Identifies the text that the unsaved edits started from; empty where that is not known.
    QString baseChecksum() const;

    /// As one undo step.
    void applyEdits(QList<TextEdit> edits);
    /// As more of the last undo step.
    void amend(const TextEdit& edit);
    /// Throws InputError, and then both the text and the old file stay as they were.
    void save();
    /// Takes the disk's text as an undoable edit. Throws InputError.
    void reload();
    /// Brings back unsaved text as an undoable edit. It is in conflict unless the file still has `baseChecksum`.
    void recover(const QString& text, const QString& baseChecksum);
    /// Reads the file in this encoding from now on, and keeps the lines that were edited. Throws InputError.
    void setEncoding(const QString& name);
    /// Looks at the file again: a clean document follows it, one with unsaved text reports the conflict.
    void checkDisk();

signals:
    void textChanged();
    void modifiedChanged();
    void diskChanged();

private:
    QString withStandIns(QString text);
    void followContent();
    void setDisk(Disk disk);

    QString m_path;
    TextFile m_file;
    QString m_text;
    QTextDocument* m_content;
    Disk m_disk = Disk::InStep;
    QString m_textOnDisk;
    bool m_baseIsUnknown = false;
    QHash<QChar, QChar> m_standIns; ///< What the editor shows for each character that it would take as a line break.
};

} // namespace feedbench
