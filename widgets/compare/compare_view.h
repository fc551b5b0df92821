#pragma once

#include "models/compare/comparison.h"
#include "widgets/compare/side_picker.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QStackedLayout;

namespace feedbench {

class Banner;
class FacetTabs;
class LatestJob;

/// Two sides and what differs between them, as a central tab.
class CompareView : public QWidget {
    Q_OBJECT

public:
    explicit CompareView(QWidget* parent = nullptr);

    /// As `feedbench diff` takes them; either may be empty, for the user to fill.
    void setSides(const QString& before, const QString& after);
    void setSources(const SideSource& before, const SideSource& after);
    /// Asked whenever the menu of a side opens.
    void setOffers(const SideOffers& offers);
    /// Where typed paths start.
    void setFolder(const QString& folder);
    const SideSource& before() const;
    const SideSource& after() const;
    /// Nothing while a side is missing, unreadable or being read.
    const std::optional<Comparison>& comparison() const { return m_comparison; }

signals:
    /// Reading has ended, with a comparison or without.
    void compared();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Result;

    QWidget* createSidesStrip();
    QWidget* createFilterStrip();
    static Result read(const SideSource& before, const SideSource& after, ShownValues shown,
                       const Cancellation& cancellation);
    void reload();
    void showResult(const Result& result);
    void applyFilter();
    QString summaryText() const;
    QString emptyText() const;

    SidePicker* m_before;
    SidePicker* m_after;
    Banner* m_banner;
    QLabel* m_conclusions;
    QLineEdit* m_filter;
    QCheckBox* m_showUnchanged;
    QCheckBox* m_showValues;
    Banner* m_omissions;
    QLabel* m_summary;
    QLabel* m_empty;
    FacetTabs* m_facets;
    QStackedLayout* m_pages;
    QWidget* m_filterStrip;
    LatestJob* m_job;
    std::optional<Comparison> m_comparison;
};

} // namespace feedbench
