#pragma once

#include "models/core/finding.h"

#include <QAbstractListModel>

namespace feedbench {

class FindingListModel : public QAbstractListModel {
public:
    enum Role { SeverityRole = Qt::UserRole, PlaceRole };

    using QAbstractListModel::QAbstractListModel;

    const QList<Finding>& findings() const { return m_findings; }
    void setFindings(const QList<Finding>& findings);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<Finding> m_findings;
};

/// "name:line", for lists and links.
QString shortPlace(const Location& location);

} // namespace feedbench
