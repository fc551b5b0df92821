#include "models/source/scaffold/draft.h"

#include "models/packages/version.h"
#include "models/source/scaffold/scaffold.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace feedbench {
namespace {

using Field = RecipeDraft::Field;

/// Says what is wrong with a field, or nothing.
class FieldCheck {
    Q_DECLARE_TR_FUNCTIONS(FieldCheck)

public:
    explicit FieldCheck(const RecipeDraft& draft) : m_draft(draft) {}

    QString of(Field field) const
    {
        const bool isUnused =
            m_draft.hasLocalSource ? field == Field::Url || field == Field::Sha256 : field == Field::SourceFolder;
        if (isUnused)
            return {};
        const QString value = m_draft[field];
        // What describes the package may be empty, and is then marked in the recipe.
        if (value.isEmpty() && field >= Field::Product && field != Field::Folder)
            return {};
        // No quoting hides these: Jinja and selectors come before YAML in meta.yaml, and after it in recipe.yaml.
        if (field != Field::Folder && matches(value, R"(.*(\{[{%#]|[\x00-\x1f\x{2028}\x{2029}]).*)"))
            return tr("Write plain text on one line, without {{, {% or {#.");
        if (m_draft.format == RecipeFormat::MetaYaml && field != Field::Folder &&
            matches(value, R"(.*#.*\[.+\][^()]*)"))
            return tr("conda-build would take brackets after a # for a selector. Use parentheses.");
        return meaningOf(field, value);
    }

private:
    static bool matches(const QString& value, const QString& pattern)
    {
        return value.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                                                 QRegularExpression::DotMatchesEverythingOption));
    }

    static bool isUrl(const QString& value, const QStringList& schemes)
    {
        const QUrl url(value, QUrl::StrictMode);
        return url.isValid() && schemes.contains(url.scheme()) && !url.host().isEmpty();
    }

    static QString unless(bool isRight, const QString& advice) { return isRight ? QString() : advice; }

    QString meaningOf(Field field, const QString& value) const
    {
        switch (field) {
        case Field::Url:
            return unless(isUrl(value, {"https", "http", "ftp"}) || value.startsWith("file:///"),
                          tr("Give the address of the source archive, starting with https://."));
        case Field::Sha256:
            return unless(matches(value, "[0-9a-fA-F]{64}"),
                          tr("Give the archive's SHA-256, 64 hexadecimal digits, or fetch it."));
        case Field::SourceFolder:
            return unless(QDir::isAbsolutePath(value) && QFileInfo(value).isDir(),
                          tr("Choose the folder that holds the source."));
        case Field::Name:
            return unless(matches(value, "[a-z0-9_][a-z0-9_.-]*"),
                          tr("Give a name of lower-case letters, digits, dots, dashes and underscores."));
        case Field::Version:
            return unless(matches(value, R"(\d[\w.+!]*)") && Version::parse(value),
                          tr("Give a version such as 1.2.0, without dashes or a leading v."));
        case Field::Product:
            return product(value);
        case Field::License:
            return unless(matches(value, R"([\w.+()-]+( (AND|OR|WITH) [\w.+()-]+)*)"),
                          tr("Give the licence's SPDX identifier, such as MIT or Apache-2.0."));
        case Field::LicenseFile:
            return licenseFile(value);
        case Field::Summary:
            return unless(!value.isEmpty(), tr("Say in a line what the package is."));
        case Field::Home:
            return unless(isUrl(value, {"https", "http"}), tr("Give the project's home page, starting with https://."));
        case Field::Maintainers:
            return unless(
                matches(m_draft.maintainers().join(u' ') + u' ', R"(([A-Za-z0-9][A-Za-z0-9-]*(/[\w.-]+)? )+)"),
                tr("Give the maintainers' GitHub user names, with commas between them."));
        case Field::Folder:
            return folder(value);
        }
        return {};
    }

    QString product(const QString& value) const
    {
        if (m_draft.importsProduct())
            return unless(matches(value, R"([A-Za-z_]\w*(\.[A-Za-z_]\w*)*)"),
                          tr("Give a module that the test can import, such as my_package."));
        if (m_draft.system != BuildSystem::Bazel)
            return unless(matches(value, R"(\w[\w./+-]*(\$\{SHLIB_EXT\})?)"),
                          tr("Give a file that the build installs, such as bin/tool or lib/libtool${SHLIB_EXT}."));
        return unless(matches(value, R"(//[\w./+-]*:\w[\w.+-]*)"),
                      tr("Give the label of a program, such as //src:tool."));
    }

    QString licenseFile(const QString& value) const
    {
        if (value.isEmpty() || QDir::isAbsolutePath(value))
            return tr("Give the licence file's path inside the source, such as LICENSE.");
        const QDir source(m_draft[Field::SourceFolder]);
        const bool isMissing = m_draft.hasLocalSource && of(Field::SourceFolder).isEmpty() && !source.exists(value);
        return unless(!isMissing, tr("The source folder has no file %1, so the build would fail.").arg(value));
    }

    QString folder(const QString& value) const
    {
        if (!QDir::isAbsolutePath(value))
            return tr("Give the full path of a folder for the recipe.");
        if (const QFileInfo info(value); info.exists() && !info.isDir())
            return tr("%1 is a file. Choose a folder.").arg(value);
        if (Feedstock::isAt(value))
            return tr("%1 holds a recipe already. Choose another folder.").arg(value);
        for (const RecipeFile& file : recipeFiles(m_draft)) {
            if (const QFileInfo info(QDir(value).filePath(file.name)); info.exists() || info.isSymLink())
                return tr("%1 exists already. Choose another folder.").arg(info.filePath());
        }
        return {};
    }

    const RecipeDraft& m_draft;
};

} // namespace

bool RecipeDraft::importsProduct() const
{
    return system == BuildSystem::Python || system == BuildSystem::CompiledPython || system == BuildSystem::R;
}

QStringList RecipeDraft::maintainers() const
{
    static const QRegularExpression separator(R"([\s,@]+)");
    QStringList names = (*this)[Field::Maintainers].split(separator, Qt::SkipEmptyParts);
    names.removeDuplicates();
    return names;
}

QList<DraftProblem> problemsOf(const RecipeDraft& draft)
{
    const FieldCheck check(draft);
    QList<DraftProblem> problems;
    for (int number = 0; number <= static_cast<int>(Field::Folder); ++number) {
        const auto field = static_cast<Field>(number);
        if (const QString message = check.of(field); !message.isEmpty())
            problems.append(DraftProblem{field, message});
    }
    return problems;
}

} // namespace feedbench
