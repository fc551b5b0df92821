#pragma once

#include "models/recipe/solve/solution.h"

#include <QTreeWidget>

namespace feedbench {

/// The packages of one variant under their predicted file names, each unfolding to its requirements. Once solved,
/// it shows the final dependencies and the packages of each environment.
class PackagesView : public QTreeWidget {
    Q_OBJECT

public:
    explicit PackagesView(QWidget* parent = nullptr);

    /// What was unfolded stays so, though a package's file name may change.
    void setOutputs(const QList<RenderedOutput>& outputs, const SolvedVariant* solved = nullptr);

signals:
    void sourceLineChosen(int line);

private:
    QList<RenderedOutput> m_outputs;
    QByteArray m_answers; ///< Changes with what the solver said.
};

} // namespace feedbench
