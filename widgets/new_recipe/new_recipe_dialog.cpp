#include "widgets/new_recipe/new_recipe_dialog.h"

#include "models/core/input_error.h"
#include "models/source/scaffold/scaffold.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/mnemonic.h"
#include "widgets/common/splitter.h"
#include "widgets/editor/code_editor.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace feedbench {
namespace {

QComboBox* choice(const char* name, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    return box;
}

} // namespace

NewRecipeDialog::NewRecipeDialog(QString startFolder, QWidget* parent)
    : QDialog(parent), m_startFolder(std::move(startFolder)), m_form(new QFormLayout),
      m_system(choice("buildSystem", {tr("Python (noarch, pip)"), tr("Python (compiled)"), "CMake", "Meson",
                                      "Autotools", "Rust", "Go", "R", "Bazel"})),
      m_format(choice("recipeFormat", {"recipe.yaml (rattler-build)", "meta.yaml (conda-build)"})),
      m_sourceKind(choice("sourceKind", {tr("An archive, at a URL or on this machine"), tr("A local folder")})),
      m_fetch(new QPushButton), m_preview(new QTabWidget), m_banner(new Banner), m_advice(plainLabel())
{
    setWindowTitle(tr("New Recipe"));
    createForm();
    m_preview->setDocumentMode(true);
    m_preview->setAccessibleName(tr("Preview"));
    m_advice->setObjectName("advice");
    m_advice->setWordWrap(true);
    m_advice->setMinimumWidth(1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    create->setObjectName("createRecipe");

    auto* form = new QWidget;
    form->setLayout(m_form);
    m_form->setContentsMargins(0, 0, 10, 0);
    setLayout(column(
        {m_banner, Grow{new Splitter(Qt::Horizontal, {{form, 500}, {m_preview, 540}})}, row({Grow{m_advice}, buttons})},
        8));
    layout()->setContentsMargins(12, 12, 12, 12);
    create->setDefault(true); // Counts only once the button is in the dialog.
    resize(1080, 620);

    connect(buttons, &QDialogButtonBox::accepted, this, &NewRecipeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &NewRecipeDialog::reject);
    for (const QComboBox* box : {m_system, m_format, m_sourceKind})
        connect(box, &QComboBox::currentIndexChanged, this, &NewRecipeDialog::showDraft);
    connect(m_system, &QComboBox::currentIndexChanged, this, [this] {
        m_isSystemChosen = true;
        readSource();
    });
    connect(m_sourceKind, &QComboBox::currentIndexChanged, this, &NewRecipeDialog::readSource);
    connect(m_fields[Field::SourceFolder], &QLineEdit::textChanged, this, &NewRecipeDialog::readSource);
    connect(m_fields[Field::Url], &QLineEdit::textChanged, this, &NewRecipeDialog::proposeFromUrl);
    connect(m_fetch, &QPushButton::clicked, this, &NewRecipeDialog::fetchAndHash);
    connect(&m_fetchJob, &LatestJob::runningChanged, this, &NewRecipeDialog::showDraft);
    connect(&m_readJob, &LatestJob::failed, m_banner, &Banner::showError);
    connect(&m_fetchJob, &LatestJob::failed, m_banner, &Banner::showError);
    propose(Field::LicenseFile, "LICENSE");
}

void NewRecipeDialog::accept()
{
    const RecipeDraft current = draft();
    if (const QList<DraftProblem> problems = problemsOf(current); !problems.isEmpty()) {
        m_banner->showError(problems.first().message);
        m_fields[problems.first().field]->setFocus();
        return;
    }
    try {
        const QString recipeFile = createRecipe(current);
        QDialog::accept();
        emit created(recipeFile);
    } catch (const InputError& error) {
        m_banner->showError(error.message());
    }
}

void NewRecipeDialog::createForm()
{
    m_fetch->setObjectName("fetchAndHash");
    m_fetch->setAutoDefault(false);
    m_form->addRow(tr("&Build system:"), m_system);
    m_form->addRow(tr("&Format:"), m_format);
    m_form->addRow(tr("&Source:"), m_sourceKind);
    addField(Field::Url, "url", tr("&URL:"), "https://example.org/tool-1.2.0.tar.gz");
    addField(Field::Sha256, "sha256", tr("SHA-&256:"), {}, m_fetch);
    addField(Field::SourceFolder, "sourceFolder", tr("Source fol&der:"), {},
             browseButton(Field::SourceFolder, tr("Choose the Source Folder")));
    addField(Field::Name, "name", tr("&Name:"), {});
    addField(Field::Version, "version", tr("&Version:"), "1.2.0");
    addField(Field::Product, "product", tr("&Provides:"), {});
    addField(Field::License, "license", tr("&Licence:"), tr("An SPDX identifier, such as MIT"));
    addField(Field::LicenseFile, "licenseFile", tr("L&icence file:"), {});
    addField(Field::Summary, "summary", tr("Summar&y:"), {});
    addField(Field::Home, "home", tr("&Home page:"), "https://example.org");
    addField(Field::Maintainers, "maintainers", tr("&Maintainers:"), tr("GitHub user names"));
    addField(Field::Folder, "folder", tr("&Recipe folder:"), {},
             browseButton(Field::Folder, tr("Choose the Recipe's Folder")));
}

void NewRecipeDialog::addField(Field field, const char* name, const QString& label, const QString& example,
                               QWidget* button)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(example);
    edit->addAction(theme::icon(Severity::Error), QLineEdit::TrailingPosition);
    connect(edit, &QLineEdit::textChanged, this, &NewRecipeDialog::showDraft);
    connect(edit, &QLineEdit::textEdited, m_banner, &QWidget::hide);
    auto* line = new QWidget;
    line->setLayout(button ? row({Grow{edit}, button}) : row({Grow{edit}}));
    auto* title = new QLabel(label);
    title->setBuddy(edit);
    edit->setAccessibleName(withoutMnemonic(label).remove(u':').remove(u'：'));
    m_form->addRow(title, line);
    m_fields.insert(field, edit);
    m_rows.insert(field, line);
}

