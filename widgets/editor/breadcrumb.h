#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/assist/structure.h"

#include <QTimer>
#include <QToolButton>

namespace feedbench {

class CodeEditor;
class Document;

/// Names the section, output or function that the cursor is in. A click opens the file's outline.
class Breadcrumb : public QToolButton {
    Q_OBJECT

public:
    Breadcrumb(const Document* document, CodeEditor* editor);

    /// For the names of outputs that Jinja spells.
    void setOutputs(const QList<RenderedOutput>& outputs);
    /// Pops up the outline, to go to one of its symbols.
    void showOutline();

    QSize minimumSizeHint() const override;

signals:
    void lineChosen(int line);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    qsizetype currentSymbol() const;
    void followCursor();

    const Document* m_document;
    CodeEditor* m_editor;
    QList<RenderedOutput> m_outputs;
    QList<assist::Symbol> m_symbols;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace feedbench
