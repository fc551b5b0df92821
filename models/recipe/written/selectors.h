#pragma once

#include "models/recipe/written/conditions.h"

namespace feedbench {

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
    Selection select(const ConditionContext& context, const QString& file) const;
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

} // namespace feedbench
