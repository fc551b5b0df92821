#pragma once

#include <QWidget>

class QTextBrowser;

namespace feedbench {

/// The manual, as it is built into the program, and the glossary.
class ManualView : public QWidget {
    Q_OBJECT

public:
    ManualView();

    void showContents();
    void showGlossary();

private:
    QTextBrowser* m_page;
};

} // namespace feedbench
