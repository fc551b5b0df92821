#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/preview/variant_matrix.h"
#include "widgets/common/theme.h"
#include "widgets/variants/variant_outcome.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace feedbench {

class Banner;
class DecoratedMatrixModel;

/// Every variant by every output, with the file names that they will have.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    explicit MatrixView(QWidget* parent = nullptr);

    /// `variants` are what `request` renders or, if `isStale`, what an earlier text did.
    void showVariants(const QList<RenderedVariant>& variants, const RenderRequest& request, bool isStale);
    /// Moves to the variant's row, without reporting it as chosen.
    void markVariant(const QString& label);
    /// By config, or by label for a variant without one.
    void setOutcomes(const QHash<QString, VariantOutcome>& outcomes);
    void focusFilter();
    /// Whether the table has yet to show the last variants that it was given.
    bool isUpdating() const { return m_job.isRunning(); }

signals:
    /// It has come into sight, and may have missed changes.
    void shown();
    void variantChosen(const QString& label);
    /// The user wants the variants of the selected cells built.
    void buildRequested(const QStringList& labels);
    /// A line of the recipe file, or 0 where the cell has none.
    void sourceLineChosen(int line);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void applyFilter();
    void fitCells();
    void describeCurrent();

    Renderer m_renderer;
    LatestJob m_job;
    VariantMatrix m_matrix;
    QString m_markedLabel;
    DecoratedMatrixModel* m_model;
    QLineEdit* m_filter;
    QLabel* m_count;
    Banner* m_banner;
    QTableView* m_table;
    QLabel* m_current;
};

} // namespace feedbench
