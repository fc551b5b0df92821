#include "models/recipe/convert/sections.h"

#include "models/packages/spdx.h"
#include "models/recipe/model/key_names.h"
#include "models/recipe/render/v1/contents.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench::convert {
namespace {

using Kind = Draft::Kind;
using v1::Content;

/// Null where recipe.yaml has no such key.
const v1::Field* fieldAt(const QString& path, const QString& start = "recipe.package")
{
    const v1::Section* section = v1::findSection(start, {});
    const v1::Field* field = nullptr;
    for (const QString& key : path.split(u'/')) {
        field = section ? section->find(key) : nullptr;
        section = field ? v1::findSection(field->map, {}) : nullptr;
    }
    return field;
}

/// The entries of a mapping, those of one key together.
QList<QList<Draft>> groupsOf(Draft map)
{
    QList<QList<Draft>> groups;
    while (!map.children.isEmpty())
        groups.append(map.take(map.children.first().key));
    return groups;
}

std::optional<bool> flagOf(const Draft& entry)
{
    const QString text = entry.text.toLower();
    if (entry.kind != Kind::Text || !QStringList{"true", "yes", "on", "1", "false", "no", "off", "0"}.contains(text))
        return std::nullopt;
    return QStringList{"true", "yes", "on", "1"}.contains(text);
}

bool isFileName(const Draft& item)
{
    static const QRegularExpression name(R"(^[\w./+-]+\.(sh|bat|py|pl|ps1|R)$)");
    return replaceJinjaTags(item.text, "x").contains(name);
}

bool isLocation(const Draft& entry)
{
    return QStringList{"url", "git_url", "path", "hg_url", "svn_url"}.contains(entry.key);
}

/// Takes out what stands under the guard of another choice than `own`.
void keepChoice(QList<Draft>& drafts, const Guard& own, const QList<Guard>& all)
{
    drafts.removeIf([&](const Draft& each) { return !without(each.guard, own).isEmpty() && all.contains(each.guard); });
    for (Draft& each : drafts) {
        each.guard = without(each.guard, own);
        keepChoice(each.children, own, all);
    }
}

/// A source whose address selectors choose becomes one for each.
QList<Draft> choicesOf(const Draft& source)
{
    QList<Guard> guards;
    for (const Draft& entry : source.children) {
        for (const Draft& location : isLocation(entry) ? itemsOf({entry}) : QList<Draft>()) {
            if (!guards.contains(location.guard))
                guards.append(location.guard);
        }
    }
    if (guards.contains(Guard()))
        return {source};
    QList<Draft> choices;
    for (const Guard& guard : std::as_const(guards)) {
        Draft& chosen = choices.emplaceBack(source);
        chosen.guard = joined(source.guard, guard);
        keepChoice(chosen.children, guard, guards);
        if (choices.size() > 1)
            chosen.comments.clear();
    }
    return choices;
}

} // namespace

void addSkip(Draft& part, const Code& condition, const Draft& origin)
{
    Draft& skip = part.mapAt("build/skip");
    skip.kind = Kind::List;
    skip.children.append(
        Draft{.kind = Kind::Text, .text = condition.text, .comments = origin.comments, .remark = origin.remark});
}

SectionConverter::SectionConverter(const Feedstock& feedstock, FileSet files, const TextConverter& texts,
                                   QList<Remark>& remarks)
    : m_feedstock(feedstock), m_files(std::move(files)), m_texts(texts), m_remarks(remarks)
{
}

bool SectionConverter::hasFile(const QString& name) const
{
    return m_files.isFile(m_feedstock.recipeFolder + '/' + name);
}

Draft SectionConverter::scriptFiles(const QString& onUnix, const QString& onWindows) const
{
    Draft files{Kind::List, "script"};
    for (const auto& [name, system] : {std::pair(onUnix, "unix"), {onWindows, "win"}}) {
        if (hasFile(name))
            files.children.append(Draft{.kind = Kind::Text, .text = name, .guard = {{system}}});
    }
    return files;
}

void SectionConverter::lose(const Draft& entry, const QString& reason)
{
    if (entry.kind != Kind::Empty)
        addRemark(m_remarks, {entry.line, reason, true});
}

Draft SectionConverter::listOf(const QString& key, const QList<Draft>& entries, Place place) const
{
    const Draft first = entries.value(0);
    Draft list{.kind = Kind::List,
               .key = key,
               .comments = first.comments,
               .remark = first.kind == Kind::Text ? QString() : first.remark,
               .line = first.line};
    for (const Draft& item : itemsOf(entries)) {
        for (Draft each : item.kind == Kind::List ? itemsOf({item}) : QList{item}) {
            each.text = m_texts.placed(each.text, place);
            list.children.append(each);
        }
    }
    return list;
}

