#include "widgets/source/save_patch_dialog.h"

#include "widgets/common/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace feedbench {

SavePatchDialog::SavePatchDialog(const QStringList& files, const QStringList& patches, QWidget* parent)
    : QDialog(parent), m_target(new QComboBox), m_title(new QLineEdit), m_condition(new QLineEdit)
{
    setWindowTitle(tr("Save as Patch"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_target->setObjectName("patchTarget");
    m_target->addItem(tr("A new patch"));
    for (const QString& patch : patches)
        m_target->addItem(tr("Amend %1").arg(patch), patch);
    m_title->setObjectName("patchTitle");
    m_title->setPlaceholderText(tr("What it does, such as Link against librt"));
    m_condition->setObjectName("patchCondition");
    m_condition->setPlaceholderText(tr("Always; or a condition, such as osx"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("Save"), QDialogButtonBox::AcceptRole);
    save->setObjectName("savePatch");
    auto* form = new QFormLayout(this);
    form->addRow(tr("Files:"), plainLabel(files.mid(0, 12).join(u'\n')));
    form->addRow(tr("&Into:"), m_target);
    form->addRow(tr("&Title:"), m_title);
    form->addRow(tr("&Only for:"), m_condition);
    form->addRow(buttons);
    save->setDefault(true);
    const auto update = [this, save] {
        m_title->setEnabled(amended().isEmpty());
        m_condition->setEnabled(amended().isEmpty());
        save->setEnabled(!amended().isEmpty() || !title().isEmpty());
    };
    connect(m_target, &QComboBox::currentIndexChanged, this, update);
    connect(m_title, &QLineEdit::textChanged, this, update);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    update();
    m_title->setFocus();
    resize(560, sizeHint().height());
}

QString SavePatchDialog::amended() const
{
    return m_target->currentData().toString();
}

QString SavePatchDialog::title() const
{
    return m_title->text().trimmed();
}

QString SavePatchDialog::condition() const
{
    return m_condition->text().trimmed();
}

} // namespace feedbench
