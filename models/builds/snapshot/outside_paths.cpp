#include "models/builds/snapshot/outside_paths.h"

#include "models/builds/snapshot/recipe_contents.h"
#include "models/core/input_error.h"
#include "models/recipe/render/render.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// The key and the value, quotes included, of what may be a local source, in a block or between braces.
/// Skips a literal text, such as a script that writes a YAML file.
const QRegularExpression& sourcePattern()
{
    static const QRegularExpression pattern(
        R"re([:-] +[|>][-+]? *(?:#.*)?\r?\n(?<indent> +).*(?:\n(?:\k<indent>.*|\h*\r?$))*+(*SKIP)(*FAIL)|)re"
        R"re((?:^[ \t]*(?:- +)?|(?<flow>[{,]) *)(?<key>path|git|git_url|hg_url|svn_url|url): +)re"
        R"re((?<value>"(?:\{\{.*?\}\}|[^"\n])*"|'(?:\{\{.*?\}\}|[^'\n])*')re"
        R"re(|(?:\{\{.*?\}\}|(?(<flow>)[^\s,}]|\S)| +(?=[^\s#,}]))+))re",
        QRegularExpression::MultilineOption);
    return pattern;
}

QString unquoted(const QString& value)
{
    return value.startsWith(u'"') || value.startsWith(u'\'') ? value.mid(1, value.size() - 2) : value;
}

struct LocalSource {
    QString path;
    bool isRelative = false;
};

/// Nothing for a source that is remote, or that the snapshot holds.
std::optional<LocalSource> unfrozenSource(QString value, bool isRepository, const QString& recipeFolder,
                                          const SnapshotGaps& gaps)
{
    if (value.startsWith("file://"))
        value.remove(0, 7);
    if (value.startsWith("~/"))
        value.replace(0, 1, QDir::homePath());
    if (value.startsWith(u'/'))
        return LocalSource{normalPath(value)};
    const QString name = QDir::cleanPath(value);
    const QString path = normalPath(recipeFolder + '/' + name);
    const bool isAbove = name == ".." || name.startsWith("../");
    const bool hasGap = std::ranges::any_of(gaps.leftOut, [&](const QString& gap) {
        return name == "." || (name + '/').startsWith(gap + '/') || gap.startsWith(name + '/');
    });
    if (isAbove || ((isRepository || hasGap) && QFileInfo::exists(path)))
        return LocalSource{path, true};
    return std::nullopt;
}

/// The sources that no line of the recipe spells out.
QList<LocalSource> templatedSources(const QString& text, const Feedstock& feedstock, const QString& config,
                                    const SnapshotGaps& gaps)
{
    QSet<QString> spelledOut;
    bool hasTemplate = false;
    for (const QRegularExpressionMatch& match : sourcePattern().globalMatch(text)) {
        const QString value = match.captured("value");
        spelledOut.insert(unquoted(value));
        hasTemplate = hasTemplate || (value.contains("{{") && !value.contains("://") && match.captured("key") != "url");
    }
    if (!hasTemplate)
        return {};
    QList<LocalSource> sources;
    try {
        const QStringList configs = config.isEmpty() ? QStringList() : QStringList(config);
        const RenderResult result = Renderer().render({.feedstock = feedstock, .configs = configs});
        for (const RenderedVariant& variant : result.variants) {
            for (const RenderedOutput& build : variant.stagesAndOutputs()) {
                for (const RenderedSource& rendered : build.contents->sources) {
                    const QString& location = rendered.locations.first();
                    const auto source = unfrozenSource(location, rendered.kind == RenderedSource::Kind::Repository,
                                                       feedstock.recipeFolder, gaps);
                    if (source && !spelledOut.contains(location))
                        sources.append(*source);
                }
            }
        }
    } catch (const InputError&) {
        return {}; // The build tool will say what is wrong.
    }
    return sources;
}

QString yamlString(QString text)
{
    return '"' + text.replace(u'\\', R"(\\)").replace(u'"', R"(\")").replace(u'{', R"(\x7b)") + '"';
}

