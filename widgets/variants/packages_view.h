#pragma once

#include "models/recipe/model/render_result.h"

#include <QTreeWidget>

namespace feedbench {

/// The packages of one variant under their predicted file names, each unfolding to its requirements.
class PackagesView : public QTreeWidget {
    Q_OBJECT

public:
    explicit PackagesView(QWidget* parent = nullptr);

    /// What was unfolded stays so, though a package's file name may change.
    void setOutputs(const QList<RenderedOutput>& outputs);

signals:
    void sourceLineChosen(int line);

private:
    QList<RenderedOutput> m_outputs;
};

} // namespace feedbench
