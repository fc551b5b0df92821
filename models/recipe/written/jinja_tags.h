#pragma once

#include "models/core/text_edit.h"
#include "models/recipe/model/feedstock.h"

#include <optional>

namespace feedbench {

/// A `{{ }}`, `{% %}` or `{# #}` in the text of a recipe.
struct JinjaTag {
    enum class Kind { Print, Statement, Comment };

    Kind kind = Kind::Print;
    TextRange range;  ///< With the delimiters, and the `$` of recipe.yaml. An open tag ends with its line.
    TextRange inside; ///< Without the delimiters, their `-` or `+`, and the space beside them.
    QString code;     ///< The text of `inside`.
    bool isClosed = true;

    /// What a statement starts with, such as "set" or "endif"; empty for another kind.
    QString keyword() const;
    /// The names that a `set`, `for` or `macro` gives a value.
    QList<TextRange> boundNames() const;
    /// The name, where the tag prints one and no more.
    QString loneName() const;
};

/// The first tag that starts at or after `from`. In recipe.yaml a `{{` without `$` is text. Delimiters inside a tag's
/// strings are text too.
std::optional<JinjaTag> nextJinjaTag(QStringView text, qsizetype from, RecipeFormat format = RecipeFormat::MetaYaml);
QList<JinjaTag> jinjaTags(QStringView text, RecipeFormat format = RecipeFormat::MetaYaml);
/// Without those on comment lines, which never reach Jinja.
QList<JinjaTag> liveJinjaTags(QStringView text, RecipeFormat format = RecipeFormat::MetaYaml);
/// The tag that is all of a value, with or without `$`.
std::optional<JinjaTag> wholeJinjaTag(QStringView value);
/// With `replacement` in place of each closed tag that prints or is a statement, and of its `$`.
QString replaceJinjaTags(const QString& text, const QString& replacement);

} // namespace feedbench