/// `dirname $RECIPE_DIR`, and `cd $RECIPE_DIR` before `cd ..`, start from the original folder.
QString withOriginalParent(QString text)
{
    const QString folder = R"re((?<folder>(?<quote>"?)\$(?:RECIPE_DIR|\{RECIPE_DIR\})\k<quote>))re";
    static const QRegularExpression dirname(R"(\bdirname +\K)" + folder + "(?= *[)`])");
    static const QRegularExpression cd(R"(\b(?:cd|pushd) +\K)" + folder + R"((?=[\s;&-]+(?:cd|pushd) +\.\.))");
    const QString original = R"(\2$(realpath \1/../)" + ancestorLink(0) + R"()\2)";
    return text.replace(dirname, original).replace(cd, original);
}

} // namespace

RedirectedText redirectSources(const QString& text, const Feedstock& feedstock, const QString& config,
                               const SnapshotGaps& gaps)
{
    RedirectedText result;
    bool templatesAreRelative = false;
    for (const LocalSource& source : templatedSources(text, feedstock, config, gaps)) {
        result.paths.append(source.path);
        templatesAreRelative = templatesAreRelative || source.isRelative;
    }
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : sourcePattern().globalMatch(text)) {
        QString value = match.captured("value");
        const bool isUrl = match.captured("key") == "url";
        if (value.contains("{{")) {
            if (templatesAreRelative && !isUrl && !value.contains("://") && !value.contains("RECIPE_DIR"))
                value.insert(value == unquoted(value) ? 0 : 1, feedstock.recipeFolder + '/');
        } else if (const auto source = unfrozenSource(unquoted(value), !isUrl && match.captured("key") != "path",
                                                      feedstock.recipeFolder, gaps)) {
            result.paths.append(source->path);
            // An archive is read through its link like any other file.
            if (source->isRelative && !isUrl)
                value = yamlString(source->path);
        }
        result.text += text.mid(done, match.capturedStart("value") - done) + value;
        done = match.capturedEnd("value");
    }
    result.text += text.mid(done);
    return result;
}

RedirectedText redirectRecipeDir(const QString& text, const QString& recipeFolder)
{
    static const QRegularExpression above(QString(recipeDirPattern) + R"(((?:/\.\.(?![\w.]))+)([\w./+-]*))");
    RedirectedText result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : above.globalMatch(text)) {
        result.paths.append(normalPath(recipeFolder + match.captured(1) + match.captured(2)));
        result.text += text.mid(done, match.capturedStart(1) - done);
        result.text += "/../" + ancestorLink(levelsAbove(match.captured(1))) + "/.";
        done = match.capturedEnd(1);
    }
    const QString linked = result.text + text.mid(done);
    result.text = withOriginalParent(linked);
    static const QRegularExpression parent(R"(dirname\([\w.(\['"]*RECIPE_DIR|RECIPE_DIR(?:%/|['"\])]+\.parent))");
    if (result.text != linked || text.contains(parent))
        result.paths.append(normalPath(recipeFolder + "/.."));
    return result;
}

QStringList pathsAbove(const QString& text, const QString& recipeFolder)
{
    static const QRegularExpression above(R"((?<![\w./])(?:\.\./)++[\w.+-][\w./+-]*)");
    QStringList paths;
    for (const QRegularExpressionMatch& match : above.globalMatch(text)) {
        if (const QString path = normalPath(recipeFolder + '/' + match.captured());
            QFileInfo::exists(path) && !match.captured().endsWith(".."))
            paths.append(path);
    }
    return paths;
}

int levelsAbove(const QString& text)
{
    static const QRegularExpression run(R"(\.\.(?:/\.\.)*)");
    qsizetype most = 0;
    for (const QRegularExpressionMatch& match : run.globalMatch(text))
        most = std::max(most, (match.capturedLength() + 1) / 3);
    return static_cast<int>(most);
}

QString ancestorLink(int levels)
{
    return ".feedbench-up-" + QString::number(levels);
}

} // namespace feedbench
