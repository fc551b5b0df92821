#pragma once

#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;

namespace feedbench {

/// How far the diagnosis of a log has come, with a button to stop it.
class ReadingStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReadingStrip(QWidget* parent = nullptr);

    /// Shows the strip. There is no percentage for a packed log, whose length is unknown.
    void showProgress(const QString& logName, std::optional<int> percent);

signals:
    void stopRequested();

private:
    QLabel* m_text;
    QProgressBar* m_bar;
};

} // namespace feedbench
