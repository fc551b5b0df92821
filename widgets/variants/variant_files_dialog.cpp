#include "widgets/variants/variant_files_dialog.h"

#include "models/recipe/model/workspace.h"
#include "widgets/common/layouts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace feedbench {

VariantFilesDialog::VariantFilesDialog(Feedstock feedstock, QString folder, QWidget* parent)
    : QDialog(parent), m_feedstock(std::move(feedstock)), m_folder(std::move(folder)), m_files(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Variant Files"));
    QLabel* about = plainLabel(
        tr("A later file overrides an earlier one. Files that you add are remembered for %1. Previews, solves and builds all use them.")
            .arg(QFileInfo(m_folder).fileName()));
    about->setWordWrap(true);
    m_files->setAccessibleName(tr("Variant files"));
    m_files->setRootIsDecorated(false);
    m_files->setHeaderLabels({tr("Origin"), tr("File")});
    m_files->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_files->setTextElideMode(Qt::ElideLeft);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* choose = buttons->addButton(tr("Add…"), QDialogButtonBox::ActionRole);
    QPushButton* remove = buttons->addButton(tr("Remove"), QDialogButtonBox::ActionRole);
    remove->setEnabled(false);
    auto* layout = column({about, Grow{m_files}, buttons}, 8);
    layout->setContentsMargins(12, 12, 12, 12);
    setLayout(layout);
    resize(640, 320);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(choose, &QPushButton::clicked, this,
            [this] { add(QFileDialog::getOpenFileNames(this, tr("Add Variant Files"), m_folder, "*.yaml *.yml")); });
    connect(remove, &QPushButton::clicked, this, [this] {
        QStringList added = addedVariantFiles(m_folder);
        added.removeAll(currentPath());
        setAddedVariantFiles(m_folder, added);
        list();
    });
    connect(m_files, &QTreeWidget::currentItemChanged, this,
            [this, remove] { remove->setEnabled(addedVariantFiles(m_folder).contains(currentPath())); });
    connect(m_files, &QTreeWidget::itemActivated, this, [this] {
        emit fileChosen(currentPath());
        accept();
    });
    list();
}

void VariantFilesDialog::add(const QStringList& paths)
{
    QStringList added = addedVariantFiles(m_folder) + paths;
    added.removeDuplicates();
    setAddedVariantFiles(m_folder, added);
    list();
}

QString VariantFilesDialog::currentPath() const
{
    return m_files->currentItem() ? m_files->currentItem()->data(0, Qt::UserRole).toString() : QString();
}

void VariantFilesDialog::list()
{
    m_files->clear();
    const SharedVariantFiles shared = sharedVariantFiles(m_feedstock, nativePlatform(), {});
    for (const QString& path : shared.below + m_feedstock.variantFiles({}).mid(0, 1) + shared.added) {
        const QString origin = path == shared.pinning        ? "conda-forge-pinning"
                               : shared.below.contains(path) ? tr("The repository")
                               : shared.added.contains(path) ? tr("Added by you")
                                                             : tr("The recipe");
        auto* item = new QTreeWidgetItem(
            m_files, {origin, path.startsWith(m_folder + '/') ? path.sliced(m_folder.size() + 1) : path});
        item->setData(0, Qt::UserRole, path);
        item->setToolTip(1, plainToolTip(path));
    }
    emit changed();
}

} // namespace feedbench
