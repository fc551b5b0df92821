#pragma once

#include <QRegularExpression>
#include <QWidget>

namespace feedbench {

/// The buttons beside a search field: match case, and regular expression.
class SearchOptions : public QWidget {
    Q_OBJECT

public:
    explicit SearchOptions(const QString& regexTip = tr("Regular expression"));

    bool isRegex() const;
    QRegularExpression pattern(const QString& typed) const;

signals:
    void changed();

private:
    QAction* m_matchCase;
    QAction* m_useRegex;
};

} // namespace feedbench
