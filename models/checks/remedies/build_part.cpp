#include "models/checks/remedies/build_part.h"

#include "models/recipe/written/build_scripts.h"
#include "models/shell/bazel_calls.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

/// What Jinja makes of an item, where the variant has it.
QString specOf(const OutlineNode& item, const RenderedVariant& variant)
{
    const QList<RecipeNode> rendered =
        item.value.contains(u"{{") ? variant.tree->textsAt(item.line) : QList<RecipeNode>();
    return (rendered.isEmpty() ? item.text() : rendered.first().text).section("::", -1);
}

} // namespace

QString sectionName(Section section)
{
    return QStringList{"build", "host", "run", "test"}.at(static_cast<int>(section));
}

BuildPart::BuildPart(const Feedstock& feedstock, const FileSet& files, const RecipeEditor& recipe,
                     const QList<RenderedVariant>& variants, const RenderedVariant& variant, QString outputName)
    : m_feedstock(feedstock), m_files(files), m_recipe(recipe), m_variants(variants), m_variant(variant),
      m_outputName(std::move(outputName))
{
}

void BuildPart::choose(const RecipePath& owner, const shell::Program& program)
{
    m_owner = owner;
    m_program = program;
}

const RenderedOutput* BuildPart::renderedOutput(const RecipePath& owner) const
{
    if (m_recipe.outputs().isEmpty())
        return m_variant.outputs.isEmpty() ? nullptr : &m_variant.outputs.first();
    const OutlineNode* node = owner.isEmpty() ? nullptr : m_recipe.find(owner);
    if (!node)
        return nullptr;
    const OutlineNode* name = outputNameOf(*node);
    const RenderedOutput* found = nullptr;
    for (const RenderedOutput& output : node->child("staging") ? m_variant.stages : m_variant.outputs) {
        const bool matches = (name && name->text() == output.name) || spansLine(*node, m_recipe.text(), output.line);
        if (matches && (!found || output.name == m_outputName)) // A Jinja loop makes several from one.
            found = &output;
    }
    return found;
}

std::optional<shell::Step> BuildPart::firstBuildStep() const
{
    static const QRegularExpression builder(
        R"(^(configure|cmake|g?make|ninja|meson|scons|cargo|pip3?|python[\d.]*|nvcc|g?cc|[cg]\+\+|)"
        R"(\$\{(CC|CXX|FC|GCC|GXX|PYTHON|R|NVCC)\}|\$?\{\{ ?PYTHON ?\}\})$)");
    if (const QList<shell::BazelCall> calls = shell::bazelCalls(m_program); !calls.isEmpty())
        return calls.first().step;
    for (const shell::Step& step : m_program.steps) {
        const shell::Command& command = step.command();
        const bool isSubstituted = step.script->scopes.value(command.scope).kind == shell::Scope::Kind::Substitution;
        if (!isSubstituted && builder.match(command.program()).hasMatch())
            return step;
    }
    return {};
}

std::optional<RecipePath> BuildPart::pathOf(Section section) const
{
    if (!m_owner)
        return {};
    if (section != Section::Test)
        return *m_owner + RecipePath{"requirements", sectionName(section)};
    if (m_feedstock.format == RecipeFormat::MetaYaml)
        return *m_owner + RecipePath{"test", "requires"};
    const OutlineNode* tests = m_recipe.find(*m_owner + RecipePath{"tests"});
    std::optional<RecipePath> found;
    for (size_t index = 0; tests && index < tests->children.size(); ++index) {
        const OutlineNode* script = tests->children[index].child("script");
        if (!script)
            continue;
        const RecipePath path = *m_owner + RecipePath{"tests", '#' + QString::number(index), "requirements", "run"};
        if (QStringView(m_recipe.text()).sliced(script->start, script->end - script->start).contains(m_testWord))
            return path;
        found = found.value_or(path);
    }
    return found;
}

QList<const OutlineNode*> BuildPart::items(Section section) const
{
    const std::optional<RecipePath> path = pathOf(section);
    const OutlineNode* list = path ? m_recipe.find(*path) : nullptr;
    return list ? list->scalars() : QList<const OutlineNode*>();
}

QList<Requirement> BuildPart::requirements(Section section) const
{
    if (const RenderedOutput* output = m_owner && section != Section::Test ? renderedOutput(*m_owner) : nullptr) {
        const Requirements& all = output->requirements;
        return section == Section::Build ? all.build : section == Section::Host ? all.host : all.run;
    }
    QList<Requirement> written;
    for (const OutlineNode* item : items(section)) {
        if (appliesTo(*item, m_variant))
            written.append(Requirement{specOf(*item, m_variant), item->line});
    }
    return written;
}

bool BuildPart::lists(Section section, const QString& package) const
{
    return std::ranges::any_of(requirements(section), [&](const Requirement& each) {
        return each.name().compare(package, Qt::CaseInsensitive) == 0;
    });
}

} // namespace feedbench
