#include "models/recipe/render/v1/slips.h"

#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/core/spelling.h"
#include "models/recipe/model/key_names.h"
#include "models/recipe/model/recipe_fault.h"

#include <QRegularExpression>

namespace feedbench::v1 {
namespace {

QStringView lineBefore(const QString& text, qsizetype position)
{
    const QStringView before = QStringView(text).first(position).right(200);
    return before.sliced(before.lastIndexOf(u'\n') + 1).trimmed();
}

Yaml parse(const SourceText& source, const QString& text, std::optional<Finding>& fault)
{
    try {
        return Yaml::parse(text, source.path());
    } catch (const InputError& error) {
        if (error.isPastLimit())
            throw RecipeFault("limit", error.cause(), {source.path(), error.line()});
        fault = renderFinding("yaml", Severity::Error, error.cause(), {source.path(), error.line()});
        return {};
    }
}

/// Where YAML stumbled on a value that needs quotes, reports that and hides the cause, so that the rest can be read.
bool passUnquotedValue(const SourceText& source, const Finding& fault, QString& text, QList<Finding>& findings)
{
    static const QRegularExpression unquoted(
        R"(^ *(?:- +)*(?:[\w-]+: +|- +)(?<value>\*[^\n]*?|[^\s"'\[{|>&#-][^\n]*?: [^\n]*?) *(?: #[^\n]*)?$)");
    const TextRange line = LineMap(text).lineRange(static_cast<int>(std::max<qint64>(fault.location.line, 1)));
    const QRegularExpressionMatch match =
        unquoted.match(text.mid(line.start, std::min<qsizetype>(line.length(), 2000)));
    if (!match.hasMatch() || line.length() > 2000)
        return false;
    const TextRange range{line.start + match.capturedStart("value"), line.start + match.capturedEnd("value")};
    const bool isAlias = text[range.start] == u'*';
    Finding finding = source.error(
        "yaml", isAlias ? "A value that starts with `*` needs quotes" : "A value with a colon in it needs quotes",
        range);
    const QString quoted = u'\'' + source.text().sliced(range.start, range.length()).replace(u'\'', "''") + u'\'';
    finding.fixes = {respelling(source.fix("Put it in quotes", {TextEdit{range, quoted}}))};
    addFinding(findings, finding);
    text.replace(range.start, range.length(), QString(range.length(), u'x'));
    return true;
}

Finding strayStatement(const SourceText& source, const JinjaTag& tag)
{
    Finding finding = source.error(
        "meta-syntax", QString("recipe.yaml has no `{% %1 %}` around its keys").arg(tag.keyword()), tag.range,
        "It must be YAML before any Jinja runs. `feedbench convert` rewrites a whole meta.yaml.");
    const QString advice =
        tag.keyword() == u"set" ? "Move the variable into `context:`" : "Use `if:` and `then:` inside a list";
    finding.fixes = {Fix{.title = advice}};
    return finding;
}

bool isFreeText(Content content)
{
    return content == Content::Text || content == Content::Anything || content == Content::Command ||
           content == Content::Variable || content == Content::Url || content == Content::Path ||
           content == Content::BuildString;
}

/// What to write for a name of meta.yaml, or what to do instead.
std::pair<QString, QString> counterpartOf(const QString& name)
{
    static const QHash<QString, QString> renamed{
        {"PKG_HASH", "hash"}, {"PKG_BUILDNUM", "build_number"}, {"min_pin", "lower_bound"}, {"max_pin", "upper_bound"}};
    static const QString python = "Test the version with `match(python, \">=3.11\")`.";
    static const QHash<QString, QString> advice{
        {"py", python},
        {"py2k", python},
        {"py3k", python},
        {"py27", python},
        {"np", "Test the version with `match(numpy, \">=2\")`."},
        {"environ", R"(Read the environment with `env.get("NAME", default="")`.)"},
        {"CONDA_PY", "Write `python | version_to_buildstring`."},
        {"hash", "It has a value only in `build: string:`."},
        {"build_number", "It has a value only in `build: string:`, unless `context` gives it one."}};
    return {renamed.value(name), advice.value(name)};
}

} // namespace

Fix respelling(Fix fix)
{
    fix.safety = Fix::Safety::Safe;
    return fix;
}

Yaml parsePastSlips(const SourceText& source, QList<Finding>& findings)
{
    QString text = source.text();
    QList<JinjaTag> statements;
    for (const JinjaTag& tag : liveJinjaTags(source.text())) {
        const QStringView before = lineBefore(source.text(), tag.range.start);
        const bool followsSpace = tag.range.start > 0 && source.text()[tag.range.start - 1].isSpace();
        if (tag.kind == JinjaTag::Kind::Print && followsSpace && (before.endsWith(u':') || before.endsWith(u'-')))
            text[tag.range.start] = QChar(hiddenBrace);
        else if (tag.kind == JinjaTag::Kind::Statement && before.isEmpty())
            statements.append(tag);
    }
    std::optional<Finding> fault;
    Yaml root = parse(source, text, fault);
    for (int tries = 0; fault && tries < 10 && passUnquotedValue(source, *fault, text, findings); ++tries) {
        fault.reset();
        root = parse(source, text, fault);
    }
    if (!root.isMap() && !statements.isEmpty()) {
        for (const JinjaTag& tag : std::as_const(statements)) {
            std::replace_if(
                text.begin() + tag.range.start, text.begin() + tag.range.end, [](QChar c) { return c != u'\n'; },
                QChar(u' '));
        }
        std::optional<Finding> remaining;
        root = parse(source, text, remaining);
        // A statement inside a script is at home there, so only one that YAML stumbled on is at fault.
        if (!remaining || !fault || remaining->location != fault->location) {
            for (const JinjaTag& tag : std::as_const(statements))
                addFinding(findings, strayStatement(source, tag));
        }
        fault = remaining;
    }
    if (fault)
        addFinding(findings, *fault);
    return root;
}

QList<Finding> findBareTags(const SourceText& source, const Yaml& value, Content content, const QStringList& variables)
{
    static const QStringList known{"PYTHON", "PREFIX", "PKG_HASH",       "compiler",
                                   "stdlib", "cdt",    "pin_subpackage", "pin_compatible"};
    const QString text = QString(value.text()).replace(QChar(hiddenBrace), u'{');
    const bool breaksYaml = value.style() == Yaml::Style::Plain && value.text().startsWith(QChar(hiddenBrace));
    QList<Finding> findings;
    qsizetype from = value.style() == Yaml::Style::Block ? source.rangeOf(value).end : source.rangeOf(value).start;
    for (qsizetype left = jinjaTags(text).size(); left > 0; --left) {
        const std::optional<JinjaTag> tag = nextJinjaTag(source.text(), from);
        if (!tag)
            break;
        from = tag->range.end;
        if (tag->kind != JinjaTag::Kind::Print || !tag->isClosed ||
            QStringView(source.text()).first(tag->range.start).endsWith(u'$'))
            continue;
        const QString name = JinjaTag{.kind = JinjaTag::Kind::Statement, .code = tag->code}.keyword();
        const bool isError = breaksYaml || !isFreeText(content);
        if (!isError && !variables.contains(name) && !known.contains(name))
            continue;
        Finding finding =
            source.error("meta-syntax", QString("`{{ %1 }}` needs `${{` in recipe.yaml").arg(tag->code.left(60)),
                         tag->range, "Without the `$` it is no Jinja, and stays as it is written.");
        finding.severity = isError ? Severity::Error : Severity::Warning;
        finding.fixes = {source.fix("Add the `$`", {TextEdit{{tag->range.start, tag->range.start}, "$"}})};
        if (isError)
            finding.fixes = {respelling(finding.fixes.first())};
        addFinding(findings, finding);
    }
    return findings;
}

Finding unknownKey(const SourceText& source, const YamlEntry& entry, const Section& section, const QString& path)
{
    const QString owner = path.section(u'/', -1);
    const QString prefix = path.isEmpty() ? path : owner + '/';
    const QString moved = recipeYamlPath(prefix + entry.key);
    const bool hasMoved = moved != prefix + entry.key;
    const bool isRenamed = hasMoved && moved.section(u'/', 0, -2) == owner && section.find(moved.section(u'/', -1));
    const bool isSplit = path.isEmpty() && section.find("outputs");
    QString meant = isRenamed ? moved.section(u'/', -1) : hasMoved ? QString() : closestWord(entry.key, section.keys());
    QString title =
        QString("%1 has no key `%2`")
            .arg(path.isEmpty() ? QString("This part of the recipe") : '`' + owner + '`', entry.key.left(60));
    QString explanation = QString("Its keys are `%1`.").arg(section.keys().join("`, `"));
    if (hasMoved) {
        title = QString("`%1` is `%2` in recipe.yaml")
                    .arg(entry.key, isRenamed ? meant : QString(moved).replace(u'/', ": "));
        explanation = QString("`%1` is its name in meta.yaml, which rattler-build refuses.").arg(entry.key);
    } else if (isSplit && entry.key == u"package") {
        title = "A recipe with `outputs` has its name under `recipe`, not `package`";
        meant = "recipe";
    } else if (isSplit && (entry.key == u"requirements" || entry.key == u"cache")) {
        title = QString("A recipe with `outputs` has no `%1` at its top").arg(entry.key);
        explanation = "Each output has its own requirements. A build that several outputs share is a `staging` output.";
    }
    const TextRange range = source.rangeOfKey(entry);
    Finding finding = source.error("unknown-key", title, range, explanation);
    finding.subjects = {entry.key};
    if (entry.key == u"test" && hasMoved)
        finding.fixes = {
            Fix{.title = "Make `tests` a list, with `- script:` for commands and `- python:` for imports"}};
    else if (const Fix rename = source.fix(QString("Rename it to `%1`").arg(meant), {TextEdit{range, meant}});
             !meant.isEmpty())
        finding.fixes = {isRenamed ? respelling(rename) : rename};
    else if (hasMoved)
        finding.fixes = {Fix{.title = QString("Move it to `%1`").arg(QString(moved).replace(u'/', ": "))}};
    return finding;
}

Finding undefinedName(const SourceText& source, const Yaml& value, const QString& name, const QStringList& known)
{
    const std::optional<TextRange> word = source.findName(value, name);
    const auto [renamed, advice] = counterpartOf(name);
    const bool isOld = !renamed.isEmpty();
    Finding finding = source.error(
        "undefined",
        isOld ? QString("`%1` is `%2` in recipe.yaml").arg(name, renamed) : QString("`%1` is undefined").arg(name),
        word.value_or(source.rangeOf(value)),
        isOld || !advice.isEmpty()
            ? advice
            : "Neither `context` nor a variant file gives it a value, so rattler-build stops here. "
              "Check the spelling; if it is a new variant key, rerender the feedstock, or add the variant file that sets it.");
    finding.subjects = {name};
    const QString meant = isOld || !advice.isEmpty() ? renamed : closestWord(name, known);
    if (word && !meant.isEmpty() && meant != name)
        finding.fixes = {isOld ? respelling(source.writing(*word, meant)) : source.writing(*word, meant)};
    return finding;
}

} // namespace feedbench::v1
