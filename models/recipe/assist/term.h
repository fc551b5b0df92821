#pragma once

#include "models/packages/package_index.h"
#include "models/recipe/model/feedstock.h"
#include "models/recipe/model/render_result.h"

namespace feedbench::assist {

/// A position in an open file, with all that help there may draw on. A snapshot, for a background job.
struct Question {
    QString path;
    QString text;
    qsizetype position = 0;
    FileSet files;
    std::optional<Feedstock> feedstock;
    RenderedVariant variant; ///< The chosen one; it may lag behind the text, or be empty.
    QString pinningFile;
    PackageIndex packages;

    /// Without a feedstock, the file's own folder.
    QString recipeFolder() const { return feedstock ? feedstock->recipeFolder : path.section(u'/', 0, -2); }
};

/// Something that may be written at a place.
struct Term {
    enum class Kind { Key, Word, Function, Variable, VariantKey, Output, Package, File };

    Kind kind = Kind::Word;
    QString name;
    QString help;       ///< One line, with code in backticks.
    QString parameters; ///< Of a function.
    QString suffix;     ///< What completion writes after the name, such as ": " or "()".
    Location definition;
};

} // namespace feedbench::assist
