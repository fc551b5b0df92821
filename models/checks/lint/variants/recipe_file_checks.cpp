#include "models/checks/lint/fixes.h"
#include "models/checks/lint/variants/recipe_facts.h"
#include "models/checks/lint/variants/variant_checks.h"
#include "models/core/spelling.h"
#include "models/core/word_search.h"
#include "models/recipe/written/build_scripts.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

#include <array>

namespace feedbench {
namespace {

QStringList relativeFiles(const LintSubject& subject)
{
    QStringList names;
    for (const QString& path : subject.recipeFiles())
        names.append(path.sliced(subject.feedstock().recipeFolder.size() + 1));
    return names;
}

bool exists(const LintSubject& subject, const QString& name)
{
    return subject.files().isFile(normalPath(subject.feedstock().recipeFolder + '/' + name));
}

/// macOS and Windows find a file whatever the case of its name.
bool lacks(const LintSubject& subject, const RenderedVariant& variant, const QString& name)
{
    return !exists(subject, name) &&
           (variant.buildPlatform.startsWith(u"linux") || !relativeFiles(subject).contains(name, Qt::CaseInsensitive));
}

/// A file that the recipe names, and whether a variant that is built comes to that line and fails there.
struct NamedFile {
    QString name;
    bool isNeeded = false;
};

QList<NamedFile> filesNamedBy(const LintSubject& subject, const OutlineNode& node)
{
    const bool isComputed = node.value.contains(u"{{") || node.value.contains(u"{%");
    if (node.value.startsWith('*') || !node.blockStyle.isNull())
        return {};
    if (!isComputed) {
        const auto needs = [&](const RenderedVariant* variant) {
            return appliesTo(node, *variant) && lacks(subject, *variant, node.text());
        };
        return {NamedFile{node.text(), std::ranges::any_of(subject.builtVariants(), needs)}};
    }
    QList<NamedFile> files;
    for (const RenderedVariant* variant : subject.builtVariants()) {
        for (const RecipeNode& value : variant->tree->textsAt(node.line)) {
            const QString& name = value.text;
            if (!name.isEmpty() && !name.contains('$') && !name.contains(u"unresolved"))
                files.append(NamedFile{name, lacks(subject, *variant, name)});
        }
    }
    return files;
}

Fault missingFile(const LintSubject& subject, const QString& path, TextRange range, const QString& name)
{
    Fault fault{subject.locate(path, range), QString("The recipe folder has no `%1`").arg(name), {}, {name}};
    const QStringList files = relativeFiles(subject);
    const auto moved =
        std::ranges::find(files, name.section('/', -1), [](const QString& each) { return each.section('/', -1); });
    const QString meant = moved != files.end() ? *moved : closestWord(name, files);
    if (const auto written = findWord(subject.text(path), name, range); written && !meant.isEmpty())
        fault.fixes = {writing(subject, path, *written, meant)};
    return fault;
}

bool isPatchList(const RecipePath& path)
{
    return path.last() == u"patches" && sectionOf(path).endsWith(u"source/patches");
}

QList<Fault> findMissingPatches(const LintSubject& subject)
{
    QList<Fault> faults;
    forEachPath(subject.recipe().root(), [&](const OutlineNode& list, const RecipePath& path) {
        for (const OutlineNode* node : isPatchList(path) ? list.scalars() : QList<const OutlineNode*>()) {
            for (const NamedFile& file : filesNamedBy(subject, *node)) {
                if (file.name == u"null" || file.name == u"~" || exists(subject, file.name))
                    continue;
                Fault fault = missingFile(subject, subject.feedstock().recipeFile, node->valueRange, file.name);
                if (!file.isNeeded) {
                    fault.severity = Severity::Warning;
                    fault.detail =
                        "No variant that is built today fails on it: none applies it, or those that do ignore the case of file names.";
                }
                fault.fixes += removing(subject, *node, "Remove the patch from the list");
                faults.append(fault);
            }
        }
    });
    return faults;
}

bool isPatch(const QString& name)
{
    return name.endsWith(u".patch") || name.endsWith(u".diff");
}

/// The text of the recipe and of all that could apply a patch.
QString textThatNames(const LintSubject& subject)
{
    static const QRegularExpression readable(R"((\.(sh|bash|bat|ps1|nu|py|pl|cmake|bzl|ya?ml|txt)|/series)$)");
    QString text = subject.recipe().text();
    for (const QString& path : subject.recipeFiles()) {
        if (path != subject.feedstock().recipeFile && path.contains(readable))
            text += '\n' + subject.text(path);
    }
    return text.replace('\\', '/');
}

/// Names with a wildcard or a variable in them, and folders that a script takes whole.
QList<QRegularExpression> namePatterns(QString text)
{
    static const QRegularExpression folder(R"re((?:\$\{?\{? ?|%)RECIPE_DIR ?\}?\}?%?"?/)re");
    static const QRegularExpression variable(R"(\$\{[^}\n]*\}|\$\w+|%%?\w+%?)");
    static const QRegularExpression name(R"(\x01([\w.*/+-]+)|(?<![\w.*/+-])([\w.*/+-]+\.(?:patch|diff))\b)");
    text = replaceJinjaTags(text.replace(folder, "\x01"), "*").replace(variable, "*");
    QSet<QString> patterns;
    for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
        QString written = match.captured(match.lastCapturedIndex());
        if (match.lastCapturedIndex() == 1 && !isPatch(written))
            written = written.endsWith('/') || written.endsWith('*') ? QString(written + '*') : QString(written + "/*");
        else if (match.lastCapturedIndex() == 2)
            written = "*" + written.section('/', -1);
        if (written.count('*') > match.lastCapturedIndex() - 1 && written.count('*') < 6)
            patterns.insert(QRegularExpression::escape(written).replace("\\*", ".*"));
    }
    QList<QRegularExpression> compiled;
    for (const QString& pattern : std::as_const(patterns))
        compiled.append(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    return compiled;
}

QList<Fault> findUnusedPatches(const LintSubject& subject)
{
    QStringList unused = relativeFiles(subject);
    const auto dropNamedIn = [&](const QString& text) {
        unused.removeIf([&](const QString& name) {
            return !isPatch(name) || text.contains(name.section('/', -1), Qt::CaseInsensitive);
        });
    };
    dropNamedIn(subject.recipe().text());
    if (unused.isEmpty())
        return {};
    const QString text = textThatNames(subject);
    dropNamedIn(text);
    for (const QRegularExpression& pattern : unused.isEmpty() ? QList<QRegularExpression>() : namePatterns(text))
        unused.removeIf([&](const QString& name) { return name.contains(pattern); });

    const OutlineNode* source = subject.recipe().root().child("source");
    const OutlineNode* anchor = nullptr;
    RecipePath list{"source", "patches"};
    forEachPath(subject.recipe().root(), [&](const OutlineNode& node, const RecipePath& path) {
        if (!anchor && isPatchList(path)) {
            anchor = &node;
            list = path;
        }
    });
    if (!anchor && source && !source->children.empty() && source->children[0].kind == OutlineNode::Kind::Item)
        list = {"source", "#0", "patches"};
    anchor = anchor ? anchor : source;
    QList<Fault> faults;
    for (const QString& name : std::as_const(unused)) {
        Fault fault{anchor ? subject.locateKey(*anchor) : subject.locateLine(1),
                    QString("Nothing applies `%1`").arg(name),
                    {},
                    {name}};
        if (anchor)
            fault.fixes =
                editing(subject, "Add it to `patches`", [&](RecipeEditor& copy) { return copy.addItem(list, name); });
        faults.append(fault);
    }
    return faults;
}

QList<Fault> missingNamedScripts(const LintSubject& subject)
{
    static const QRegularExpression fileName(R"(^[\w+-][\w./+-]*\.(sh|bat|py|ps1|nu|pl)$)");
    QList<Fault> faults;
    forEachPath(subject.recipe().root(), [&](const OutlineNode& node, const RecipePath& path) {
        if (node.key != u"script" && node.key != u"file")
            return;
        const QString section = sectionOf(path);
        const bool isFile =
            subject.isMetaYaml() ? section == u"outputs/script" : section.endsWith(u"build/script/file");
        // Elsewhere a name may also be a command, which the source supplies.
        const bool mayBeFile =
            subject.isMetaYaml() ? section == u"outputs/test/script" : section.endsWith(u"build/script");
        if ((!isFile && !mayBeFile) || node.value.isEmpty() || node.isFlowList())
            return;
        for (const NamedFile& file : filesNamedBy(subject, node)) {
            const auto isThere = [&](const char* ending) { return exists(subject, file.name + ending); };
            if (std::ranges::any_of(std::array{"", ".sh", ".bat"}, isThere) ||
                (!isFile && !file.name.contains(fileName)))
                continue;
            faults.append(missingFile(subject, subject.feedstock().recipeFile, node.valueRange, file.name));
            const auto isBuilt = [&](const RenderedVariant* variant) {
                return std::ranges::any_of(variant->outputs, [&](const RenderedOutput& output) {
                    return ownerOfLine(subject, output.line) == ownerOfLine(subject, node.line);
                });
            };
            if (isFile && file.isNeeded && std::ranges::any_of(subject.builtVariants(), isBuilt))
                faults.last().severity = Severity::Error;
            if (!file.isNeeded) {
                faults.last().severity = Severity::Hint;
                faults.last().detail = "No variant that is built today fails on it.";
            }
        }
    });
    return faults;
}

QList<Fault> findMissingScripts(const LintSubject& subject)
{
    static const QRegularExpression reference(
        R"re(RECIPE_DIR ?\}?\}?%?"?[/\\](?<name>[\w./\\+-]+\.(?:sh|bat|py|patch|diff))(?![\w.*$-]))re");
    QList<Fault> faults = missingNamedScripts(subject);
    const QStringList paths =
        QStringList{subject.feedstock().recipeFile} + scriptFiles(subject, ".sh") + scriptFiles(subject, ".bat");
    QString all;
    for (const QString& path : paths)
        all += subject.text(path) + '\n';
    for (const QString& path : paths) {
        const QString text = subject.text(path);
        for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
            const QString name = match.captured("name").replace('\\', '/');
            if (exists(subject, name) || name.startsWith(u"..") || name.startsWith(u"parent/") ||
                isOnCommentLine(text, match.capturedStart()))
                continue;
            // A script may write the file, or ask whether it is there.
            const QRegularExpression provided(R"((?:>|-[efxo] |\bexist |\b(?:cp|mv|copy) .*\S +)\s*\S*RECIPE_DIR\S*)" +
                                              QRegularExpression::escape(name.section('/', -1)));
            if (!all.contains(provided))
                faults.append(
                    missingFile(subject, path, {match.capturedStart("name"), match.capturedEnd("name")}, name));
        }
    }
    return faults;
}

} // namespace

QList<Check> recipeFileChecks()
{
    return {
        Check{.id = "missing-patch",
              .kind = "lint.files",
              .severity = Severity::Error,
              .summary = "A patch that the recipe lists, but that is not in its folder",
              .explanation = "The build stops on it once the source is unpacked. A patch's path starts at the folder "
                             "that holds the recipe.",
              .find = findMissingPatches},
        Check{.id = "unused-patch",
              .kind = "lint.files",
              .summary = "A patch in the recipe folder that neither the recipe nor a script names",
              .explanation = "A patch is applied only if `patches` lists it or a script applies it. List it if the "
                             "build needs it, or delete the file if it is left over from an earlier version.",
              .find = findUnusedPatches},
        Check{.id = "missing-script",
              .kind = "lint.files",
              .summary = "A script that the recipe or another script names, but that is not in the recipe folder",
              .explanation = "The build stops when it comes to this file, which may be after hours of compiling. "
                             "Check the spelling, and that the file was added to the feedstock.",
              .find = findMissingScripts},
    };
}

} // namespace feedbench
