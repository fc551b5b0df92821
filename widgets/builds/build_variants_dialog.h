#pragma once

#include "models/builds/record/build_limits.h"
#include "models/builds/record/build_request.h"
#include "models/recipe/model/render_result.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;
class QSpinBox;

namespace feedbench {

/// What the Build Variants dialog asks for, and starts from the next time.
struct BuildChoices {
    QStringList variants; ///< Labels.
    bool docker = false;
    BuildLimits limits;
    QString machine; ///< The name of a saved one; empty for this one.
};

/// Chooses which variants to queue, and how to build them.
class BuildVariantsDialog : public QDialog {
    Q_OBJECT

public:
    BuildVariantsDialog(Feedstock feedstock, QList<RenderedVariant> variants, const BuildChoices& choices,
                        QWidget* parent = nullptr);

    BuildChoices choices() const;
    /// One for each checked variant that the chosen runner can build, whether or not the filter shows it.
    QList<BuildRequest> requests() const;

private:
    QLayout* createFilterRow();
    QLayout* createOptions(const BuildChoices& choices);
    void listRunners(bool docker, const QString& machine);
    bool usesDocker() const;
    BuildMachine machine() const;
    QString obstacleTo(const RenderedVariant& variant) const;
    QList<RenderedVariant> checkedVariants() const;
    void showObstacles();
    void filter(const QString& text);
    void checkShown(Qt::CheckState state);
    void updateButton();

    Feedstock m_feedstock;
    QList<RenderedVariant> m_variants;
    QListWidget* m_list;
    QComboBox* m_runner;
    QSpinBox* m_parallel;
    QSpinBox* m_cpuCount;
    QCheckBox* m_stopAtFirstError;
    QCheckBox* m_usesCache;
    QPushButton* m_build = nullptr;
};

} // namespace feedbench
