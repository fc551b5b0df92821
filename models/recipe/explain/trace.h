#pragma once

#include <QMap>
#include <QSet>
#include <QStringList>

#include <optional>

namespace feedbench {

struct VariantCases;
using VariantValues = QMap<QString, QString>;

/// What an expression gave: several values where it is in a loop, or differs between the cases of a config.
struct ExpressionValue {
    int endLine = 0;
    int endColumn = 0; ///< One past the last character.
    QString source;
    QStringList values;
};

/// What becomes of a file's text in one variant. Lines and columns count from 1.
struct Trace {
    using Place = std::pair<int, int>;

    QSet<int> leftOut;
    QHash<QString, int> keyLines;             ///< In recipe.yaml, the first line that makes each variant key count.
    QMap<Place, ExpressionValue> expressions; ///< By the line and column where each starts.

    void leaveOut(int firstLine, int lastLine);
    void addValues(Place start, const ExpressionValue& expression);
    /// Joins another case of the same config: a line stays left out only if both leave it out.
    void join(const Trace& other);
    const ExpressionValue* expressionAt(Place place) const;
};

/// Each follows one case through a text. The recipe's throw RecipeFault or InputError where the text is broken.
Trace traceMetaYaml(const VariantCases& origin, const VariantValues& values, const QString& text);
Trace traceRecipeYaml(const VariantCases& origin, const VariantValues& values, const QString& text);
/// Whether a condition would hold in a recipe.yaml, with its `context`. Nothing where it cannot be evaluated.
std::optional<bool> holdsInRecipeYaml(const VariantCases& origin, const VariantValues& values,
                                      const QString& condition);
Trace traceShellScript(const VariantCases& origin, const VariantValues& values, const QString& path,
                       const QString& text);
Trace traceBatchScript(const VariantCases& origin, const VariantValues& values, const QString& text);

} // namespace feedbench
