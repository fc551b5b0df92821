#include "widgets/builds/build_variants_dialog.h"

#include "models/builds/runners/docker_runner.h"
#include "widgets/builds/machines_dialog.h"
#include "widgets/common/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace feedbench {

BuildVariantsDialog::BuildVariantsDialog(Feedstock feedstock, QList<RenderedVariant> variants,
                                         const BuildChoices& choices, QWidget* parent)
    : QDialog(parent), m_feedstock(std::move(feedstock)), m_variants(std::move(variants)), m_list(new QListWidget),
      m_runner(new QComboBox), m_parallel(new QSpinBox), m_cpuCount(new QSpinBox),
      m_stopAtFirstError(new QCheckBox(tr("&Stop a build at its first fatal issue"))),
      m_usesCache(new QCheckBox(tr("&Reuse what earlier builds compiled")))
{
    setWindowTitle(tr("Build Variants"));
    resize(600, 500);
    m_list->setAccessibleName(tr("Variants to build"));
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(2);
    for (const RenderedVariant& variant : std::as_const(m_variants)) {
        auto* item = new QListWidgetItem(m_list);
        item->setCheckState(choices.variants.contains(variant.label) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(plainToolTip(variant.config));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_build = buttons->button(QDialogButtonBox::Ok);
    m_build->setObjectName("queueVariants");
    auto* page = new QVBoxLayout(this);
    page->addLayout(column({createFilterRow(), Grow{m_list}, createOptions(choices), buttons}, 10));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_runner, &QComboBox::currentIndexChanged, this, &BuildVariantsDialog::showObstacles);
    connect(m_list, &QListWidget::itemChanged, this, &BuildVariantsDialog::updateButton);
    showObstacles();
}

BuildChoices BuildVariantsDialog::choices() const
{
    BuildChoices choices{
        {},
        usesDocker(),
        {m_parallel->value(), m_cpuCount->value(), m_stopAtFirstError->isChecked(), m_usesCache->isChecked()},
        machine().name};
    for (const RenderedVariant& variant : checkedVariants())
        choices.variants.append(variant.label);
    return choices;
}

QList<BuildRequest> BuildVariantsDialog::requests() const
{
    QList<BuildRequest> requests;
    for (const RenderedVariant& variant : checkedVariants()) {
        requests.append({.feedstock = m_feedstock,
                         .config = variant.config,
                         .variant = variant.selection,
                         .docker = usesDocker(),
                         .machine = machine()});
    }
    return requests;
}

QLayout* BuildVariantsDialog::createFilterRow()
{
    QLineEdit* field = filterField(tr("Filter variants"));
    connect(field, &QLineEdit::textChanged, this, &BuildVariantsDialog::filter);
    const auto checker = [this](const char* name, const QString& text, Qt::CheckState state) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, state] { checkShown(state); });
        return button;
    };
    field->setParent(this);
    field->setFocus();
    return row({Grow{field}, checker("checkShown", tr("Check &All"), Qt::Checked),
                checker("uncheckShown", tr("Check &None"), Qt::Unchecked)});
}

void BuildVariantsDialog::listRunners(bool docker, const QString& machine)
{
    const QString tool = m_feedstock.format == RecipeFormat::MetaYaml ? "conda-build" : "rattler-build";
    m_runner->clear();
    m_runner->addItem(tr("%1, on this machine").arg(tool));
    if (DockerRunner::suits(m_feedstock))
        m_runner->addItem(tr("build-locally.py, in Docker"));
    m_runner->setCurrentIndex(docker ? m_runner->count() - 1 : 0);
    for (const BuildMachine& saved : BuildMachine::saved()) {
        m_runner->addItem(tr("%1, on %2").arg(tool, saved.name), saved.toMap());
        if (saved.name == machine)
            m_runner->setCurrentIndex(m_runner->count() - 1);
    }
}

