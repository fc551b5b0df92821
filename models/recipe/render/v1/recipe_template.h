#pragma once

#include "models/recipe/render/v1/names.h"
#include "models/recipe/render/v1/schema.h"
#include "models/recipe/render/v1/source_text.h"

namespace feedbench::v1 {

/// A part of recipe.yaml as it is written, with its Jinja parsed.
struct TemplateNode {
    enum class Kind { Missing, Text, List, Map, Choice };

    Kind kind = Kind::Missing;
    QString key;
    int line = 0; ///< Of the key or the item.
    int column = 0;
    Yaml written; ///< For a choice, its condition.
    Content content = Content::None;
    QString text;                                       ///< Of a text without Jinja, in its normal spelling.
    std::shared_ptr<const jinja::Block> jinja;          ///< Of a text with Jinja.
    std::shared_ptr<const jinja::Expression> condition; ///< Of a choice, and of a `skip` without `${{ }}`.
    bool isBroken = false;                              ///< A text whose fault has been reported.
    std::vector<TemplateNode> children;                 ///< For a choice, the list `then` and any list `else`.

    const TemplateNode& operator[](QStringView name) const;
    bool isMissing() const { return kind == Kind::Missing; }
    /// At or below this node, in every branch. Bare requirements of build and host count, as do `use_keys`.
    Names names() const;
};

/// A recipe.yaml that has been checked against its format, once for all variants. The parts at fault are left out.
class RecipeTemplate {
public:
    /// Throws RecipeFault past a limit.
    RecipeTemplate(const QString& path, const QString& text);

    const SourceText& source() const { return m_source; }
    /// Missing where the text is no YAML.
    const TemplateNode& root() const { return m_root; }
    const Names& names() const { return m_names; }
    const QList<Finding>& findings() const { return m_findings; }
    bool isSplit() const { return !m_root[u"outputs"].isMissing(); }

private:
    SourceText m_source;
    TemplateNode m_root;
    Names m_names;
    QList<Finding> m_findings;
};

} // namespace feedbench::v1
