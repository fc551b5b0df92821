#pragma once

#include "models/jinja/interpreter.h"
#include "models/recipe/render/render_job.h"
#include "models/recipe/written/selectors.h"

namespace feedbench {

/// What stands for the hash in `PKG_HASH` until it is known.
inline constexpr QStringView hashPlaceholder = u"1234567";

/// The names that conda-build gives a meta.yaml's template, for one run of it.
class TemplateContext {
public:
    /// `package` holds PKG_NAME, PKG_VERSION and PKG_BUILDNUM, as far as an earlier run has told.
    TemplateContext(const RenderJob& job, const VariantSpace& space, const ConditionContext& selectors,
                    VariantValues package, jinja::Runtime& runtime);

    jinja::Environment environment();
    /// The entries of `package` that the template has read.
    const QSet<QString>& packageNamesRead() const { return m_packageNamesRead; }
    /// The variant keys that the template has read, each with the first place.
    const QMap<QString, jinja::Position>& keysRead() const { return m_keysRead; }
    /// Whether the run depends on more than its text, its variant and `package`.
    bool hasReadFiles() const { return m_hasReadFiles; }

private:
    using Arguments = jinja::Arguments;
    using Value = jinja::Value;

    std::optional<Value> global(const QString& name);
    std::optional<Value> variantValue(const QString& name);
    std::optional<Value> buildVariable(const QString& name);
    Value environVariables();
    QString include(const QString& name);

    Value compiler(const Arguments& arguments);
    Value stdlib(const Arguments& arguments);
    Value toolchainPackage(const QString& key, const QString& fallback) const;
    Value cdt(const Arguments& arguments);
    Value pinSubpackage(const Arguments& arguments);
    Value pinCompatible(const Arguments& arguments);
    Value loadFileRegex(const Arguments& arguments);
    Value loadFileData(const Arguments& arguments);
    Value loadStringData(const Arguments& arguments);
    Value parseData(const QString& text, const QString& format, const QString& caller);
    QString read(const QString& name);
    QString textArgument(const Arguments& arguments, size_t index, const char* name);

    const RenderJob& m_job;
    const VariantSpace& m_space;
    const ConditionContext& m_selectors;
    VariantValues m_package;
    jinja::Runtime& m_runtime;
    QSet<QString> m_packageNamesRead;
    QMap<QString, jinja::Position> m_keysRead;
    bool m_hasReadFiles = false;
};

/// Whether conda-build itself sets this variable for a template, whatever the environment holds.
bool isVariableOfTheBuild(const QString& name);

/// The compiler that conda-build takes where no variant file names one.
QString defaultCompiler(const QString& language, const QString& buildPlatform);

/// What to tell the user about a name that had no value.
Finding undefinedFinding(const jinja::Undefined& value, const Location& location);

} // namespace feedbench