QWidget* NewRecipeDialog::browseButton(Field field, const QString& title)
{
    auto* button = new QPushButton(tr("Browse…"));
    button->setAutoDefault(false);
    button->setAccessibleName(title);
    connect(button, &QPushButton::clicked, this, [this, field, title] {
        if (const QString path = QFileDialog::getExistingDirectory(this, title, m_startFolder); !path.isEmpty())
            m_fields[field]->setText(path);
    });
    return button;
}

RecipeDraft NewRecipeDialog::draft() const
{
    RecipeDraft draft{.system = static_cast<BuildSystem>(m_system->currentIndex()),
                      .format = m_format->currentIndex() == 0 ? RecipeFormat::RecipeYaml : RecipeFormat::MetaYaml,
                      .hasLocalSource = m_sourceKind->currentIndex() == 1,
                      .needs = m_needs};
    for (auto field = m_fields.begin(); field != m_fields.end(); ++field)
        draft.fields.insert(field.key(), field.value()->text());
    for (const Field field : {Field::Url, Field::SourceFolder, Field::Folder}) {
        if (draft[field].startsWith("~/"))
            draft.fields[field] = QDir::homePath() + draft[field].mid(1);
    }
    if (draft[Field::Url].startsWith(u'/'))
        draft.fields[Field::Url] = QUrl::fromLocalFile(draft[Field::Url]).toString(QUrl::FullyEncoded);
    return draft;
}

void NewRecipeDialog::propose(Field field, const QString& text)
{
    QLineEdit* edit = m_fields[field];
    const QString earlier = std::exchange(m_proposed[field], text);
    if (text != earlier && (edit->text().isEmpty() || edit->text() == earlier)) {
        edit->setText(text);
        edit->setCursorPosition(field == Field::Folder ? static_cast<int>(text.size()) : 0);
    }
}

ProjectRequest NewRecipeDialog::requestFor(const QString& source, Reach reach) const
{
    const RecipeDraft current = draft();
    return {source, current.format, m_isSystemChosen ? std::optional(current.system) : std::nullopt, reach};
}

void NewRecipeDialog::readSource()
{
    const RecipeDraft current = draft();
    // An archive that was fetched is read again from its copy.
    const QString source = current.hasLocalSource ? current[Field::SourceFolder] : m_archive;
    if (!QDir::isAbsolutePath(source) || !QFileInfo::exists(source) ||
        (current.hasLocalSource && !QFileInfo(source).isDir())) {
        m_readJob.cancel();
        m_needs = {};
        showDraft();
        return;
    }
    ProjectRequest request = requestFor(current.hasLocalSource ? source : current[Field::Url], Reach::Remembered);
    request.reusesDownload = true;
    m_readJob.start([request](const Cancellation& cancellation) { return readProject(request, cancellation); },
                    [this](const RecipeDraft& read) { takeFacts(read); });
}

