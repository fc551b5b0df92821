#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/conventions/own_variables.h"
#include "models/checks/lint/conventions/written.h"
#include "models/core/wildcard.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

Nodes requirementsOf(const Part& part, const QString& section)
{
    return scalarsAt(*part.node, {"requirements", section});
}

/// The scalars at a path, and those under its keys, such as `strong` and `weak` of `run_exports`.
Nodes specsAt(const Part& part, const QStringList& path)
{
    Nodes specs = scalarsAt(*part.node, path);
    for (const OutlineNode* node : nodesAt(*part.node, path)) {
        for (const OutlineNode& child : node->children) {
            if (child.kind == OutlineNode::Kind::Entry)
                specs += specsAt({{}, &child}, {});
        }
    }
    return specs;
}

QList<Fault> requirementsOrder(const LintSubject& subject)
{
    const OutlineNode* requirements = subject.recipe().root().child("requirements");
    return requirements ? misorderedKeys(subject, *requirements, {"build", "host", "run"}) : QList<Fault>();
}

/// The spec as `name version build`; empty where it is fine or is more than that.
QString respaced(const QString& spec, bool isMetaYaml)
{
    static const QRegularExpression parts(R"(^(?<name>[\w.+-]+)\s*(?<rest>[<>=!~ ].*)$)");
    static const QRegularExpression gaps(R"((?<=[<>=,|])\s+|\s+(?=[,|]))");
    static const QRegularExpression joinedBuild(
        R"(^(?<version>[<>=!~]*(?:\{\{[^{}]*\}\}|[\w.*+])+)=(?<build>[^=].*)$)");
    const QRegularExpressionMatch match = parts.match(spec);
    if (!match.hasMatch() || spec.contains('['))
        return {};
    QString rest = match.captured("rest").trimmed();
    // Spaces inside Jinja are not the spec's.
    const qsizetype jinja = rest.contains("{{") ? rest.indexOf("{{") : rest.size();
    rest = rest.first(jinja).remove(gaps) + rest.sliced(jinja);
    if (const QRegularExpressionMatch joined = joinedBuild.match(rest); isMetaYaml && joined.hasMatch()) {
        QString version = joined.captured("version");
        if (version.startsWith('=') && !version.startsWith("=="))
            version.remove(0, 1);
        rest = version + ' ' + joined.captured("build");
    }
    const QString tidy = match.captured("name") + ' ' + rest;
    return tidy.simplified() == spec.simplified() ? QString() : tidy;
}

QList<Fault> specSpacing(const LintSubject& subject)
{
    QList<Fault> faults;
    const auto check = [&](const Nodes& specs, Severity severity) {
        for (const OutlineNode* node : specs) {
            const QString tidy = respaced(node->text(), subject.isMetaYaml());
            if (!tidy.isEmpty()) {
                faults.append(Fault{.location = subject.locate(*node),
                                    .title = QString("`%1` should be written `%2`").arg(node->text(), tidy),
                                    .fixes = settingValue(subject, *node, tidy),
                                    .subjects = {requiredName(*node)},
                                    .severity = severity});
            }
        }
    };
    for (const Part& part : partsOf(subject)) {
        if (part.isTop() || subject.isMetaYaml())
            check(specsAt(part, {"requirements"}), part.isTop() ? Severity::Warning : Severity::Hint);
        check(scalarsAt(*part.node, {"test", "requires"}), Severity::Hint);
    }
    return faults;
}

/// A compiler comes with `stdlib('c')`.
QList<Fix> replacingToolchain(const LintSubject& subject, const OutlineNode& node)
{
    const QString compiler = jinjaFor(subject, "compiler('c')");
    return editing(subject, QString("Write `%1`").arg(compiler), [&](RecipeEditor& copy) {
        return copy.replaceValue(twinOf(copy, node), compiler) &&
               (copy.text().contains("stdlib(") ||
                copy.addItem({"requirements", "build"}, jinjaFor(subject, "stdlib('c')"), node.selector));
    });
}

