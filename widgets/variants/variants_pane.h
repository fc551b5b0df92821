#pragma once

#include "models/recipe/preview/variant_list_model.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QLabel;
class QTabWidget;

namespace feedbench {

class Banner;
class CodeEditor;
class FeedstockSession;
class LivePreview;
class PackagesView;
class VariantTable;
struct VariantOutcome;

/// The right-hand pane: every variant, and for the chosen one its packages and its rendered recipe.
class VariantsPane : public QWidget {
    Q_OBJECT

public:
    explicit VariantsPane(FeedstockSession* session, QWidget* parent = nullptr);

    /// Adds a tab beside Packages and Rendered.
    void addDetail(QWidget* view, const QString& title);
    /// A tab about all variants at once. It takes the room of their table too.
    void addOverview(QWidget* view, const QString& title);
    /// Puts a button beside the filter.
    void addTool(QAction* action);
    /// Scrolls the rendered text to what this line of the recipe file became.
    void followSource(int line);
    void setOutcomes(const QHash<QString, VariantOutcome>& outcomes);

signals:
    /// A line of the recipe file.
    void sourceLineChosen(int line);
    /// The user has scrolled the rendered text, and what this line of the recipe file became is at its top.
    void renderedScrolled(int sourceLine);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void markOutdated();
    void connectScrolling();
    void reportScrolling(int linesAbove);
    void fitList();
    void showPreview();
    void selectChosenRow();
    void showChosen();
    void showSolution();
    void showPackages();

    FeedstockSession* m_session;
    const LivePreview* m_preview;
    VariantListModel m_model;
    QSortFilterProxyModel m_filtered;
    int m_sourceTop = 1;
    bool m_isScrolling = false; ///< While one text moves the other, which must not move it back.
    Banner* m_banner;
    QWidget* m_tools;
    VariantTable* m_list;
    QLabel* m_solveStatus;
    QTabWidget* m_details;
    CodeEditor* m_rendered;
    PackagesView* m_packages;
};

} // namespace feedbench
