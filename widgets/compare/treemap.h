#pragma once

#include "models/compare/archive_sizes.h"

#include <QWidget>

namespace feedbench {

/// Changes in size as tiles, each with an area in proportion to its change.
class Treemap : public QWidget {
    Q_OBJECT

public:
    explicit Treemap(QWidget* parent = nullptr);

    /// Largest first, with paths as they are to be shown.
    void setEntries(const QList<SizeChange>& entries);
    void setCurrent(int index);
    /// Empty for an entry without a tile.
    QRectF tile(int index) const { return m_tiles.value(index); }

signals:
    void clicked(int index);
    void activated(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void layOut();
    int indexAt(QPointF point) const;
    void paintTile(QPainter& painter, int index) const;

    QList<SizeChange> m_entries;
    QList<QRectF> m_tiles;
    int m_current = -1;
};

} // namespace feedbench