Draft SectionConverter::requirements(const QString& key, const QList<Draft>& entries) const
{
    Draft list = listOf(key, entries);
    for (Draft& item : list.children) {
        item.text = m_texts.requirement(item);
        item.isQuoted = false;
    }
    return list;
}

Draft SectionConverter::convert(const Draft& part, bool isTopLevel)
{
    Draft made{.kind = Kind::Map, .comments = part.comments, .line = part.line};
    for (const QList<Draft>& entries : groupsOf(part))
        addSection(made, entries, isTopLevel);
    putScript(made, part, isTopLevel);
    const Draft* package = part.find("package");
    const QString name = package && package->find("name") ? m_texts.sampleOf(*package->find("name")) : QString();
    Draft all = tests(part.find("test") ? *part.find("test") : Draft(), isTopLevel, name);
    if (!part.find("test"))
        all.comments = QStringList(isTopLevel ? 1 : 0, QString());
    const auto place = std::ranges::find_if(made.children, [](const Draft& each) {
        return each.key == u"test" || each.key == u"about" || each.key == u"extra";
    });
    made.children.insert(place - made.children.begin(), all);
    made.take("test");
    static const QStringList order{"build", "host", "run", "run_constraints", "run_exports", "ignore_run_exports"};
    if (made.find("requirements"))
        std::ranges::stable_sort(made.mapAt("requirements").children, {},
                                 [](const Draft& each) { return order.indexOf(each.key); });
    return made;
}

void SectionConverter::addSection(Draft& made, const QList<Draft>& entries, bool isTopLevel)
{
    const Draft& section = entries.first();
    const QString& key = section.key;
    if (key == u"source") {
        made.children.append(sources(entries));
    } else if (key == u"test") {
        made.children.append(Draft{.key = key}); // It keeps the place.
    } else if (key == u"requirements" && section.kind == Kind::List) {
        for (const char* both : {"requirements/host", "requirements/run"})
            put(made, both, entries);
    } else if (key == u"extra") {
        Draft& extra = made.children.emplaceBack(section);
        extra.children.clear();
        for (const QList<Draft>& group : groupsOf(section))
            extra.children.append(group.first().kind == Kind::Text ? chosenAmong(group, true) : group.first());
    } else if (QStringList{"package", "build", "requirements", "about"}.contains(key)) {
        const auto earlier = std::ranges::find(made.children, key, &Draft::key);
        Draft moved = earlier == made.children.end() ? Draft{Kind::Map, key}
                                                     : made.children.takeAt(earlier - made.children.begin());
        moved.comments = section.comments;
        moved.remark = section.remark;
        made.children.append(moved);
        for (const QList<Draft>& group : groupsOf(section))
            put(made, key + '/' + group.first().key, group);
    } else if (!isTopLevel &&
               QStringList{"number", "string", "noarch", "entry_points", "track_features"}.contains(key)) {
        put(made, "build/" + key, entries);
    } else {
        put(made, key, entries);
    }
}

