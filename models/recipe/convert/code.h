#pragma once

#include "models/jinja/syntax.h"

namespace feedbench::convert {

/// An expression as recipe.yaml spells it.
struct Code {
    /// How tightly it binds, loosest first.
    enum Level { Choice, Or, And, Not, Compare, Sum, Concat, Product, Power, Filter, Atom };

    QString text;
    Level level = Atom;

    /// In brackets where it binds more loosely than its place needs.
    QString at(Level needed) const { return level >= needed ? text : '(' + text + ')'; }
    QString tag() const { return "${{ " + text + " }}"; }
    bool operator==(const Code&) const = default;
};

/// Conditions that must all hold. None for always.
using Guard = QList<Code>;

/// Nothing for a function, or a value that is missing.
std::optional<Code> codeOf(const jinja::Value& value);
/// What a text with `${{ }}` in it gives.
Code codeOfText(const QString& text);
Code filtered(const Code& subject, const QString& filter);
Code negated(const Code& condition);
Code allOf(const Guard& guard);
/// `value` where the guard holds. Else `other`, or without one nothing.
Code choice(const Guard& guard, const Code& value, const std::optional<Code>& other);

/// Whether exactly one of the two holds in any variant.
bool areOpposite(const Guard& one, const Guard& other);
Guard joined(Guard guard, const Guard& more);
Guard without(Guard guard, const Guard& implied);

} // namespace feedbench::convert