QLayout* BuildVariantsDialog::createOptions(const BuildChoices& choices)
{
    listRunners(choices.docker, choices.machine);
    m_runner->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton* machines = namedButton("editMachines", tr("Machines…"), tr("Add a server or a Slurm cluster"));
    machines->setAutoDefault(false);
    connect(machines, &QPushButton::clicked, this, [this] {
        if (MachinesDialog(this).exec() == QDialog::Accepted)
            listRunners(usesDocker(), machine().name);
    });
    m_usesCache->setChecked(choices.limits.usesCache);
    m_parallel->setRange(1, 64);
    m_parallel->setValue(choices.limits.parallel);
    m_cpuCount->setRange(0, 1024);
    m_cpuCount->setSpecialValueText(tr("Automatic"));
    m_cpuCount->setValue(choices.limits.cpuCount);
    m_stopAtFirstError->setChecked(choices.limits.stopAtFirstError);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    auto* label = new QLabel(tr("Build &with:"));
    label->setBuddy(m_runner);
    form->addRow(label, row({m_runner, machines}));
    form->addRow(tr("Builds at &once:"), m_parallel);
    form->addRow(tr("C&PU_COUNT of each:"), m_cpuCount);
    form->addRow(QString(), m_stopAtFirstError);
    form->addRow(QString(), m_usesCache);
    return form;
}

bool BuildVariantsDialog::usesDocker() const
{
    return m_runner->currentIndex() == 1 && !machine().isFar();
}

BuildMachine BuildVariantsDialog::machine() const
{
    return BuildMachine::fromMap(m_runner->currentData().toMap());
}

QString BuildVariantsDialog::obstacleTo(const RenderedVariant& variant) const
{
    if (variant.skipped)
        return tr("skipped");
    const bool fits = usesDocker() || machine().isFar() ? variant.buildPlatform.startsWith("linux-")
                                                        : variant.buildPlatform == nativePlatform();
    return fits || variant.config.isEmpty() ? QString() : tr("built on %1").arg(variant.buildPlatform);
}

QList<RenderedVariant> BuildVariantsDialog::checkedVariants() const
{
    QList<RenderedVariant> checked;
    for (int row = 0; row < m_variants.size(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            checked.append(m_variants[row]);
    }
    return checked;
}

void BuildVariantsDialog::showObstacles()
{
    m_parallel->setEnabled(!machine().usesSlurm);
    const QSignalBlocker quiet(m_list); // The button counts them all at each change.
    for (int row = 0; row < m_variants.size(); ++row) {
        const QString label = shownLabel(m_variants.at(row).label);
        const QString obstacle = obstacleTo(m_variants.at(row));
        QListWidgetItem* item = m_list->item(row);
        item->setText(obstacle.isEmpty() ? label : tr("%1 (%2)").arg(label, obstacle));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, obstacle.isEmpty()));
        if (!obstacle.isEmpty())
            item->setCheckState(Qt::Unchecked);
    }
    updateButton();
}

void BuildVariantsDialog::filter(const QString& text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < m_variants.size(); ++row) {
        const QString names = shownLabel(m_variants.at(row).label) + ' ' + m_variants.at(row).config;
        const auto isNamed = [&](const QString& word) { return names.contains(word, Qt::CaseInsensitive); };
        m_list->setRowHidden(row, !std::ranges::all_of(words, isNamed));
    }
}

void BuildVariantsDialog::checkShown(Qt::CheckState state)
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->isRowHidden(row) && m_list->item(row)->flags().testFlag(Qt::ItemIsEnabled))
            m_list->item(row)->setCheckState(state);
    }
}

void BuildVariantsDialog::updateButton()
{
    const qsizetype count = checkedVariants().size();
    m_build->setEnabled(count > 0);
    m_build->setText(count > 1 ? tr("Build %n Variant(s)", nullptr, static_cast<int>(count)) : tr("Build"));
}

} // namespace feedbench