/// The keys whose values change their shape. Returns whether nothing is left to do.
bool SectionConverter::putSpecial(Draft& made, const QString& path, QList<Draft>& entries)
{
    static const QStringList ofScript{"script", "script_interpreter", "build/script", "build/script_env"};
    const Draft first = entries.first();
    const auto putText = [&](const QString& target, const QString& text) {
        for (Draft& entry : entries)
            entry = {
                .kind = Kind::Text, .text = text, .guard = entry.guard, .comments = entry.comments, .line = entry.line};
        put(made, target, entries);
        return true;
    };
    if (path == u"build/skip") {
        for (const Draft& entry : std::as_const(entries)) {
            const std::optional<bool> flag = flagOf(entry);
            if (entry.kind == Kind::Text && flag != false)
                addSkip(made, allOf(flag ? entry.guard : joined(entry.guard, {codeOfText(entry.text)})), entry);
        }
        return true;
    }
    if (path == u"build/script" || path == u"script")
        made.mapAt("build/script"); // It keeps the place.
    if (ofScript.contains(path) || (path == u"build/activate_in_script" && flagOf(first) == true) ||
        (path == u"type" && first.text.startsWith(u"conda")))
        return true;
    if (path == u"build/detect_binary_files_with_prefix" && flagOf(first))
        return *flagOf(first) || putText("build/prefix_detection/ignore_binary_files", "true");
    if ((path == u"build/error_overlinking" || path == u"build/error_overdepending") && flagOf(first))
        return putText("build/dynamic_linking/" + path.section(u'_', 1) + "_behavior",
                       *flagOf(first) ? "error" : "ignore");
    if ((path == u"build/noarch_python" || path == u"build/noarch") && flagOf(first))
        return !*flagOf(first) || putText("build/noarch", path == u"build/noarch" ? "generic" : "python");
    if (path == u"build/track_features") {
        entries = itemsOf(entries);
        if (!entries.isEmpty())
            entries.first().comments = first.comments + entries.first().comments;
        addRemark(m_remarks,
                  {first.line, "`track_features` becomes `down_prioritize_variant`, which names the feature itself."});
        return entries.isEmpty() ||
               putText("build/variant/down_prioritize_variant",
                       QString::number(std::ranges::count(entries, entries.first().guard, &Draft::guard)));
    }
    if (path.endsWith(u"run_exports") && first.kind == Kind::Map) {
        made.mapAt("requirements/run_exports").comments = first.comments;
        for (const QList<Draft>& group : groupsOf(first))
            put(made, "requirements/" + recipeYamlPath("run_exports/" + group.first().key), group);
        return true;
    }
    if (path == u"about/license") {
        for (Draft& entry : entries) {
            const QString license = m_texts.sampleOf(entry);
            if (!breaksSpdx(license))
                continue;
            entry.text = asSpdx(license);
            addRemark(m_remarks,
                      {entry.line, QString("rattler-build needs an SPDX expression, so the licence `%1` becomes `%2`.")
                                       .arg(license, entry.text)});
        }
    }
    return false;
}

void SectionConverter::put(Draft& made, const QString& path, QList<Draft> entries)
{
    const Draft first = entries.first();
    if (putSpecial(made, path, entries))
        return;
    const QString target = recipeYamlPath(path);
    const bool isOfSource = target.startsWith(u"source/");
    const QString key = target.section(u'/', -1);
    const v1::Field* field = isOfSource ? nullptr : fieldAt(target);
    for (const char* kind : {"source.url", "source.git", "source.path"})
        field = field || !isOfSource ? field : fieldAt(key, kind);
    Draft& map = made.mapAt(field && !isOfSource ? target.section(u'/', 0, -2) : QString());
    if (!field || first.kind == Kind::Empty) {
        lose(first, QString("recipe.yaml has no counterpart of `%1`.").arg(first.key));
        map.children.append(Draft{.comments = first.comments});
        return;
    }
    if (first.kind == Kind::Map) {
        map.children.append(Draft{.kind = Kind::Map, .key = key, .comments = first.comments});
        for (const QList<Draft>& group : groupsOf(first))
            put(made, target + '/' + group.first().key, group);
        return;
    }
    const bool isLone = entries.size() == 1 && first.kind == Kind::Text && first.guard.isEmpty();
    const bool isFlag =
        field->text == Content::Flag && first.kind == Kind::Text && (field->items == Content::None || flagOf(first));
    const Place place = field->text == Content::BuildString                             ? Place::BuildString
                        : key == u"license_file" || key == u"path" || key == u"patches" ? Place::FilePath
                                                                                        : Place::Elsewhere;
    if (field->items == Content::Spec || field->items == Content::PinnedSpec) {
        map.children.append(requirements(key, entries));
    } else if (field->takesList() && !isFlag &&
               (field->text == Content::None || field->text == Content::Flag || !isLone) &&
               (key != u"url" || first.kind == Kind::List)) {
        map.children.append(listOf(key, entries, place));
        static const QRegularExpression endsAfterStar(R"(/\*[^*/]+$)");
        for (const Draft& glob : target.startsWith(u"build/files") ? map.children.last().children : QList<Draft>()) {
            if (glob.text.contains(endsAfterStar))
                addRemark(m_remarks, {glob.line, "To rattler-build, this `*` also matches the files of subfolders."});
        }
    } else {
        QList<Draft> texts = first.kind == Kind::List ? itemsOf(entries) : entries;
        for (Draft& each : texts) {
            each.text = isFlag && flagOf(each) ? (*flagOf(each) ? "true" : "false") : m_texts.placed(each.text, place);
            each.isQuoted = each.isQuoted && !isFlag && field->text != Content::Count;
            if (const v1::CheckedText url = v1::checkText(field->text, each.text);
                field->text == Content::Url && !url.text.isEmpty() && !each.text.startsWith(u'$'))
                each.text = url.text;
        }
        const bool mayBeEmpty = isFlag || field->text == Content::Count || field->text == Content::Integer ||
                                field->text == Content::Noarch || key == u"target_directory";
        const std::optional<Code> fallback =
            field->text == Content::BuildString
                ? std::optional(Code{R"("h" ~ hash ~ "_" ~ build_number)", Code::Concat})
                : std::nullopt;
        if (texts.isEmpty())
            return;
        map.children.append(chosenAmong(texts, !mayBeEmpty, fallback));
        map.children.last().key = key;
    }
}

