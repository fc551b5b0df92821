#pragma once

#include "models/text/text_file.h"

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
    /// Unlike isModified(), this is already true while textChanged() is being delivered.
    bool differsFromDisk() const { return m_disk != Disk::InStep || m_text != m_file.text(); }

    /// As one undo step.
    void applyEdits(QList<TextEdit> edits);
    /// As more of the last undo step.
    void amend(const TextEdit& edit);
    /// Throws InputError, and then both the text and the old file stay as they were.
    void save();
    /// Takes the disk's text as an undoable edit. Throws InputError.
    void reload();
    /// Looks at the file again: a clean document follows it, one with unsaved text reports the conflict.
    void checkDisk();

signals:
    void textChanged();
    void modifiedChanged();
    void diskChanged();

private:
    void followContent();
    void setDisk(Disk disk);

    QString m_path;
    TextFile m_file;
    QString m_text;
    QTextDocument* m_content;
    Disk m_disk = Disk::InStep;
};

} // namespace feedbench
