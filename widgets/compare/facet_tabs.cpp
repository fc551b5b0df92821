#include "widgets/compare/facet_tabs.h"

#include "models/compare/package_diff_model.h"
#include "widgets/compare/archive_diff_view.h"
#include "widgets/compare/diff_table_view.h"
#include "widgets/compare/package_diff_table.h"

#include <QCoreApplication>

namespace feedbench {

FacetTabs::FacetTabs(QWidget* parent) : QTabWidget(parent)
{
    setAccessibleName(tr("Kinds of difference"));
    setDocumentMode(true);
}

void FacetTabs::setComparison(const Comparison& comparison)
{
    m_facets.clear();
    while (count() > 0)
        delete widget(0);
    for (const QString& environment : comparison.environments)
        addPackages(environment, comparison.packagesOf(environment));
    if (comparison.archives)
        addArchives(*comparison.archives);
    for (const DiffTable& table : otherTables(comparison))
        addTable(table);
}

void FacetTabs::setFilter(const QString& filter, bool showUnchanged)
{
    QList<int> filled;
    for (int index = 0; index < m_facets.size(); ++index) {
        const qsizetype rows = m_facets[index].filter(filter, showUnchanged);
        setTabText(index, tr("%1 (%2)").arg(m_facets[index].title).arg(rows));
        if (rows > 0)
            filled.append(index);
    }
    m_hasRows = !filled.isEmpty();
    if (m_hasRows && !filled.contains(currentIndex()))
        setCurrentIndex(filled.first());
}

void FacetTabs::addFacet(QWidget* page, const Facet& facet)
{
    addTab(page, facet.title);
    m_facets.append(facet);
}

void FacetTabs::addPackages(const QString& environment, const QList<PackageChange>& changes)
{
    auto* table = new PackageDiffTable;
    table->diffModel()->setChanges(changes);
    addFacet(table, {environment.isEmpty() ? tr("Packages")
                                           : tr("Packages in %1").arg(QString(environment).replace(u'&', "&&")),
                     [model = table->diffModel()](const QString& filter, bool showUnchanged) {
                         model->setFilter(filter, showUnchanged);
                         return model->rowCount();
                     }});
}

void FacetTabs::addArchives(const ArchiveDiff& diff)
{
    auto* view = new ArchiveDiffView;
    view->setDiff(diff);
    const qsizetype rows =
        std::ranges::count_if(archiveDiffRows(diff), [](const QStringList& row) { return row.size() > 1; });
    // The count is of all differences: the view's own rows also hold the folders and packages above them.
    addFacet(view, {tr("Built packages"), [view, rows](const QString& filter, bool) {
                        view->setFilter(filter);
                        return rows;
                    }});
}

void FacetTabs::addTable(const DiffTable& table)
{
    auto* view = new DiffTableView(table);
    addFacet(view, {QCoreApplication::translate("DiffTable", qUtf8Printable(table.title)),
                    [view](const QString& filter, bool) {
                        view->setFilter(filter);
                        return view->rowCount();
                    }});
}

} // namespace feedbench
