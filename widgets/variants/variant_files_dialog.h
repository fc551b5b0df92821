#pragma once

#include "models/recipe/model/feedstock.h"

#include <QDialog>

class QTreeWidget;

namespace feedbench {

/// Lists the variant files of a recipe, and lets the user add others for a folder. Changes are stored at once.
class VariantFilesDialog : public QDialog {
    Q_OBJECT

public:
    /// `folder` is the feedstock's root, or the folder of recipes that holds it.
    VariantFilesDialog(Feedstock feedstock, QString folder, QWidget* parent = nullptr);

    void add(const QStringList& paths);

signals:
    void changed();
    void fileChosen(const QString& path);

private:
    QString currentPath() const;
    void list();

    Feedstock m_feedstock;
    QString m_folder;
    QTreeWidget* m_files;
};

} // namespace feedbench
