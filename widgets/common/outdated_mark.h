#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <chrono>
#include <functional>

class QLabel;

namespace feedbench {

/// Lies over a view whose results lag behind the text, and says so. It waits a moment first, so that a quick update
/// does not flicker. It takes no room and no clicks.
class OutdatedMark : public QWidget {
    Q_OBJECT

public:
    /// Fades the whole `view`.
    OutdatedMark(QWidget* view, std::function<bool()> isOutdated);

    /// For a view of which only a part is outdated: names that part, and fades nothing.
    void limitTo(const QString& text);
    void setDelay(std::chrono::milliseconds delay) { m_delay = delay; }
    /// Call when the results may have become outdated. The mark then follows `isOutdated` until they are current.
    void watch();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void check();

    std::function<bool()> m_isOutdated;
    std::chrono::milliseconds m_delay{500};
    bool m_fades = true;
    QLabel* m_label;
    QTimer m_poll;
    QElapsedTimer m_age;
};

} // namespace feedbench
