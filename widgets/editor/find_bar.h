#pragma once

#include <QRegularExpression>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace feedbench {

class CodeEditor;
class SearchOptions;

/// Find and replace, below an editor.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor* editor);

    /// Shows the bar, starting from the editor's selection.
    void open(bool withReplace);
    void findNext() { step(Direction::Forward); }
    void findPrevious() { step(Direction::Backward); }
    void replaceOne();
    void replaceAll();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Direction { Here, Forward, Backward };

    QRegularExpression pattern() const;
    QList<QRegularExpressionMatch> matches() const;
    QString replacementFor(const QRegularExpressionMatch& match) const;
    QTextCursor cursorOn(const QRegularExpressionMatch& match) const;
    void step(Direction direction);
    void showMatches();
    void mark(const QList<QRegularExpressionMatch>& all);
    void dismiss();

    CodeEditor* m_editor;
    QLineEdit* m_find;
    QLineEdit* m_replace;
    QWidget* m_replaceRow;
    QLabel* m_count;
    SearchOptions* m_options;
};

} // namespace feedbench
