#include "widgets/editor/document.h"

#include "models/core/chosen_encoding.h"
#include "models/core/file_set.h"
#include "models/core/input_error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QPlainTextDocumentLayout>
#include <QTextCursor>

namespace feedbench {

Document::Document(const QString& path, bool mayBeNew)
    : m_path(normalPath(path)), m_file(mayBeNew && !QFileInfo::exists(path) ? TextFile() : TextFile::read(path)),
      m_text(m_file.text()), m_content(new QTextDocument(this))
{
    m_content->setDocumentLayout(new QPlainTextDocumentLayout(m_content));
    m_content->setPlainText(withStandIns(m_text));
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

QString Document::baseChecksum() const
{
    if (m_baseIsUnknown)
        return {};
    return QString::fromLatin1(QCryptographicHash::hash(m_file.text().toUtf8(), QCryptographicHash::Sha256).toHex());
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
        cursor.insertText(withStandIns(edit.replacement));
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
    QDir().mkpath(QFileInfo(m_path).path());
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

void Document::recover(const QString& text, const QString& base)
{
    m_baseIsUnknown = base != baseChecksum() && text != m_text;
    applyEdits({smallestEdit(m_text, text)});
    checkDisk();
}

void Document::setEncoding(const QString& name)
{
    checkDisk();
    if (m_disk != Disk::InStep)
        return;
    chooseEncoding(name, m_path);
    const bool wasModified = isModified();
    const QStringList oldLines = m_file.text().split(u'\n');
    m_file = TextFile::read(m_path);

    const QStringList newLines = m_file.text().split(u'\n');
    QHash<QString, QStringList> reread;
    for (qsizetype line = 0; line < std::min(oldLines.size(), newLines.size()); ++line)
        reread[oldLines[line]].append(newLines[line]);
    QStringList lines = m_text.split(u'\n');
    for (QString& line : lines) {
        if (QStringList& readings = reread[line]; !readings.isEmpty())
            line = readings.takeFirst();
    }
    applyEdits({smallestEdit(m_text, wasModified ? lines.join(u'\n') : m_file.text())});
    m_content->setModified(wasModified);
    emit diskChanged();
}

void Document::checkDisk()
{
    const qint64 invalidBefore = invalidLine();
    try {
        TextFile current = TextFile::read(m_path);
        const bool isEdited = isModified() && m_text != m_file.text() && m_text != current.text();
        if (isEdited && (m_baseIsUnknown || current.text() != m_file.text())) {
            if (std::exchange(m_textOnDisk, current.text()) != current.text() && m_disk == Disk::Changed)
                emit diskChanged();
            setDisk(Disk::Changed);
        } else if (current.text() == m_file.text()) {
            m_file = std::move(current); // Its line ends may have changed.
            setDisk(Disk::InStep);
        } else {
            reload();
        }
    } catch (const InputError&) {
        const bool isNew = m_file.text().isEmpty() && !m_baseIsUnknown && !QFileInfo::exists(m_path);
        if (!isNew)
            setDisk(Disk::Gone);
    }
    if (invalidLine() != invalidBefore)
        emit diskChanged();
}

QString Document::withStandIns(QString text)
{
    // A carriage return, a paragraph separator and QTextDocument's two marks for frames, each with its symbol.
    static constexpr std::pair<char16_t, char16_t> breaks[]{
        {u'\r', u'\u240D'}, {u'\u2029', u'\u204B'}, {0xFDD0, u'\u2402'}, {0xFDD1, u'\u2403'}};
    for (auto [character, symbol] : breaks) {
        if (!text.contains(character))
            continue;
        if (!m_standIns.contains(character)) {
            while (text.contains(symbol) || m_text.contains(symbol) || m_standIns.values().contains(symbol))
                ++symbol;
            m_standIns.insert(character, symbol);
        }
        text.replace(character, m_standIns[character]);
    }
    return text;
}

void Document::followContent()
{
    // toPlainText() would turn no-break spaces into spaces.
    QString text = m_content->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    for (const auto& [character, symbol] : m_standIns.asKeyValueRange())
        text.replace(symbol, character);
    // Highlighting counts as a change of contents too.
    if (text == m_text)
        return;
    m_text = text;
    emit textChanged();
}

void Document::setDisk(Disk disk)
{
    m_baseIsUnknown = m_baseIsUnknown && disk != Disk::InStep;
    if (std::exchange(m_disk, disk) != disk)
        emit diskChanged();
}

} // namespace feedbench
