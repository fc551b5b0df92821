#pragma once

#include "models/core/finding.h"
#include "models/core/line_map.h"
#include "models/core/yaml.h"
#include "models/recipe/written/jinja_tags.h"

namespace feedbench::v1 {

/// The text of a recipe.yaml or a variant file, to point at its parts and to edit them.
class SourceText {
public:
    SourceText(QString path, QString text) : m_path(std::move(path)), m_text(std::move(text)), m_lines(m_text) {}

    const QString& path() const { return m_path; }
    const QString& text() const { return m_text; }

    Location locate(TextRange range) const;
    TextRange rangeOfKey(const YamlEntry& entry) const;
    /// A text inside its quotes, where the file spells it letter for letter; else the rest of its first line.
    TextRange rangeOf(const Yaml& value) const;
    bool spells(const Yaml& value) const;
    /// The tags of a text, as the file has them.
    QList<JinjaTag> tagsOf(const Yaml& value, RecipeFormat format = RecipeFormat::RecipeYaml) const;
    /// Where the Jinja of a text, or a condition, has a name.
    std::optional<TextRange> findName(const Yaml& value, const QString& name) const;

    Finding error(const QString& rule, const QString& title, TextRange range, const QString& explanation = {}) const;
    Fix fix(const QString& title, const QList<TextEdit>& edits) const;
    Fix writing(TextRange range, const QString& replacement) const;

private:
    qsizetype positionOf(int line, int column) const;

    QString m_path;
    QString m_text;
    LineMap m_lines;
};

/// As addFindings(), up to the limit of 100.
void addFinding(QList<Finding>& findings, const Finding& finding);

} // namespace feedbench::v1
