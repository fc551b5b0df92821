#pragma once

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace feedbench {

/// The colour scheme, the language, where the build tools are, and where they work.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget* parent = nullptr);

    void accept() override;

private:
    enum class PathKind { File, Folder };

    QLayout* pathRow(const QString& key, PathKind kind, const QString& name, const QString& placeholder);

    QComboBox* m_scheme;
    QComboBox* m_language;
    QComboBox* m_font;
    QMap<QString, QLineEdit*> m_paths; ///< By the key of their setting.
};

} // namespace feedbench
