#pragma once

#include "models/core/finding.h"
#include "models/core/latest_job.h"
#include "widgets/common/reading_page.h"

#include <QBoxLayout>

namespace feedbench {

class JobStrip;

/// A page to read that a background job makes: with its progress, its failure in words, and Refresh.
class ReportView : public QWidget {
    Q_OBJECT

public:
    virtual void refresh() = 0;

protected:
    explicit ReportView(QWidget* parent);

    void changeEvent(QEvent* event) override;
    /// Shows the result, where there is one.
    virtual void layOut() = 0;

    LatestJob& job() { return m_job; }
    JobStrip* strip() const { return m_strip; }
    void addControl(QWidget* control);
    /// Replaces the page with one that has only these two lines. Both may hold `code`.
    QVBoxLayout* beginPage(const QString& subject, const QString& headline);
    static QWidget* prose(const QString& text, const QColor& color = {});
    /// Folded behind its title.
    static void addDetails(QVBoxLayout* page, const QString& title, const QString& html, bool isOpen = false);
    static QString linesHtml(const QStringList& lines);
    static void addFindings(QVBoxLayout* page, const QList<Finding>& findings);

private:
    LatestJob m_job;
    JobStrip* m_strip;
    QHBoxLayout* m_controls;
    ReadingPage* m_page;
};

} // namespace feedbench
