#pragma once

#include "models/recipe/written/conditions.h"

namespace feedbench::v1 {

/// The names that recipe.yaml's Jinja sees in one variant. All that evaluates throws jinja::Error and Cancelled.
class Scope {
public:
    /// When a text is filled in decides what it sees.
    enum class Time {
        Render,
        Unpacking, ///< A path sees the build's folders.
        Script,    ///< A script sees the build's variables.
    };
    /// Something that has a value in the build, but not here.
    struct Gap {
        enum class Cause { Environment, Experiment, BrokenVariable };

        Cause cause;
        QString name;
    };

    Scope(jinja::Runtime& runtime, const QString& buildPlatform, const QString& targetPlatform);

    jinja::Runtime& runtime() const { return *m_runtime; }
    void setVariant(const QString& key, const jinja::Value& value) { m_variant.insert(key, value); }
    const QHash<QString, jinja::Value>& variant() const { return m_variant; }
    /// A variable of `context`, which hides a variant key.
    void define(const QString& name, const jinja::Value& value) { m_context.insert(name, value); }
    const QHash<QString, jinja::Value>& context() const { return m_context; }

    jinja::Value evaluate(const jinja::Expression& expression, Time time = Time::Render);
    QString render(const jinja::Block& statements, Time time = Time::Render);

    /// The variant keys that were asked for, and the gaps that were met, since each was last taken.
    QStringList takeReads() { return std::exchange(m_reads, {}); }
    QList<Gap> takeGaps() { return std::exchange(m_gaps, {}); }

private:
    jinja::Globals globals(Time time);
    std::optional<jinja::Value> lookUp(const QString& name, Time time);
    std::optional<jinja::Value> function(const QString& name);
    std::optional<QString> readKey(const QString& key);
    jinja::Value toolchain(const QString& kind, const QString& language);
    jinja::Value systemLibrary(const QString& spec);
    jinja::Value environment();
    jinja::Value gap(Gap::Cause cause, const QString& name);

    jinja::Runtime* m_runtime;
    ConditionContext m_platforms;
    QHash<QString, jinja::Value> m_variant;
    QHash<QString, jinja::Value> m_context;
    QStringList m_reads;
    QList<Gap> m_gaps;
};

/// The variables that rattler-build sets for a platform. A variant key of such a name always counts as used.
QStringList platformVariables(const QString& platform);

} // namespace feedbench::v1
