#include "tests/models/diagnosis/fixes/fix_support.h"

#include "models/core/text_file.h"
#include "models/diagnosis/fixes/recipe_fixes.h"

#include <QProcess>

namespace feedbench::test {

namespace {

QString linesOnlyIn(const QString& text, const QString& other, QChar sign)
{
    QStringList lines = text.split('\n');
    for (const QString& line : other.split('\n'))
        lines.removeOne(line);
    QString result;
    for (const QString& line : lines)
        result += sign + line + '\n';
    return result;
}

} // namespace

void FixBench::writeRecipe(const QByteArray& rest, const QByteArray& script) const
{
    write("recipe/meta.yaml", "package:\n  name: app\n  version: \"1\"\n" + rest);
    if (!script.isEmpty())
        write("recipe/build.sh", script);
}

void FixBench::writeConfig(const QString& name, const QByteArray& values) const
{
    write(".ci_support/" + name + ".yaml", values);
}

QList<Fix> FixBench::fixesFor(const Finding& finding, const QString& config) const
{
    return withRecipeFixes({finding}, Feedstock::open(path()), {}, config).first().fixes;
}

QString FixBench::applyFirstFix(const Finding& finding, const QString& config) const
{
    const Fix fix = fixesFor(finding, config).value(0);
    writeEdits(fix.edits);
    QString changes;
    for (const FileEdit& edit : fix.edits) {
        changes += linesOnlyIn(edit.original, edit.edited(), '-') + linesOnlyIn(edit.edited(), edit.original, '+');
        if (edit.path.endsWith(".sh") && QProcess::execute("bash", {"-n", edit.path}) != 0)
            changes += "not a valid script\n";
    }
    const auto repeats = [&](const Fix& next) {
        return !next.edits.isEmpty() && next.safety != Fix::Safety::ExplicitChoice;
    };
    return std::ranges::any_of(fixesFor(finding, config), repeats) ? changes + "offered again\n" : changes;
}

} // namespace feedbench::test
