#pragma once

#include "models/jinja/evaluator.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

/// What selectors can see.
struct SelectorContext {
    QString buildPlatform;
    VariantValues variant; ///< Its `target_platform` sets the platform flags; without one, the build platform does.

    QString targetPlatform() const { return variant.value(QStringLiteral("target_platform"), buildPlatform); }
    /// A platform flag, `py`, `np`, `os`, `environ` or a variant key. The environment always looks empty.
    std::optional<jinja::Value> value(jinja::Runtime& runtime, const QString& name) const;
};

/// The lines that selectors leave.
struct Selection {
    RenderedText text;
    std::vector<bool> kept; ///< By line, from 0.
};

/// A text cut into lines and their selectors, which are parsed once and can then be applied to many variants.
class SelectableText {
public:
    struct Line {
        QStringView raw;
        QStringView content; ///< Without the selector and trailing space; empty for a comment line.
        int selector = -1;
    };

    explicit SelectableText(QString text);

    const std::vector<Line>& lines() const { return m_lines; }
    /// Throws RecipeFault at `file` for a selector that cannot be evaluated.
    Selection select(const SelectorContext& context, const QString& file) const;
    /// conda-build first reads a recipe with no variant, where every key is False. Warns of selectors that fail there.
    QList<Finding> faultsWithoutVariant(const QString& buildPlatform, const QString& file) const;

private:
    struct Selector {
        QString text;
        Location location; ///< Where it first stands.
        std::optional<jinja::Expression> expression;
    };

    void addLine(QStringView raw, QHash<QStringView, int>& known);

    QString m_text;
    std::vector<Line> m_lines;
    std::vector<Selector> m_selectors;
};

/// "3.12.* *_cpython" gives "3.12".
QString majorMinor(const QString& version);

} // namespace feedbench
