#pragma once

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace feedbench {

/// Asks whether edits of the source become a new patch, and how it is listed, or a part of an existing one.
class SavePatchDialog : public QDialog {
    Q_OBJECT

public:
    SavePatchDialog(const QStringList& files, const QStringList& patches, QWidget* parent = nullptr);

    /// Empty for a new patch.
    QString amended() const;
    QString title() const;
    QString condition() const;

private:
    QComboBox* m_target;
    QLineEdit* m_title;
    QLineEdit* m_condition;
};

} // namespace feedbench
