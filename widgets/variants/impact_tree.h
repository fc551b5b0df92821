#pragma once

#include "models/recipe/impact/impact.h"

#include <QTreeWidget>

namespace feedbench {

/// The changes of an impact, each with what differs and where.
class ImpactTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ImpactTree(QWidget* parent = nullptr);

    void setImpact(const Impact& impact);

signals:
    void variantChosen(const QString& label);
    /// A line of the recipe file.
    void sourceLineChosen(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addChange(const Change& change);
    void addPlaces(QTreeWidgetItem* item);
    void copySelection() const;

    Impact m_impact;
};

} // namespace feedbench
