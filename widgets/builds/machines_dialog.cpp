#include "widgets/builds/machines_dialog.h"

#include "models/builds/machine/machine_survey.h"
#include "models/core/input_error.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>

namespace feedbench {

MachinesDialog::MachinesDialog(QWidget* parent)
    : QDialog(parent), m_machines(BuildMachine::saved()), m_list(new QListWidget), m_name(new QLineEdit),
      m_host(new QLineEdit), m_folder(new QLineEdit), m_slurm(new QGroupBox(tr("Submit to &Slurm"))),
      m_otherOptions(new QLineEdit), m_banner(new Banner)
{
    setWindowTitle(tr("Build Machines"));
    resize(720, 480);
    m_list->setAccessibleName(windowTitle());
    m_list->setFixedWidth(190);
    QPushButton* adding = namedButton("addMachine", tr("Add"), {});
    QPushButton* removing = namedButton("removeMachine", tr("Remove"), {});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("saveMachines");
    m_form = createForm();
    auto* page = new QVBoxLayout(this);
    page->addLayout(
        column({row({column({Grow{m_list}, row({adding, removing})}, 6), Grow{m_form}}, 12), m_banner, buttons}, 10));
    for (QPushButton* button : {adding, removing})
        button->setAutoDefault(false);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(adding, &QPushButton::clicked, this, &MachinesDialog::add);
    connect(removing, &QPushButton::clicked, this, [this] {
        if (const int row = m_list->currentRow(); row >= 0) {
            delete m_list->takeItem(row);
            m_machines.removeAt(row);
            showMachine(m_list->currentRow());
        }
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &MachinesDialog::showMachine);
    connect(&m_test, &LatestJob::failed, m_banner, &Banner::showError);
    for (const BuildMachine& machine : std::as_const(m_machines))
        m_list->addItem(machine.name);
    if (m_machines.isEmpty())
        add();
    m_list->setCurrentRow(0);
}

QWidget* MachinesDialog::createForm()
{
    auto* options = new QFormLayout(m_slurm);
    for (const auto& [option, label, example] :
         {std::tuple("--partition=", tr("Partition:"), "gpu"), std::tuple("--cpus-per-task=", tr("Cores:"), "16"),
          std::tuple("--mem=", tr("Memory:"), "64G"), std::tuple("--time=", tr("Time limit:"), "12:00:00"),
          std::tuple("--gpus=", tr("GPUs:"), "1")}) {
        QLineEdit* field = m_options[option] = new QLineEdit;
        field->setPlaceholderText(tr("such as %1").arg(example));
        options->addRow(label, field);
    }
    m_otherOptions->setPlaceholderText(tr("such as %1").arg("--account=lab --qos=long"));
    options->addRow(tr("Other options:"), m_otherOptions);
    m_slurm->setCheckable(true);
    m_host->setObjectName("machineHost");
    m_host->setPlaceholderText(tr("As you give it to ssh. Empty for Slurm on this machine."));
    m_folder->setPlaceholderText("~/.local/share");
    QPushButton* testing = namedButton("testMachine", tr("Test"), tr("Connect, and say what is missing there"));
    testing->setAutoDefault(false);
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Host:"), m_host);
    form->addRow(tr("&Folder there:"), m_folder);
    form->addRow(m_slurm);
    form->addRow(row({testing, Stretch{}}));
    for (QLineEdit* field : widget->findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textEdited, this, &MachinesDialog::takeEdits);
    connect(m_slurm, &QGroupBox::clicked, this, &MachinesDialog::takeEdits);
    connect(testing, &QPushButton::clicked, this, &MachinesDialog::test);
    return widget;
}

void MachinesDialog::add()
{
    m_list->addItem(m_machines.emplaceBack(BuildMachine{tr("Machine %1").arg(m_machines.size() + 1)}).name);
    m_list->setCurrentRow(m_list->count() - 1);
    m_host->setFocus();
}

void MachinesDialog::showMachine(int row)
{
    const BuildMachine machine = m_machines.value(row);
    m_test.cancel();
    m_banner->hide();
    m_form->setEnabled(row >= 0);
    m_name->setText(machine.name);
    m_host->setText(machine.host);
    m_folder->setText(machine.folder);
    m_slurm->setChecked(machine.usesSlurm);
    for (QLineEdit* field : std::as_const(m_options))
        field->clear();
    QStringList others;
    for (const QString& option : machine.sbatchOptions) {
        if (QLineEdit* field = m_options.value(option.section(u'=', 0, 0) + '='))
            field->setText(option.section(u'=', 1));
        else
            others.append(option.contains(u' ') ? QString('"' + option + '"') : option);
    }
    m_otherOptions->setText(others.join(u' '));
}

void MachinesDialog::takeEdits()
{
    BuildMachine machine{
        m_name->text().trimmed(), m_host->text().trimmed(), m_slurm->isChecked(), {}, m_folder->text().trimmed()};
    for (const auto& [option, field] : m_options.asKeyValueRange()) {
        if (!field->text().trimmed().isEmpty())
            machine.sbatchOptions.append(option + field->text().trimmed());
    }
    machine.sbatchOptions += QProcess::splitCommand(m_otherOptions->text());
    m_machines[m_list->currentRow()] = machine;
    m_list->currentItem()->setText(machine.title());
}

void MachinesDialog::test()
{
    const BuildMachine machine = m_machines.value(m_list->currentRow());
    if (!machine.isFar()) {
        m_banner->showError(tr("Name a host, or choose Slurm."));
        return;
    }
    m_banner->showMessage(Severity::Hint, tr("Asking %1…").arg(machine.title()));
    m_test.start([machine](const Cancellation&) { return MachineSurvey::of(machine); },
                 [this](const MachineSurvey& survey) {
                     const QString ready = tr("It can build for %1, in %2.").arg(survey.platform, survey.root);
                     if (const QStringList obstacles = survey.obstacles({"conda-build", "rattler-build"});
                         !obstacles.isEmpty())
                         m_banner->showError(obstacles.join(u'\n'));
                     else
                         m_banner->showSuccess((QStringList{ready} + survey.remarks()).join(u'\n'));
                 });
}

void MachinesDialog::accept()
{
    QStringList names;
    for (int row = 0; row < m_machines.size(); ++row) {
        BuildMachine& machine = m_machines[row];
        try {
            machine.check();
            machine.name = machine.title();
            if (!machine.isFar())
                throw InputError({}, tr("Name a host, or choose Slurm."));
            if (names.contains(machine.name))
                throw InputError({}, tr("Two machines have this name."));
            names.append(machine.name);
        } catch (const InputError& error) {
            m_list->setCurrentRow(row);
            m_banner->showError(error.message());
            return;
        }
    }
    BuildMachine::save(m_machines);
    QDialog::accept();
}

} // namespace feedbench
