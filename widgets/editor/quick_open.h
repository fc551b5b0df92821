#pragma once

#include "models/core/latest_job.h"
#include "widgets/editor/picker.h"

namespace feedbench {

/// Finds a file below a folder by a few of its letters; "name:12" also names a line.
class QuickOpen : public Picker {
    Q_OBJECT

public:
    QuickOpen(const QString& folder, QWidget* window);

signals:
    /// `line` is 0 where none was typed.
    void chosen(const QString& path, int line);

protected:
    QString query() const override { return typed().section(u':', 0, 0).trimmed(); }

private:
    QStringList m_paths;
    LatestJob m_listing;
};

} // namespace feedbench
