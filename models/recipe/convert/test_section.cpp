#include "models/recipe/convert/sections.h"

namespace feedbench::convert {

using Kind = Draft::Kind;

Draft SectionConverter::tests(Draft test, bool isTopLevel, const QString& name)
{
    Draft all{.kind = Kind::List, .key = "tests", .comments = test.comments, .remark = test.remark};
    const Draft imports = listOf("imports", test.take("imports"));
    Draft commands = listOf("script", test.take("commands"), Place::TestScript);
    for (const Draft& command : std::as_const(commands.children)) {
        if (command.text.contains(u"RECIPE_DIR"))
            lose(
                command,
                "A test of recipe.yaml has no `RECIPE_DIR`. List the file under `files: recipe:`, and use it from the current folder.");
    }
    Draft shared{Kind::Map};
    const Draft needs = requirements("run", test.take("requires"));
    shared.mapAt("requirements").children.append(needs);
    shared.mapAt("files").children = {listOf("recipe", test.take("files")),
                                      listOf("source", test.take("source_files"))};
    QList<Draft> scripts;
    if (const QList<Draft> own = test.take("script"); !own.isEmpty())
        scripts.append(listOf("script", own));
    for (const QString& file : isTopLevel ? QStringList{"run_test.py", "run_test.pl"} : QStringList()) {
        if (hasFile(file))
            scripts.append(Draft::ofText("script", file));
    }
    if (const Draft shell = scriptFiles("run_test.sh", "run_test.bat"); isTopLevel && !shell.children.isEmpty())
        scripts.append(shell);

    // Only a script can have requirements, so imports that may need them become one.
    const bool importsNeedScript = commands.children.isEmpty() && scripts.isEmpty() && !needs.children.isEmpty();
    if (importsNeedScript) {
        for (Draft item : imports.children) {
            item.text = name.startsWith(u"perl-") ? "perl -e \"use " + item.text + '"'
                                                  : "python -c \"import " + item.text + '"';
            commands.children.append(item);
        }
    } else if (!imports.children.isEmpty()) {
        Draft& check = all.children.emplaceBack(Draft{Kind::Map}).mapAt(name.startsWith(u"perl-") ? "perl" : "python");
        check.children = {imports, Draft::ofText("pip_check", "false")};
        for (const Draft& need : needs.children) {
            if (need.guard.isEmpty() && need.text.startsWith(u"python ") && !check.find("python_version"))
                check.children.append(Draft::ofText("python_version", need.text.sliced(7).trimmed()));
        }
        if (name.startsWith(u"perl-"))
            check.children = {Draft{.kind = Kind::List, .key = "uses", .children = imports.children}};
    }
    if (!commands.children.isEmpty())
        scripts.prepend(commands);
    if (scripts.isEmpty() && !needs.children.isEmpty())
        lose(needs, "The test has requirements, but nothing to run.");
    for (const Draft& script : std::as_const(scripts))
        all.children.append(Draft{.kind = Kind::Map, .children = QList{script} + shared.children});
    const Draft downstreams = listOf({}, test.take("downstreams"));
    for (Draft item : downstreams.children) {
        const Guard guard = std::exchange(item.guard, {});
        item.key = "downstream";
        all.children.append(Draft{.kind = Kind::Map, .guard = guard, .children = {item}});
    }
    for (const Draft& rest : std::as_const(test.children))
        lose(rest, QString("A test of recipe.yaml has no `%1`.").arg(rest.key));
    return all;
}

} // namespace feedbench::convert
