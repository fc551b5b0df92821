#pragma once

#include "models/jinja/runtime.h"
#include "models/recipe/convert/code.h"

#include <QHash>
#include <QSet>

#include <span>

namespace feedbench::convert {

/// What the configs of the feedstock say of a variant key, as rattler-build reads them.
struct KeyFacts {
    bool isEverywhere = false;
    bool isText = true; ///< No value is a flag or a number.
    QStringList values;
};

/// An item of a list that is known without a variant, but for whether it is there.
struct Member;

/// What a name of the template stands for.
struct Binding {
    Code code;                            ///< To write in its place.
    std::optional<jinja::Value> constant; ///< Where it is the same in every variant.
    bool isOfContext = false;             ///< Whether the code names a variable of `context`.
    std::optional<QList<Member>> members;
};

struct Member {
    Guard guard;
    Binding value;
};

/// Turns the expressions of Jinja and of selectors into those of recipe.yaml. Throws jinja::Error, with the reason, for
/// one that has no counterpart.
class Translator {
public:
    /// Gives null for a name that the template has not set. With `isUsed`, its code will be written.
    using LookUp = std::function<const Binding*(const QString& name, bool isUsed)>;

    /// The call that stands for list items under a selector: the selector's text, then the items.
    static constexpr QStringView selectedItems = u"_selected";

    Translator(QHash<QString, KeyFacts> keys, LookUp lookUp, jinja::Runtime& runtime);

    Code selector(const QString& source);
    /// Without the code, which is all that can throw.
    Binding describe(const jinja::Expression& expression);
    Code value(const jinja::Expression& expression);
    Code condition(const jinja::Expression& expression);
    /// Whether a part was replaced by its present value since the last call, for want of a counterpart.
    bool takeHasFrozen() { return std::exchange(m_hasFrozen, false); }

private:
    [[noreturn]] static void lack(const QString& what);
    static bool isEnvironment(const jinja::Expression& expression);
    std::optional<jinja::Value> constantOf(const jinja::Expression& expression, bool& usesContext);
    std::optional<QList<Member>> membersOf(const jinja::Expression& expression);
    Code translate(const jinja::Expression& expression);
    Code name(const QString& name);
    Code variantKey(const QString& key) const;
    Code list(const jinja::Expression& expression);
    Code subscript(const jinja::Expression& expression);
    Code comparison(const jinja::Expression& expression);
    Code pythonTest(const QString& relation, qint64 number, const QString& key) const;
    Code binary(const jinja::Expression& expression);
    Code formatted(const QString& pattern, QStringView placeholder, std::span<const jinja::Expression> values);
    Code filter(const QString& name, const jinja::Expression& subject, std::span<const jinja::Expression> arguments);
    Code call(const jinja::Expression& expression);
    Code method(const jinja::Expression& expression);
    Code pin(const jinja::Expression& expression);
    Code environment(const jinja::Expression& name, const jinja::Expression* fallback);
    QString argumentsOf(std::span<const jinja::Expression> arguments);
    const KeyFacts* keyOf(const jinja::Expression& expression) const;

    QHash<QString, KeyFacts> m_keys;
    LookUp m_lookUp;
    jinja::Runtime& m_runtime;
    bool m_isInSelector = false;
    bool m_hasFrozen = false;
};

/// Whether code has a name whose meaning depends on where it stands, such as `PYTHON` or `PKG_HASH`.
bool dependsOnPlace(const Code& code);

} // namespace feedbench::convert
