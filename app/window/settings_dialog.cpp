#include "app/window/settings_dialog.h"

#include "app/settings.h"
#include "models/builds/record/work_folder.h"
#include "models/builds/runners/build_cache.h"
#include "models/forge/ci_link.h"
#include "models/process/tools.h"
#include "widgets/common/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace feedbench {

SettingsDialog::SettingsDialog(QWidget* parent)
    : QDialog(parent), m_scheme(new QComboBox), m_language(new QComboBox), m_font(new QComboBox)
{
    setWindowTitle(tr("Settings"));
    setMinimumWidth(560);
    m_scheme->addItems({tr("As the desktop"), tr("Light"), tr("Dark")});
    m_scheme->setCurrentIndex(static_cast<int>(settings::colourScheme()));
    // Each language goes by its own name, so that its readers find it from any other.
    m_language->setObjectName("language");
    m_language->addItem(tr("As the desktop"), "system");
    m_language->addItem("English", "en");
    m_language->addItem(tr("%1 (model-translated)").arg("Deutsch"), "de");
    m_language->addItem(tr("%1 (model-translated)").arg("简体中文"), "zh_CN");
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings::language())));
    m_font->setObjectName("font");
    m_font->addItem(tr("As the desktop"), QString());
    for (const QString& family : QFontDatabase::families()) {
        if (QFontDatabase::isFixedPitch(family))
            m_font->addItem(family, family);
    }
    m_font->setCurrentIndex(std::max(0, m_font->findData(settings::codeFont().family)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Colours:"), m_scheme);
    form->addRow(tr("&Font of code:"), m_font);
    form->addRow(tr("&Language:"), m_language);
    form->addRow(QString(), plainLabel(tr("The language changes at the next start. Findings stay in English.")));
    for (const QString& tool : {QString("conda-build"), QString("rattler-build"), QString("conda-smithy")}) {
        const QString onPath = QStandardPaths::findExecutable(tool);
        form->addRow(tool + ':', pathRow(toolSettingKey(tool), PathKind::File, tool,
                                         onPath.isEmpty() ? tr("Not found on PATH") : onPath));
    }
    form->addRow(tr("Terminal:"),
                 pathRow(toolSettingKey("terminal"), PathKind::File, tr("Terminal"), tr("The desktop's own")));
    form->addRow(tr("Work folder:"),
                 pathRow(workRootSettingKey, PathKind::Folder, tr("Work folder"), tr("In your data folder")));
    for (const auto& [key, name, usual] :
         {std::tuple(cacheSizeSettingKey, tr("Cache size in GB:"), QString::number(usualCacheGigabytes)),
          std::tuple(remoteCacheSettingKey, tr("Bazel remote cache:"), tr("None")),
          std::tuple(githubSettingKey, tr("Address of GitHub:"), QString("https://github.com")),
          std::tuple(azureSettingKey, tr("Address of Azure:"), QString("https://dev.azure.com"))}) {
        QLineEdit* address = filterField(usual);
        address->setAccessibleName(name);
        address->setText(QSettings().value(key).toString());
        m_paths.insert(key, address);
        form->addRow(name, address);
    }
    form->addRow(buttons);
}

void SettingsDialog::accept()
{
    for (auto path = m_paths.begin(); path != m_paths.end(); ++path)
        QSettings().setValue(path.key(), path.value()->text().trimmed());
    const auto scheme = static_cast<theme::Scheme>(m_scheme->currentIndex());
    if (scheme != settings::colourScheme())
        theme::apply(scheme);
    settings::setColourScheme(scheme);
    settings::setCodeFont({m_font->currentData().toString(), settings::codeFont().zoom});
    settings::setLanguage(m_language->currentData().toString());
    QDialog::accept();
}

QLayout* SettingsDialog::pathRow(const QString& key, PathKind kind, const QString& name, const QString& placeholder)
{
    QLineEdit* path = filterField(placeholder);
    path->setAccessibleName(name);
    path->setText(QSettings().value(key).toString());
    m_paths.insert(key, path);

    auto* browse = new QPushButton(tr("Browse…"));
    connect(browse, &QPushButton::clicked, this, [this, kind, name, path] {
        const QString chosen = kind == PathKind::File ? QFileDialog::getOpenFileName(this, name, path->text())
                                                      : QFileDialog::getExistingDirectory(this, name, path->text());
        if (!chosen.isEmpty())
            path->setText(chosen);
    });
    return row({Grow{path}, browse});
}

} // namespace feedbench
