#include "models/recipe/convert/recipe_draft.h"

#include "models/recipe/convert/pin_circles.h"

#include <algorithm>

namespace feedbench::convert {
namespace {

using Kind = Draft::Kind;

bool has(const Draft& part, const QString& section, const QString& key)
{
    const Draft* map = part.find(section);
    return map && map->find(key) && map->find(key)->kind != Kind::Empty;
}

bool hasScript(const Draft& part)
{
    return part.find("script") || has(part, "build", "script");
}

/// Adds the entries of a section of `from` that `to` lacks.
void inherit(Draft& to, const Draft& from, const QString& section, const QStringList& without)
{
    const Draft own = to.find(section) ? *to.find(section) : Draft();
    for (const Draft& entry :
         from.find(section) && own.kind != Kind::List ? from.find(section)->children : QList<Draft>()) {
        if (!without.contains(entry.key) && !own.find(entry.key)) {
            to.mapAt(section).kind = Kind::Map;
            to.mapAt(section).children.append(entry);
        }
    }
}

/// Turns a meta.yaml with outputs into a recipe.yaml with them. The build of its top level becomes a staging output.
class SplitRecipe {
public:
    SplitRecipe(Draft top, const QList<RenderedVariant>& variants, const TextConverter& texts,
                SectionConverter& sections, QList<Remark>& remarks)
        : m_top(std::move(top)), m_variants(variants), m_texts(texts), m_sections(sections), m_remarks(remarks)
    {
        const Draft& package = m_top.mapAt("package");
        m_name = package.find("name") ? *package.find("name") : Draft();
        m_hasStage = hasScript(m_top) || sections.hasFile("build.sh") || sections.hasFile("bld.bat");
    }

    Draft draft()
    {
        const qsizetype place =
            std::ranges::find(m_top.children, QString("outputs"), &Draft::key) - m_top.children.begin();
        const QString nextKey = m_top.children.value(place + 1).key;
        const QList<Draft> written = m_top.take("outputs");
        QList<Draft> items = itemsOf(written);
        const auto isTops = [&](const Draft& output) { return sharesName(output); };
        if (std::ranges::none_of(items, isTops) && isTopBuilt())
            items.append(Draft{.kind = Kind::Map, .comments = {QString()}, .line = m_name.line, .children = {m_name}});
        // Where only the package of the top level's name takes what it builds, the script can be that output's own.
        const auto takesFromStage = [](const Draft& item) { return hasScript(item) || item.find("files"); };
        m_lendsScript =
            m_hasStage && std::ranges::count_if(items, isTops) == 1 && std::ranges::none_of(items, takesFromStage);
        m_hasStage = m_hasStage && !m_lendsScript;
        Draft outputs{.kind = Kind::List, .key = "outputs", .comments = written.first().comments};
        if (m_hasStage)
            outputs.children.append(stage());
        for (const Draft& item : std::as_const(items))
            outputs.children.append(output(item));
        if (!m_takingAll.isEmpty())
            addRemark(
                m_remarks,
                {written.first().line,
                 QString(
                     "All that the top level's script installs into `PREFIX` now also goes into each output that has a script and no `files`: %1.")
                     .arg(m_takingAll.mid(0, 4).join(", ") + (m_takingAll.size() > 4 ? " and more" : ""))});
        if (m_hasStage && outputs.children.size() > 1)
            outputs.children[1].comments.prepend(QString());
        if (std::ranges::none_of(items, isTops))
            loseWhatNoPackageHas();

        Draft shared = m_top;
        shared.take("requirements");
        shared.take("test");
        shared.mapAt("build").children.removeIf(
            [](const Draft& entry) { return entry.key != u"number" && entry.key != u"skip"; });
        Draft made = m_sections.convert(shared, false);
        made.mapAt("package").key = "recipe";
        const auto next = std::ranges::find_if(made.children, [&](const Draft& each) {
            return each.key == nextKey || each.key == u"about" || each.key == u"extra";
        });
        made.children.insert(
            nextKey == u"source" || nextKey == u"build" ? made.children.size() : next - made.children.begin(), outputs);
        breakPinCircles(made, m_texts, m_remarks);
        return made;
    }

private:
    bool sharesName(const Draft& output) const
    {
        const Draft* name = output.find("name");
        return !name || name->text == m_name.text || m_texts.sampleOf(*name) == m_texts.sampleOf(m_name);
    }

    bool isTopBuilt() const
    {
        return std::ranges::any_of(m_variants, [&](const RenderedVariant& variant) {
            return std::ranges::any_of(variant.outputs,
                                       [&](const RenderedOutput& output) { return output.line == m_name.line; });
        });
    }

    QString stageName() const { return m_texts.sampleOf(m_name) + "-build"; }

    Draft stage()
    {
        Draft own{Kind::Map};
        inherit(own, m_top, "build", {});
        own.mapAt("build").children.removeIf([](const Draft& entry) { return !entry.key.startsWith(u"script"); });
        inherit(own, m_top, "requirements", {"run", "run_constrained"});
        Draft made = m_sections.convert(own, true);
        made.take("tests");
        made.children.prepend(
            Draft{.kind = Kind::Map, .key = "staging", .children = {Draft::ofText("name", stageName())}});
        return made;
    }

