#include "widgets/editor/highlighting.h"

#ifdef FEEDBENCH_HIGHLIGHTING

#include "widgets/common/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#include <QCoreApplication>
#include <QFileInfo>
#include <QTextDocument>

namespace feedbench {
namespace {

using KSyntaxHighlighting::Repository;

Repository* createRepository()
{
    auto* repository = new Repository;
    repository->setParent(QCoreApplication::instance());
    repository->addCustomSearchPath(":"); // Finds :/syntax.
    return repository;
}

KSyntaxHighlighting::Definition definitionFor(const Repository& repository, const QString& fileName)
{
    const QFileInfo file(fileName);
    // Any YAML file in a feedstock may hold selectors.
    if (file.suffix() == "yaml" || file.suffix() == "yml")
        return repository.definitionForName("Conda Recipe");
    if (file.suffix() == "bzl" || file.suffix() == "bazel" || file.fileName() == "BUILD")
        return repository.definitionForName("Python");
    if (file.suffix() == "bazelrc")
        return repository.definitionForName("Bash");
    return repository.definitionForFileName(file.fileName());
}

} // namespace

void highlight(QTextDocument* document, const QString& fileName)
{
    static const Repository* const repository = createRepository();
    auto* highlighter = document->findChild<KSyntaxHighlighting::SyntaxHighlighter*>();
    const bool isNew = !highlighter;
    if (isNew)
        highlighter = new KSyntaxHighlighting::SyntaxHighlighter(document);
    // The default dark theme has too little contrast for Jinja's delimiters and variables.
    highlighter->setTheme(repository->theme(theme::isDark() ? "GitHub Dark" : "Breeze Light"));
    highlighter->setDefinition(definitionFor(*repository, fileName));
    if (!isNew)
        highlighter->rehighlight();
}

} // namespace feedbench

#else

void feedbench::highlight(QTextDocument* /*document*/, const QString& /*fileName*/) {}

#endif
