#include "models/diagnosis/glossary.h"

#include <QRegularExpression>

namespace feedbench {

QList<Term> Term::all()
{
    return {
        {"host", "`(requirements: )?host`|host (prefix|environment|requirements)",
         tr("The requirements that the package is built against, such as libraries, headers and Python. They are installed in `$PREFIX`, for the platform that the package is for.")},
        {"build", "`(requirements: )?build`|BUILD_PREFIX",
         tr("The requirements that run during the build, such as compilers, CMake and make. They are installed in `$BUILD_PREFIX`.")},
        {"run", "`(requirements: )?run`|run requirement",
         tr("The requirements that are installed with the package, for its users and for its tests.")},
        {"run export", "run.exports?",
         tr("A run requirement that a package in `host` adds by itself. Building against `zlib` makes the package depend on a matching `libzlib`.")},
        {"rerender", "[Rr]erender",
         tr("Having conda-smithy write a feedstock's CI files again, from the recipe and conda-forge's pins. It is needed after a change of compilers, pins or platforms.")},
        {"variant", "[Vv]ariant|conda_build_config",
         tr("One combination of platform, Python, compiler and other versions. A recipe is built once for each.")},
        {"pin", "\\b[Pp]in(s|ned|ning)?\\b",
         tr("A limit on the version of a requirement. conda-forge pins common libraries, so that its packages work together.")},
        {"prefix", R"(\$\{?PREFIX|\bprefix\b)",
         tr("The folder that holds the `host` requirements. Whatever the build script adds to it becomes the package.")},
        {"sysroot", "sysroot|stdlib",
         tr("The C library and system headers that the compiler builds against. Their version decides the oldest system on which the package runs.")},
        {"noarch", "noarch",
         tr("A package that is built once and installs on every platform, since it has no compiled code.")},
        {"overlinking", "[Oo]verlink|links a library without",
         tr("Linking a library whose package is not among the run requirements. The package then fails where that library happens to be missing.")},
        {"solver", "[Ss]olver", tr("The part of conda that chooses versions which meet all requirements at once.")},
        {"patch", "\\b[Pp]atch",
         tr("A file of changes to the source, listed in the recipe and applied before the build.")},
        {"cross-compiling", "[Cc]ross.compil",
         tr("Building on one platform for another. The programs that it makes cannot run during the build.")},
        {"feedstock", "feedstock", tr("The repository that holds one recipe and the CI files that build it.")},
        {"upstream", "[Uu]pstream", tr("The project whose source the recipe packages.")}};
}

QList<Term> Term::usedIn(const QString& text)
{
    QList<Term> terms = all();
    terms.removeIf([&](const Term& term) { return !text.contains(QRegularExpression(term.spellings)); });
    return terms;
}

} // namespace feedbench
