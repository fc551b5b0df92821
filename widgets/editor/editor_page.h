#pragma once

#include "models/core/latest_job.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace feedbench {

class Breadcrumb;
class CodeEditor;
class DiskNotice;
class Document;
class FindBar;
class Folding;

/// One editor tab: a document's text, with its outline, its folds, its find bar, its messages and its change marks.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    /// `twin` is a page that shows the document already.
    explicit EditorPage(Document* document, const EditorPage* twin = nullptr);

    Document* document() const { return m_document; }
    CodeEditor* editor() const { return m_editor; }
    FindBar* findBar() const { return m_findBar; }
    Breadcrumb* breadcrumb() const { return m_breadcrumb; }
    Folding* folding() const { return m_folding; }

    /// On failure, says why in the banner and returns false.
    bool save();
    /// Reads the file's committed text again, for the change marks.
    void refreshCommittedText();

signals:
    void closeRequested();

private:
    void markChanges();

    Document* m_document;
    DiskNotice* m_notice;
    CodeEditor* m_editor;
    FindBar* m_findBar;
    Breadcrumb* m_breadcrumb;
    Folding* m_folding;
    std::optional<QString> m_committedText;
    LatestJob m_readCommitted;
    LatestJob m_diff;
    QTimer m_diffDelay;
};

} // namespace feedbench
