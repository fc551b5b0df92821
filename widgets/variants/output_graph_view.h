#pragma once

#include "models/recipe/preview/output_graph.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QScrollArea;

namespace feedbench {

class Banner;
class OutputGraphCanvas;
class VariantBox;

/// The tab that shows how the chosen variant's outputs depend on each other.
class OutputGraphView : public QWidget {
    Q_OBJECT

public:
    OutputGraphView();

    void showVariant(const QList<RenderedVariant>& variants, const RenderedVariant* current, bool isStale);
    void focusFirstOutput();

signals:
    void variantChosen(const QString& label);
    void sourceLineChosen(int line);

private:
    void draw();
    void describe(qsizetype node);

    OutputGraph m_graph;
    qsizetype m_described = -1;
    bool m_hasChosenDetail = false; ///< Until the user has, the number of edges decides.
    VariantBox* m_variant;
    QCheckBox* m_showsImplied;
    Banner* m_banner;
    QScrollArea* m_scroll;
    OutputGraphCanvas* m_canvas;
    QLabel* m_details;
};

} // namespace feedbench
