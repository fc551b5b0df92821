#pragma once

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace feedbench {

/// A pop-up that picks one of many entries by a few of its letters.
class Picker : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        QString text;   ///< Letters count most after the last "/" or step.
        QString detail; ///< Stands at the right.
        bool isEnabled = true;
        QString outlineText; ///< Shown in place of `text` until something is typed.
    };

    /// Joins the steps of a path through menus or sections.
    static QString joinSteps(const QStringList& steps);

    /// Shows itself at the top of `window`, and deletes itself when it closes.
    Picker(const QString& placeholder, const QString& listName, QWidget* window);

    /// `current` is selected until something is typed.
    void setEntries(const QList<Entry>& entries, qsizetype current = 0);

signals:
    /// Comes once the pop-up has closed and the focus is back.
    void picked(qsizetype index);

protected:
    QString typed() const;
    /// The part of what is typed that entries must match.
    virtual QString query() const { return typed().trimmed(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();
    void step(int rows);
    void pick();

    QList<Entry> m_entries;
    qsizetype m_current = 0;
    QLineEdit* m_query;
    QListWidget* m_list;
};

} // namespace feedbench
