#pragma once

#include <QWidget>

class QLabel;

namespace feedbench {

class CodeEditor;
class Document;

/// A second editor of an open document, beside the tabs. It hides while it has none.
class SplitView : public QWidget {
    Q_OBJECT

public:
    SplitView();

    /// Null closes the view, as does closing the document.
    void setDocument(Document* document, int line = 1);
    /// The document, while its editor here has the focus.
    Document* focusedDocument() const;

signals:
    void shownChanged(bool isShown);

private:
    QLabel* m_title;
    Document* m_document = nullptr;
    CodeEditor* m_editor = nullptr;
};

} // namespace feedbench
