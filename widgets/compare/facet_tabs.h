#pragma once

#include "models/compare/comparison.h"

#include <QTabWidget>

namespace feedbench {

/// One tab for each facet of a comparison, with the count of its rows.
class FacetTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit FacetTabs(QWidget* parent = nullptr);

    /// The rows show from the next setFilter() on.
    void setComparison(const Comparison& comparison);
    /// Leaves a tab without rows for the first that has some.
    void setFilter(const QString& filter, bool showUnchanged);
    bool hasRows() const { return m_hasRows; }

private:
    struct Facet {
        QString title;
        /// Applies the filter, and counts the rows that are left.
        std::function<qsizetype(const QString& filter, bool showUnchanged)> filter;
    };

    void addFacet(QWidget* page, const Facet& facet);
    void addPackages(const QString& environment, const QList<PackageChange>& changes);
    void addArchives(const ArchiveDiff& diff);
    void addTable(const DiffTable& table);

    QList<Facet> m_facets;
    bool m_hasRows = false;
};

} // namespace feedbench
