#include "widgets/editor/document.h"

#include "models/text/file_set.h"
#include "models/text/input_error.h"

#include <QFileInfo>
#include <QPlainTextDocumentLayout>
#include <QTextCursor>

namespace feedbench {
namespace {

// QTextDocument would turn a stray carriage return into a line break, so its symbol stands in for it.
constexpr char16_t carriageReturnSymbol = u'\u240D';

QString shown(QString text)
{
    return text.replace(u'\r', carriageReturnSymbol);
}

} // namespace

Document::Document(const QString& path, bool mayBeNew)
    : m_path(normalPath(path)), m_file(mayBeNew && !QFileInfo::exists(path) ? TextFile() : TextFile::read(path)),
      m_text(m_file.text()), m_content(new QTextDocument(this))
{
    m_content->setDocumentLayout(new QPlainTextDocumentLayout(m_content));
    m_content->setPlainText(shown(m_text));
    m_content->setModified(false);
    connect(m_content, &QTextDocument::contentsChanged, this, &Document::followContent);
    connect(m_content, &QTextDocument::modificationChanged, this, &Document::modifiedChanged);
}

QString Document::name() const
{
    return QFileInfo(m_path).fileName();
}

bool Document::isModified() const
{
    return m_content->isModified();
}

void Document::applyEdits(QList<TextEdit> edits)
{
    // Back to front, so that each edit leaves the positions of those still to come alone.
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.range.start; });
    std::ranges::reverse(edits);
    QTextCursor cursor(m_content);
    cursor.beginEditBlock();
    for (const TextEdit& edit : edits) {
        cursor.setPosition(static_cast<int>(edit.range.start));
        cursor.setPosition(static_cast<int>(edit.range.end), QTextCursor::KeepAnchor);
        cursor.insertText(shown(edit.replacement));
    }
    cursor.endEditBlock();
}

void Document::amend(const TextEdit& edit)
{
    QTextCursor cursor(m_content);
    cursor.joinPreviousEditBlock();
    applyEdits({edit});
    cursor.endEditBlock();
}

void Document::save()
{
    const QByteArray bytes = m_file.encode(m_text);
    TextFile saved = TextFile::decode(bytes, m_path);
    writeAtomically(m_path, bytes);
    m_file = std::move(saved);
    m_content->setModified(false);
    setDisk(Disk::InStep);
}

void Document::reload()
{
    m_file = TextFile::read(m_path);
    applyEdits({smallestEdit(m_text, m_file.text())});
    m_content->setModified(false);
    setDisk(Disk::InStep);
}

void Document::checkDisk()
{
    try {
        TextFile current = TextFile::read(m_path);
        if (current.text() == m_file.text()) {
            m_file = std::move(current); // Its line ends may have changed.
            if (m_disk == Disk::Gone && m_text == m_file.text())
                m_content->setModified(false);
            setDisk(Disk::InStep);
        } else if (isModified() && m_text != m_file.text() && m_text != current.text()) {
            setDisk(Disk::Changed);
        } else {
            reload();
        }
    } catch (const InputError&) {
        if (m_file.text().isEmpty())
            return;
        m_content->setModified(true); // This is the only copy now.
        setDisk(Disk::Gone);
    }
}

void Document::followContent()
{
    // toPlainText() would turn no-break spaces into spaces.
    QString text = m_content->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (m_file.text().contains(u'\r'))
        text.replace(carriageReturnSymbol, u'\r');
    // Highlighting counts as a change of contents too.
    if (text == m_text)
        return;
    m_text = text;
    emit textChanged();
}

void Document::setDisk(Disk disk)
{
    if (std::exchange(m_disk, disk) != disk)
        emit diskChanged();
}

} // namespace feedbench
