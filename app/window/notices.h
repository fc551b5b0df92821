#pragma once

#include "widgets/common/banner.h"

namespace feedbench {

/// Owns the banners across the top of the window. A message has a topic, so that its sender can take it back without
/// taking down a later one.
class Notices : public QWidget {
    Q_OBJECT

public:
    enum class Topic { News, Built, AppliedFix, Forecast, Closing };

    explicit Notices(QWidget* parent = nullptr);

    void showMessage(Severity severity, const QString& text, const QList<Banner::Choice>& choices = {},
                     Topic topic = Topic::News);
    void showError(const QString& text) { showMessage(Severity::Error, text); }
    void showSuccess(const QString& text, const QList<Banner::Choice>& choices = {}, Topic topic = Topic::News);
    /// Shows the InputError that `work` may throw.
    void reportingErrors(const std::function<void()>& work);
    /// Joins the news of a successful build, if that is on show.
    bool addToSuccess(const QString& text, const QList<Banner::Choice>& choices);
    /// Goes after whatever is on show.
    void addWarning(const QString& text);
    /// For a sender that writes either here or to the banner of its own view.
    Banner* bannerForNews();
    bool hasMessage() const { return !m_banner->isHidden(); }
    void withdraw(Topic topic);
    void clear() { m_banner->hide(); }

    /// In a second banner, so that it takes away no question that waits in the first.
    void showResourceWarning(const QString& text);
    void withdrawResourceWarning() { m_resources->hide(); }

private:
    Banner* m_banner;
    Banner* m_resources;
    Topic m_topic = Topic::News;
};

} // namespace feedbench
