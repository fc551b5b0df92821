#pragma once

#include "models/core/yaml.h"

namespace feedbench::v1 {

/// What a text of recipe.yaml must be.
enum class Content {
    None, ///< No text is allowed here.
    Text,
    Anything, ///< Under `extra`, and keys that the preview passes over.
    Variable, ///< Of `context`.
    Name,
    Version,
    Count,
    Integer,
    Flag,
    Url,
    Sha256,
    Md5,
    Noarch,
    License,
    Behavior,
    SchemaVersion,
    Path,        ///< May name the build's folders.
    Spec,        ///< A requirement or a pin.
    PinnedSpec,  ///< Of build and host, where the variant pins a bare name.
    PackageName, ///< May be given as a requirement.
    EntryPoint,
    UsedKey,
    Skip,
    Command, ///< Filled in only when it runs.
    BuildString,
};

/// The forms that one key may take.
struct Field {
    QString key;
    Content text = Content::None;
    Content items = Content::None; ///< As a list of texts.
    QString map;                   ///< The section that it is as a mapping.
    QString itemMap;               ///< As a list of mappings.
    bool isRequired = false;
    bool mayBeEmpty = false;
    QString since; ///< The release of rattler-build that it came with, where that is later than 0.63.

    bool takesList() const { return items != Content::None || !itemMap.isEmpty(); }
};

/// The keys of one kind of mapping. A key of `*` stands for any.
struct Section {
    QList<Field> fields;
    bool ignoresOtherKeys = false;

    const Field* find(const QString& key) const;
    QStringList keys() const;
};

/// The whole recipe, a source, an output and a test each have several kinds, which the keys of `map` tell apart. Null
/// where they tell none.
const Section* findSection(const QString& name, const Yaml& map);
/// The keys that tell those kinds apart.
QStringList kindsOf(const QString& name);

} // namespace feedbench::v1