void NewRecipeDialog::takeFacts(const RecipeDraft& read)
{
    const QSignalBlocker notTheUsersChoice(m_system);
    m_system->setCurrentIndex(static_cast<int>(read.system));
    m_needs = read.needs;
    for (const Field field :
         {Field::Name, Field::Version, Field::Product, Field::License, Field::LicenseFile, Field::Summary, Field::Home})
        propose(field, read[field]);
    const Upstream& upstream = read.needs.upstream;
    if (!read.needs.gaps.isEmpty())
        m_banner->showMessage(Severity::Warning, read.needs.gaps.join(u' '));
    else if (!upstream.system)
        m_banner->showMessage(Severity::Warning, tr("The source has no build files that Feedbench knows."));
    else
        m_banner->showSuccess(tr("Filled in from %1.").arg(upstream.read.join(", ")));
    showDraft();
}

void NewRecipeDialog::proposeFromUrl()
{
    const auto [name, version] = releaseNamedBy(draft()[Field::Url]);
    m_fetchJob.cancel();
    m_archive.clear();
    propose(Field::Sha256, {}); // A fetched one was the last URL's.
    readSource();
    if (!name.isEmpty()) {
        propose(Field::Name, name);
        propose(Field::Version, version);
    }
}

void NewRecipeDialog::fetchAndHash()
{
    if (m_fetchJob.isRunning()) {
        m_fetchJob.cancel();
        return;
    }
    m_banner->hide();
    const ProjectRequest request = requestFor(draft()[Field::Url], Reach::Network);
    m_fetchJob.start([request](const Cancellation& cancellation) { return readProject(request, cancellation); },
                     [this, request](const RecipeDraft& read) {
                         m_archive = copyPathOf(request.source, {.format = request.format});
                         m_proposed[Field::Sha256] = read[Field::Sha256];
                         m_fields[Field::Sha256]->setText(read[Field::Sha256]);
                         takeFacts(read);
                     });
}

void NewRecipeDialog::showDraft()
{
    const QString name = m_fields[Field::Name]->text().trimmed();
    propose(Field::Folder, QDir(m_startFolder).filePath(name.isEmpty() ? "recipe" : name + "-recipe"));

    const RecipeDraft current = draft();
    for (const Field field : {Field::Url, Field::Sha256, Field::SourceFolder})
        m_form->setRowVisible(m_rows[field], current.hasLocalSource == (field == Field::SourceFolder));
    m_fields[Field::Product]->setPlaceholderText(current.importsProduct() ? tr("The module that the test imports")
                                                 : current.system == BuildSystem::Bazel
                                                     ? tr("The program to build, such as //src:tool")
                                                     : tr("A file that is installed, such as bin/tool"));

    const QList<DraftProblem> problems = problemsOf(current);
    QString advice = problems.isEmpty() ? QString() : problems.first().message;
    for (auto edit = m_fields.begin(); edit != m_fields.end(); ++edit) {
        const auto problem = std::ranges::find(problems, edit.key(), &DraftProblem::field);
        const QString message = problem == problems.end() ? QString() : problem->message;
        // What is merely not filled in yet is no mistake.
        QAction* mark = edit.value()->actions().first();
        mark->setVisible(!message.isEmpty() && !edit.value()->text().isEmpty());
        mark->setToolTip(plainToolTip(message));
        edit.value()->setAccessibleDescription(message);
        if (edit.value()->hasFocus() && !message.isEmpty())
            advice = message;
    }
    m_advice->setText(advice);
    m_fetch->setText(m_fetchJob.isRunning() ? tr("Stop Fetching") : tr("Fetch and Read"));
    m_fetch->setEnabled(problems.isEmpty() || problems.first().field != Field::Url);
    showPreview(current);
}

void NewRecipeDialog::showPreview(const RecipeDraft& current)
{
    const QList<RecipeFile> files = recipeFiles(current);
    const auto isShown = [this](const RecipeFile& file) {
        return m_preview->findChild<CodeEditor*>(file.name) != nullptr;
    };
    if (files.size() != m_preview->count() || !std::ranges::all_of(files, isShown)) {
        while (m_preview->count() > 0)
            delete m_preview->widget(0);
        for (const RecipeFile& file : files) {
            auto* editor = new CodeEditor(file.name);
            editor->setObjectName(file.name);
            editor->setAccessibleName(tr("Preview of %1").arg(file.name));
            editor->setReadOnly(true);
            editor->setTabChangesFocus(true);
            m_preview->addTab(editor, file.name);
        }
    }
    for (int index = 0; index < files.size(); ++index)
        qobject_cast<CodeEditor*>(m_preview->widget(index))->showText(files[index].text);
}

} // namespace feedbench
