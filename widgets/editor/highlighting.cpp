#include "widgets/editor/highlighting.h"

#ifdef FEEDBENCH_HIGHLIGHTING

#include "widgets/common/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#include <QCoreApplication>
#include <QFileInfo>
#include <QTextDocument>

namespace feedbench {
namespace {

using KSyntaxHighlighting::Repository;

/// The themes' comments and Jinja delimiters are too faint to read, and to tell from lines that a variant leaves out.
class Highlighter : public KSyntaxHighlighting::SyntaxHighlighter {
public:
    using SyntaxHighlighter::SyntaxHighlighter;

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        using KSyntaxHighlighting::Theme;
        if (format.textStyle() == Theme::Comment)
            setFormat(offset, length, theme::color(theme::Tone::Muted));
        else if (format.textStyle() == Theme::Annotation && theme::isDark())
            setFormat(offset, length, theme::color(theme::Tone::Warning));
        else if (QList{Theme::Keyword, Theme::ControlFlow, Theme::DataType}.contains(format.textStyle()) &&
                 theme::isDark())
            setFormat(offset, length, theme::color(theme::Tone::Accent)); // Its red would read as an error.
        else
            SyntaxHighlighter::applyFormat(offset, length, format);
    }
};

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
        highlighter = new Highlighter(document);
    // The default dark theme has too little contrast for Jinja's delimiters and variables.
    highlighter->setTheme(repository->theme(theme::isDark() ? "GitHub Dark" : "Breeze Light"));
    highlighter->setDefinition(definitionFor(*repository, fileName));
    if (!isNew)
        highlighter->rehighlight();
}

void highlightNow(QTextDocument* document, const QString& fileName)
{
    highlight(document, fileName);
    document->findChild<KSyntaxHighlighting::SyntaxHighlighter*>()->rehighlight();
}

} // namespace feedbench

#else

void feedbench::highlightNow(QTextDocument* /*document*/, const QString& /*fileName*/) {}

void feedbench::highlight(QTextDocument* /*document*/, const QString& /*fileName*/) {}

#endif
