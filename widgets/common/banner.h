#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace feedbench {

/// A message beside the content that it is about, in place of a dialog. Hidden until it has one.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    struct Choice {
        QString label;
        std::function<void()> act;
    };

    /// The text is plain. Taking a choice hides the banner.
    void showMessage(Severity severity, const QString& text, const QList<Choice>& choices = {});
    void showError(const QString& text) { showMessage(Severity::Error, text); }
    void showSuccess(const QString& text, const QList<Choice>& choices = {});
    /// Adds a line and its choices to the message.
    void append(const QString& text, const QList<Choice>& choices);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addChoices(const QList<Choice>& choices);
    void present(const QIcon& icon, theme::Tone tone, const QString& text, const QList<Choice>& choices);

    QIcon m_icon;
    theme::Tone m_tone = theme::Tone::Error;
    QLabel* m_text;
    QHBoxLayout* m_choices;
};

} // namespace feedbench