QList<Fault> retiredRequirements(const LintSubject& subject)
{
    QList<Fault> faults;
    for (const OutlineNode* node : requirementsOf(partsOf(subject).first(), "build")) {
        if (node->text() == u"numpy x.x") {
            faults.append(Fault{subject.locate(*node),
                                "`numpy x.x` is retired",
                                settingValue(subject, *node, "numpy"),
                                {"numpy"},
                                "List plain `numpy` under `host`; it adds the right bounds to `run` by itself."});
        } else if (node->text() == u"toolchain") {
            faults.append(Fault{subject.locate(*node),
                                "`toolchain` is retired",
                                replacingToolchain(subject, *node),
                                {"toolchain"},
                                "Ask for each language's compiler with `compiler()`."});
        }
    }
    return faults;
}

const OutlineNode* firstMatching(const Nodes& nodes, const QRegularExpression& pattern)
{
    const auto found =
        std::ranges::find_if(nodes, [&](const OutlineNode* node) { return node->value.contains(pattern); });
    return found == nodes.end() ? nullptr : *found;
}

/// Adds a build requirement on the line below `neighbour`, so that it applies wherever that does.
QList<Fix> addingBeside(const LintSubject& subject, const Part& part, const OutlineNode& neighbour, const QString& spec)
{
    const QString title = QString("Add `%1`").arg(spec);
    if (neighbour.kind != OutlineNode::Kind::Item) {
        return editing(subject, title, [&](RecipeEditor& copy) {
            return copy.addItem(part.path + RecipePath{"requirements", "build"}, spec);
        });
    }
    const qsizetype end = subject.linesOf(subject.feedstock().recipeFile).lineRange(neighbour.line).end;
    const QString selector = neighbour.selector.isEmpty() ? QString() : "  # [" + neighbour.selector + ']';
    return {replacing(subject, title, {end, end}, '\n' + QString(neighbour.indent, ' ') + "- " + spec + selector)};
}

