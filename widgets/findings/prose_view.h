#pragma once

#include <QTextBrowser>

namespace feedbench {

/// Frameless rich text from which code is copied as it was written, whatever keeps it on one line.
class ProseView : public QTextBrowser {
public:
    explicit ProseView(QWidget* parent = nullptr);

    /// One that is as tall as its text, as a label is, but also wraps a word that is too long for it.
    static ProseView* paragraph(const QString& html);

    int heightForWidth(int width) const override;

protected:
    QMimeData* createMimeDataFromSelection() const override;
    void showEvent(QShowEvent* event) override;
};

} // namespace feedbench
