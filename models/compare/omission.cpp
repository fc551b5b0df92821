#include "models/compare/omission.h"

#include "models/logs/redaction.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <array>

namespace feedbench {
namespace {

struct OmissionWords {
    Q_DECLARE_TR_FUNCTIONS(Omission)
};

struct Wording {
    const char* id;
    const char* text;
};

/// In the order of Omission::Kind.
constexpr std::array<Wording, 21> wordings{{
    {"environments", QT_TRANSLATE_NOOP("Omission", "other environments and platforms")},
    {"lists", QT_TRANSLATE_NOOP("Omission", "other lists in the same text")},
    {"lines", QT_TRANSLATE_NOOP("Omission", "lines that could not be read")},
    {"invalid_bytes", QT_TRANSLATE_NOOP("Omission", "bytes that are not valid UTF-8, from line")},
    {"references", QT_TRANSLATE_NOOP("Omission", "files and records that it only refers to")},
    {"fields", QT_TRANSLATE_NOOP("Omission", "fields of packages that the other side does not record")},
    {"settings", QT_TRANSLATE_NOOP("Omission", "settings that the other side does not record")},
    {"packages", QT_TRANSLATE_NOOP("Omission", "packages that the other side would not list")},
    {"conditional", QT_TRANSLATE_NOOP("Omission", "requirements for other platforms or conditions")},
    {"ranges", QT_TRANSLATE_NOOP("Omission", "ranges of versions, which the other side only had to meet")},
    {"labels", QT_TRANSLATE_NOOP("Omission", "labels, which differ")},
    {"facets", QT_TRANSLATE_NOOP("Omission", "parts that the other side lacks")},
    {"variables", QT_TRANSLATE_NOOP("Omission", "variables that the other side does not record")},
    {"shell_state", QT_TRANSLATE_NOOP("Omission", "the shell's own variables, which differ")},
    {"folders", QT_TRANSLATE_NOOP("Omission", "the home folders, build folders or spacing that differ in")},
    {"recipe", QT_TRANSLATE_NOOP("Omission", "the recipe, which this build did not keep")},
    {"log_text", QT_TRANSLATE_NOOP("Omission", "the rest of the log's text")},
    {"files", QT_TRANSLATE_NOOP("Omission", "files that cannot be read, or that differ and no variant names")},
    {"failed_variants", QT_TRANSLATE_NOOP("Omission", "variants that do not render")},
    {"unused_keys", QT_TRANSLATE_NOOP("Omission", "variant keys that no output uses, or that only one side has")},
    {"build_times", QT_TRANSLATE_NOOP("Omission", "the time and folders of the build, which differ")},
}};
static_assert(wordings.size() == static_cast<size_t>(Omission::Kind::BuildTimes) + 1);

} // namespace

void Omissions::add(Omission::Kind kind, Omission::Owner owner, const QStringList& names)
{
    if (names.isEmpty())
        return;
    auto found = std::ranges::find_if(m_all, [&](const Omission& it) { return it.kind == kind && it.owner == owner; });
    Omission& omission = found != m_all.end() ? *found : m_all.emplace_back(Omission{kind, owner});
    omission.names += withoutSecrets(names.join(u'\n')).split(u'\n');
    omission.names.removeDuplicates();
}

void Omissions::add(const Omissions& others)
{
    for (const Omission& omission : others.all())
        add(omission.kind, omission.owner, omission.names);
}

QString describeOmission(const Omission& omission, QString (*quote)(const QString&))
{
    // An environment or a list is named so that it can be chosen, so all are.
    const bool areChoices = omission.kind == Omission::Kind::Environments || omission.kind == Omission::Kind::Lists;
    QStringList shown = omission.names.mid(0, areChoices ? 100 : 12);
    if (quote)
        std::ranges::transform(shown, shown.begin(), quote);
    const qsizetype more = omission.names.size() - shown.size();
    const QStringList owners{OmissionWords::tr("Before"), OmissionWords::tr("After"), OmissionWords::tr("Both sides")};
    return OmissionWords::tr("%1, %2: %3")
        .arg(owners[static_cast<int>(omission.owner)],
             OmissionWords::tr(wordings.at(static_cast<size_t>(omission.kind)).text),
             more > 0 ? OmissionWords::tr("%1 and %2 more").arg(shown.join(", "), QString::number(more))
                      : shown.join(", "));
}

QJsonArray omissionsJson(const Omissions& omissions)
{
    static const QStringList owners{"before", "after", "both"};
    QJsonArray array;
    for (const Omission& omission : omissions.all()) {
        array.append(QJsonObject{{"kind", wordings.at(static_cast<size_t>(omission.kind)).id},
                                 {"side", owners[static_cast<int>(omission.owner)]},
                                 {"names", QJsonArray::fromStringList(omission.names)},
                                 {"text", describeOmission(omission)}});
    }
    return array;
}

} // namespace feedbench