QList<Fault> missingStdlib(const LintSubject& subject)
{
    static const QRegularExpression compiler(
        R"(\bcompiler\(\s*['"](?<flavour>m2w64_)?(c|cxx|fortran|rust|go-cgo)['"])");
    static const QRegularExpression stdlib(R"(\bstdlib\(\s*['"](m2w64_)?c['"]|^\*)");
    if (isSkipped(subject, "lint_stdlib"))
        return {};
    QList<Fault> faults;
    for (const Part& part : partsOf(subject)) {
        const Nodes build = requirementsOf(part, "build");
        const OutlineNode* node = firstMatching(build, compiler);
        if (!node || firstMatching(build, stdlib))
            continue;
        const QString flavour = compiler.match(node->value).captured("flavour");
        faults.append(Fault{subject.locate(*node), "A compiler is used without `stdlib('c')`",
                            addingBeside(subject, part, *node, jinjaFor(subject, "stdlib('" + flavour + "c')"))});
    }
    return faults;
}

QList<Fault> systemRequirements(const LintSubject& subject)
{
    if (isSkipped(subject, "lint_stdlib"))
        return {};
    QList<Fault> faults;
    const auto report = [&](const OutlineNode& node, const QString& title) {
        faults.append(Fault{subject.locate(node), title, removing(subject, node)});
    };
    for (const Part& part : partsOf(subject)) {
        for (const OutlineNode* node : requirementsOf(part, "build")) {
            if (node->text().startsWith("sysroot_linux"))
                report(*node, "The sysroot is required by its name");
        }
        for (const char* section : {"run", "run_constrained", "run_constraints"}) {
            for (const OutlineNode* node : requirementsOf(part, section)) {
                if (node->text().startsWith("__osx >"))
                    report(*node, "The oldest macOS is set through `__osx`");
            }
        }
    }
    return faults;
}

QList<Fault> bundledLicenses(const LintSubject& subject)
{
    static const QRegularExpression compiler(R"(\bcompiler\(\s*['"](?<language>rust|go)['"])");
    if (subject.isMetaYaml() && !isOnCondaForge(subject))
        return {};
    const Part top = partsOf(subject).first();
    const Nodes build = requirementsOf(top, "build");
    QList<Fault> faults;
    for (const OutlineNode* node : build) {
        const QString language = compiler.match(node->value).captured("language");
        const QString tool = language == u"rust" ? "cargo-bundle-licenses" : "go-licenses";
        if (language.isEmpty() || requirementOn(build, tool) || OwnVariables(subject).valueOf(nameOf(top)) == tool)
            continue;
        faults.append(Fault{subject.locate(*node),
                            QString("The licences of the dependencies are not collected with `%1`").arg(tool),
                            addingBeside(subject, top, *node, tool),
                            {tool}});
    }
    return faults;
}

QList<Fault> pinFunctions(const LintSubject& subject)
{
    static const QRegularExpression pin(R"(\b(?<function>pin_subpackage|pin_compatible)\(\s*(?<name>[^,()]+)[,)])");
    const OwnVariables variables(subject);
    const QList<Part> parts = partsOf(subject);
    QStringList own;
    QStringList possible; // Names that depend on the variant, with `*` for their Jinja.
    for (const Part& part : parts) {
        const OutlineNode* node = nameOf(part);
        if (const std::optional<QString> name = variables.valueOf(node))
            own.append(*name);
        else if (node || !part.isTop())
            possible.append(node && !node->value.startsWith('*') ? replaceJinjaTags(node->text(), "*") : "*");
    }
    for (const RenderedVariant& variant : subject.variants()) {
        for (const RenderedOutput& output : variant.outputs)
            own.append(output.name);
    }
    QList<Fault> faults;
    for (const Part& part : parts) {
        for (const OutlineNode* node : specsAt(part, {"requirements"}) + specsAt(part, {"build", "run_exports"})) {
            const QRegularExpressionMatch match = pin.match(node->value);
            if (!match.hasMatch())
                continue;
            const std::optional<QString> name = variables.expand("{{ " + match.captured("name") + " }}");
            if (!name)
                continue;
            const bool isOwn = own.contains(name->section(' ', 0, 0));
            const auto fits = [&](const QString& glob) { return globMatches(glob, *name); };
            const QString right = isOwn ? "pin_subpackage" : "pin_compatible";
            if (match.captured("function") == right || (!isOwn && std::ranges::any_of(possible, fits)))
                continue;
            const qsizetype start = node->valueRange.start + match.capturedStart();
            const TextRange function{start, start + match.capturedLength("function")};
            faults.append(Fault{
                subject.locate(subject.feedstock().recipeFile, function),
                QString("`%1` is %2 output of this recipe, so it takes `%3`").arg(*name, isOwn ? "an" : "no", right),
                {replacing(subject, QString("Use `%1`").arg(right), function, right)},
                {*name}});
        }
    }
    return faults;
}

} // namespace

QList<Check> requirementChecks()
{
    const QString kind = "lint.requirements";
    return {
        {"requirements-order", kind, Severity::Warning, "`build`, `host` and `run` out of order",
         "They are listed as they are needed: the tools that run the build, the libraries that it builds against, "
         "and what the package needs once installed.",
         requirementsOrder},
        {"spec-spacing", kind, Severity::Warning, "A requirement not spaced as `name version build`",
         "Build tools cut a requirement at its spaces into name, version and build. So one space follows the name, "
         "and none stands inside the version: `numpy >=1.26,<3`.",
         specSpacing},
        {"retired-requirement", kind, Severity::Warning, "`numpy x.x` or `toolchain`",
         "This dates from before conda-build 3, and conda-forge's pins no longer serve it.", retiredRequirements},
        {"missing-stdlib", kind, Severity::Warning, "A compiler without `stdlib('c')`",
         "`stdlib('c')` chooses the glibc or macOS to build for, and records it in the package, so that it is not "
         "installed on an older system. Each output with a compiler needs it.",
         missingStdlib},
        {"system-requirement", kind, Severity::Warning, "`sysroot_linux-*` or `__osx` required directly",
         "`stdlib('c')` under `build` takes care of both. For a newer system than the default, set "
         "`c_stdlib_version` in the recipe's conda_build_config.yaml.",
         systemRequirements},
        {"bundled-licenses", kind, Severity::Warning, "Rust or Go without the tool that collects licences",
         "Rust and Go link their dependencies into the program, so the package must carry their licences too. Run "
         "the tool in the build script, and list what it writes under `license_file`.",
         bundledLicenses},
        {"pin-function", kind, Severity::Warning, "`pin_subpackage` and `pin_compatible` mixed up",
         "`pin_subpackage` pins a package that this recipe builds. `pin_compatible` pins another one, to the version "
         "that was in `host`.",
         pinFunctions},
    };
}

} // namespace feedbench::conventions