    Draft output(Draft item)
    {
        const bool isTops = sharesName(item);
        const bool hasOwnScript = hasScript(item);
        const bool takesFiles = item.find("files") != nullptr;
        const bool isStaged = m_hasStage && (hasOwnScript || takesFiles || isTops);
        Draft package{.kind = Kind::Map, .key = "package", .children = item.take("name") + item.take("version")};
        if (!package.find("name"))
            package.children.prepend(m_name);
        item.children.prepend(package);
        if (isTops) {
            inherit(item, m_top, "build",
                    {"number", "skip", m_lendsScript ? "" : "script", m_hasStage && !hasOwnScript ? "script_env" : ""});
            if (m_lendsScript && !hasScript(item)) // Outputs do not run build.sh by its name alone.
                item.mapAt("build").children.append(m_sections.scriptFiles("build.sh", "bld.bat"));
            inherit(item, m_top, "requirements", {});
            if (!item.find("test") && m_top.find("test"))
                item.children.append(*m_top.find("test"));
        } else if (!item.find("build")) { // conda-build gives it those of the top level.
            inherit(item, m_top, "build",
                    {"number", "skip", "script", "noarch", "noarch_python", hasOwnScript ? "" : "script_env"});
        }
        // Before 0.64, an output that inherits from a stage does not get the number of the top level.
        if (isStaged && !has(item, "build", "number") && !item.find("number"))
            item.mapAt("build").children = Draft(m_top).mapAt("build").take("number") + item.mapAt("build").children;
        if (item.find("build"))
            item.mapAt("build").kind = Kind::Map;
        for (const Draft& extra : item.take("extra"))
            m_sections.lose(extra, "An output of recipe.yaml has no `extra`.");
        Draft made = m_sections.convert(item, false);
        if (isTops) {
            Draft files = m_sections.convert({.kind = Kind::Map, .children = item.take("test") + QList{package}}, true);
            made.mapAt("tests").children = files.mapAt("tests").children;
        }
        if (!item.guard.isEmpty())
            addSkip(made, negated(allOf(item.guard)));
        if (isStaged)
            made.children.insert(
                1, Draft{.kind = Kind::Map,
                         .key = "inherit",
                         .children = {Draft::ofText("from", stageName()),
                                      Draft::ofText("run_exports", isTops && !hasOwnScript ? "true" : "false")}});
        if (isStaged && hasOwnScript && !takesFiles)
            m_takingAll.append(m_texts.sampleOf(*package.find("name")));
        if (hasOwnScript && ++m_scriptCount == 2)
            addRemark(
                m_remarks,
                {item.line,
                 "Each output now gets a work folder of its own, so its script no longer finds what an earlier output's left in `SRC_DIR`."});
        static const QStringList order{"package", "inherit", "source", "build", "requirements", "tests", "about"};
        std::ranges::stable_sort(made.children, {}, [](const Draft& each) {
            return each.key.isEmpty() ? order.size() : order.indexOf(each.key);
        });
        return made;
    }

    void loseWhatNoPackageHas()
    {
        const QString reason = "No package has the name of the top level, so conda-build does not use this.";
        for (const Draft& test : Draft(m_top).take("test"))
            m_sections.lose(test, reason);
        Draft top = m_top;
        for (const Draft& section : top.mapAt("requirements").children) {
            if (section.key.startsWith(u"run"))
                m_sections.lose(section, reason);
            else if (!m_hasStage && section.kind != Kind::Empty)
                addRemark(
                    m_remarks,
                    {section.line,
                     QString("The top level has no script, so its `%1` requirements are left out.").arg(section.key)});
        }
        for (const Draft& entry : top.mapAt("build").children) {
            if (entry.key != u"number" && entry.key != u"skip" && !entry.key.startsWith(u"script"))
                addRemark(
                    m_remarks,
                    {entry.line,
                     QString(
                         "The top level's `%1` goes only to outputs without a `build` of their own, as in conda-build.")
                         .arg(entry.key)});
        }
    }

    Draft m_top;
    const QList<RenderedVariant>& m_variants;
    const TextConverter& m_texts;
    SectionConverter& m_sections;
    QList<Remark>& m_remarks;
    Draft m_name;
    bool m_hasStage = false;
    bool m_lendsScript = false;
    QStringList m_takingAll;
    int m_scriptCount = 0;
};

} // namespace

Draft draftRecipe(Draft top, const QList<RenderedVariant>& variants, const TextConverter& texts,
                  SectionConverter& sections, QList<Remark>& remarks)
{
    if (top.find("outputs") && !top.find("outputs")->children.isEmpty())
        return SplitRecipe(std::move(top), variants, texts, sections, remarks).draft();
    top.take("outputs");
    return sections.convert(top, true);
}

} // namespace feedbench::convert
