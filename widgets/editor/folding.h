#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/assist/structure.h"

#include <QTextCursor>
#include <QTimer>

namespace feedbench {

class CodeEditor;
class Document;

/// Hides blocks of an editor's lines. A fold opens when the cursor enters it or its text changes.
class Folding : public QObject {
    Q_OBJECT

public:
    /// `twin` is that of another editor of the document. Lines are hidden in both or neither, so they share the folds.
    Folding(const Document* document, CodeEditor* editor, const Folding* twin = nullptr);

    bool startsBlock(int line) const { return m_blocks.contains(line); }
    bool isFolded(int line) const;

    void toggle(int line);
    /// The innermost open block around the cursor.
    void foldAtCursor();
    void unfoldAtCursor();
    void foldAll();
    void unfoldAll();

private:
    struct Fold {
        QTextCursor range; ///< From the end of the first line, which stays, to the end of the last.
        QString text;      ///< Of `range` when it was folded.

        int firstLine() const;
        int lastLine() const;
    };

    void findBlocks();
    void followText();
    void followCursor();
    void close(const QList<int>& lines);
    bool open(const std::function<bool(const Fold&)>& which);
    void showLines();

    const Document* m_document;
    CodeEditor* m_editor;
    assist::Folds m_blocks;
    std::shared_ptr<QList<Fold>> m_sharedFolds;
    QList<Fold>& m_folds;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace feedbench
