#pragma once

#include "models/recipe/preview/output_graph.h"

#include <QPainterPath>
#include <QWidget>

class QPushButton;

namespace feedbench {

/// Draws outputs in layers. Each is a real button, so the keyboard and screen readers reach it.
class OutputGraphCanvas : public QWidget {
    Q_OBJECT

public:
    OutputGraphCanvas();

    void setGraph(const OutputGraph& graph);
    const OutputGraph& graph() const { return m_graph; }

    /// Such as "host, run, exact".
    static QString words(const OutputGraph::Edge& edge);
    /// A short piece of an edge, for a legend.
    static QWidget* sample(const OutputGraph::Edge& edge);

signals:
    /// The mouse or the focus has reached a node.
    void nodeEntered(qsizetype node);
    void nodeChosen(qsizetype node);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void route(const QList<QRectF>& boxes);
    void moveFocus(qsizetype node, int key);

    OutputGraph m_graph;
    GraphLayers m_layers;
    QList<QPushButton*> m_buttons;
    QList<QPainterPath> m_paths; ///< One for each edge.
    qsizetype m_marked = -1;     ///< The node whose edges stand out.
};

} // namespace feedbench
