#pragma once

#include "models/builds/machine/build_machine.h"
#include "models/core/latest_job.h"

#include <QDialog>

class QGroupBox;
class QLineEdit;
class QListWidget;

namespace feedbench {

class Banner;

/// Edits the saved build machines, and tests one.
class MachinesDialog : public QDialog {
    Q_OBJECT

public:
    explicit MachinesDialog(QWidget* parent = nullptr);

    void accept() override;

private:
    QWidget* createForm();
    void add();
    void showMachine(int row);
    void takeEdits();
    void test();

    QList<BuildMachine> m_machines;
    QListWidget* m_list;
    QWidget* m_form = nullptr;
    QLineEdit* m_name;
    QLineEdit* m_host;
    QLineEdit* m_folder;
    QGroupBox* m_slurm;
    QMap<QString, QLineEdit*> m_options; ///< By sbatch's name for each, as in "--mem=".
    QLineEdit* m_otherOptions;
    Banner* m_banner;
    LatestJob m_test;
};

} // namespace feedbench
