#include "app/window/notices.h"

#include "models/core/input_error.h"
#include "widgets/common/layouts.h"

namespace feedbench {

Notices::Notices(QWidget* parent) : QWidget(parent), m_banner(new Banner), m_resources(new Banner)
{
    m_banner->setObjectName("windowBanner");
    m_resources->setObjectName("resourceBanner");
    setLayout(column({m_banner, m_resources}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Notices::showMessage(Severity severity, const QString& text, const QList<Banner::Choice>& choices, Topic topic)
{
    m_topic = topic;
    m_banner->showMessage(severity, text, choices);
}

void Notices::showSuccess(const QString& text, const QList<Banner::Choice>& choices, Topic topic)
{
    m_topic = topic;
    m_banner->showSuccess(text, choices);
}

void Notices::reportingErrors(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        showError(error.message());
    }
}

bool Notices::addToSuccess(const QString& text, const QList<Banner::Choice>& choices)
{
    if (m_topic != Topic::Built || !hasMessage())
        return false;
    m_banner->append(text, choices);
    return true;
}

void Notices::addWarning(const QString& text)
{
    const QString before = hasMessage() ? m_banner->text() : QString();
    if (!before.contains(text))
        showMessage(Severity::Warning, (before + ' ' + text).trimmed());
}

Banner* Notices::bannerForNews()
{
    m_topic = Topic::News;
    return m_banner;
}

void Notices::withdraw(Topic topic)
{
    if (m_topic == topic)
        clear();
}

void Notices::showResourceWarning(const QString& text)
{
    m_resources->showMessage(Severity::Warning, text);
}

} // namespace feedbench
