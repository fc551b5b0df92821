#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/build.h"
#include "app/cli/bump.h"
#include "app/cli/checkout.h"
#include "app/cli/clean.h"
#include "app/cli/convert.h"
#include "app/cli/diagnose.h"
#include "app/cli/diff.h"
#include "app/cli/doctor.h"
#include "app/cli/inspect.h"
#include "app/cli/install.h"
#include "app/cli/lint.h"
#include "app/cli/migrations.h"
#include "app/cli/new_recipe.h"
#include "app/cli/output.h"
#include "app/cli/patches.h"
#include "app/cli/provides.h"
#include "app/cli/render.h"
#include "app/cli/repair.h"
#include "app/cli/rerender.h"
#include "app/cli/review.h"
#include "app/cli/solve.h"
#include "app/cli/source.h"
#include "app/cli/supervise.h"
#include "app/cli/variant_files.h"
#include "app/settings.h"

#include <QCoreApplication>

#include <algorithm>

namespace feedbench::cli {
namespace {

struct Command {
    QString name;
    QString summary; ///< Empty for a command that only Feedbench itself calls.
    ExitStatus (*run)(const QStringList& arguments);
};

const QList<Command>& commands()
{
    static const QList<Command> all{
        {"render", "show the packages that a recipe builds", render},
        {"lint", "check a recipe, and foresee its build failures", lint},
        {"solve", "solve a recipe's environments, and show its final dependencies", solve},
        {"build", "build a recipe, and explain a failure", build},
        {"repair", "edit and build a recipe until it passes", repair},
        {"clean", "show and shrink what builds keep on disk", clean},
        {"install", "install a missing build tool", install},
        {"new", "write a recipe from a source archive or folder", newRecipe},
        {"source", "list, search, show or unpack a recipe's patched source", source},
        {"patches", "try, rebase, write, move or drop a recipe's patches", patches},
        {"bump", "set a new version or build number, fetch the sources and try the patches", bump},
        {"rerender", "preview or run conda-smithy's rerender, and join migrations", rerender},
        {"migrations", "list the migrations that concern a feedstock", migrations},
        {"variants", "list a recipe's variant files, and remember others", variantFiles},
        {"provides", "find the package that holds a file", provides},
        {"convert", "turn a meta.yaml into a recipe.yaml, and prove it", convert},
        {"diagnose", "find why a build failed, from its logs or a link", diagnose},
        {"review", "review what a branch changes, and write a comment to post", review},
        {"checkout", "check out the branch of a pull request", checkout},
        {"inspect", "show what a built package holds, and check it", inspect},
        {"diff", "compare environments, variants, packages, runs or logs", diff},
        {"doctor", "find what is wrong with an environment", doctor},
        {"supervise", {}, supervise},
    };
    return all;
}

const Command* findCommand(const QString& name)
{
    const auto command = std::ranges::find(commands(), name, &Command::name);
    return command != commands().end() ? &*command : nullptr;
}

QString usage()
{
    QString text = "Usage: feedbench [PATH...]        open feedstocks, recipes, logs or environments in the window\n"
                   "       feedbench --example        open a small recipe that really fails\n"
                   "       feedbench COMMAND [--json] ...\n\nCommands:\n";
    for (const Command& command : commands()) {
        if (!command.summary.isEmpty())
            text += "  " + command.name.leftJustified(12) + command.summary + '\n';
    }
    return text + "\n`feedbench COMMAND --help` lists a command's options.\n"
                  "Exit status: 0 nothing wrong; 1 an error, a failed build or a difference; 2 unusable input.\n";
}

int dispatch(const QStringList& arguments)
{
    const QString name = arguments.value(0);
    if (name == "--help" || name == "-h") {
        print(usage());
        return NothingWrong;
    }
    if (name == "--version") {
        print("feedbench " + QCoreApplication::applicationVersion() + '\n');
        return NothingWrong;
    }
    const Command* command = findCommand(name);
    if (!command) {
        printError(QString("unknown command or option '%1'; see `feedbench --help`").arg(name));
        return UnusableInput;
    }
    if (const QString damage = command->summary.isEmpty() ? QString() : settings::repair(); !damage.isEmpty())
        printError(damage);
    try {
        return command->run(arguments.mid(1));
    } catch (const HelpRequested& help) {
        print(help.text);
        return NothingWrong;
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
        return UnusableInput;
    }
}

} // namespace

bool handles(const QString& firstArgument)
{
    return findCommand(firstArgument) || firstArgument == "-h" ||
           (firstArgument.startsWith("--") && firstArgument != "--example");
}

int run(const QStringList& arguments)
{
    const int status = dispatch(arguments);
    const QString failure = outputFailure();
    if (failure.isEmpty())
        return status;
    printError("standard output cannot be written: " + failure);
    return UnusableInput;
}

} // namespace feedbench::cli
