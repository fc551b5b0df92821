#pragma once

#include "models/core/latest_job.h"
#include "models/source/scaffold/project_reader.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace feedbench {

class Banner;

/// Asks for what a new recipe needs, previews its files, and writes them.
class NewRecipeDialog : public QDialog {
    Q_OBJECT

public:
    /// The recipe's folder is proposed inside `startFolder`.
    explicit NewRecipeDialog(QString startFolder, QWidget* parent = nullptr);

    void accept() override;

signals:
    void created(const QString& recipeFile);

private:
    using Field = RecipeDraft::Field;

    void createForm();
    void addField(Field field, const char* name, const QString& label, const QString& example,
                  QWidget* button = nullptr);
    QWidget* browseButton(Field field, const QString& title);
    RecipeDraft draft() const;
    /// Fills a field, unless the user has written in it.
    void propose(Field field, const QString& text);
    void readSource();
    ProjectRequest requestFor(const QString& source, Reach reach) const;
    void takeFacts(const RecipeDraft& read);
    void proposeFromUrl();
    void fetchAndHash();
    void showDraft();
    void showPreview(const RecipeDraft& current);

    QString m_startFolder;
    QFormLayout* m_form;
    QComboBox* m_system;
    QComboBox* m_format;
    QComboBox* m_sourceKind;
    QPushButton* m_fetch;
    QMap<Field, QLineEdit*> m_fields;
    QMap<Field, QWidget*> m_rows;
    QMap<Field, QString> m_proposed;
    QTabWidget* m_preview;
    Banner* m_banner;
    QLabel* m_advice;
    ProjectNeeds m_needs;
    QString m_archive; ///< The copy of the URL, once it is fetched.
    bool m_isSystemChosen = false;
    LatestJob m_readJob;
    LatestJob m_fetchJob;
};

} // namespace feedbench