Draft SectionConverter::sources(const QList<Draft>& entries)
{
    Draft list{
        .kind = Kind::List, .key = "source", .comments = entries.first().comments, .remark = entries.first().remark};
    for (const Draft& source : itemsOf(entries)) {
        const QList<Draft> choices = choicesOf(source);
        if (choices.isEmpty())
            lose(source, "A source without an address is not carried over.");
        for (const Draft& each : choices)
            addSource(each, list);
    }
    if (entries.first().kind == Kind::Map && list.children.size() == 1 && list.children.first().guard.isEmpty())
        list = {.kind = Kind::Map,
                .key = list.key,
                .comments = list.comments,
                .remark = list.remark,
                .children = list.children.first().children};
    return list;
}

void SectionConverter::addSource(const Draft& source, Draft& list)
{
    static const QRegularExpression archive(R"(\.(tar(\.\w+)?|tgz|tbz2?|txz|zip|7z)$)");
    Draft made{.kind = Kind::Map, .guard = source.guard, .comments = source.comments};
    for (const QList<Draft>& group : groupsOf(source)) {
        const Draft& first = group.first();
        // rattler-build does not unpack a file that is given a name.
        if (first.key == u"fn" && (m_texts.sampleOf(first).contains(archive) || !source.find("url")))
            addRemark(
                m_remarks,
                {first.line, "`fn` is left out, since rattler-build would not unpack a source with a `file_name`."});
        else
            put(made, "source/" + first.key, group);
    }
    list.children.append(made);
}

void SectionConverter::putScript(Draft& made, Draft part, bool isTopLevel)
{
    const QList<Draft> own = part.take("script");
    const QList<Draft> entries = own.isEmpty() ? part.mapAt("build").take("script") : own;
    Draft commands = listOf("script", entries, Place::BuildScript);
    // rattler-build looks for build.bat.
    if (commands.children.isEmpty() && isTopLevel && hasFile("bld.bat"))
        commands.children = scriptFiles("build.sh", "bld.bat").children;
    Draft options{.kind = Kind::Map, .key = "script", .comments = commands.comments};
    for (const Draft& interpreter : part.take("script_interpreter")) {
        const QString name = interpreter.text.toLower().section(u' ', 0, 0);
        if (name.contains(u"python") || name == u"bash")
            options.children = {Draft::ofText("interpreter", name == u"bash" ? name : QString("python"))};
        else
            lose(interpreter, "rattler-build chooses the interpreter by the script's ending.");
    }
    Draft variables{Kind::Map};
    const Draft settings = listOf({}, part.mapAt("build").take("script_env"));
    for (Draft item : settings.children) {
        // `env` would store the value in the package.
        if (!item.text.contains(u'=')) {
            options.mapAt("secrets").kind = Kind::List;
            options.mapAt("secrets").children.append(item);
            continue;
        }
        item.key = item.text.section(u'=', 0, 0).trimmed();
        item.text = item.text.section(u'=', 1);
        item.isQuoted = false;
        variables.children.append(item);
    }
    for (const QList<Draft>& group : groupsOf(variables))
        options.mapAt("env").children.append(chosenAmong(group, false));

    const bool isLone = commands.children.size() == 1 && commands.children.first().guard.isEmpty() &&
                        commands.children.first().comments.isEmpty();
    const bool areFiles = !commands.children.isEmpty() && std::ranges::all_of(commands.children, isFileName);
    Draft content =
        isLone || (areFiles && !options.children.isEmpty()) ? chosenAmong(commands.children, true) : commands;
    content.key = options.children.isEmpty() ? "script" : areFiles ? "file" : "content";
    content.comments = options.children.isEmpty() ? commands.comments : QStringList();
    if (!options.children.isEmpty())
        options.children.append(content);
    if (!commands.children.isEmpty() || !options.children.isEmpty())
        made.mapAt("build/script") = options.children.isEmpty() ? content : options;
}

} // namespace feedbench::convert
