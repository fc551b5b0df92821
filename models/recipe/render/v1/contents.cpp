#include "models/recipe/render/v1/contents.h"

#include "models/packages/match_spec.h"
#include "models/packages/spdx.h"
#include "models/packages/strict_spec.h"
#include "models/packages/version.h"
#include "models/recipe/render/v1/pin.h"

#include <QUrl>

namespace feedbench::v1 {
namespace {

QString shown(const QString& text)
{
    return text.isEmpty() ? QString("An empty value") : '`' + text.left(80) + '`';
}

CheckedText refused(const QString& text, const QString& wanted, const QString& meant = {})
{
    return {meant, QString("%1 is not %2").arg(shown(text), wanted)};
}

CheckedText checkSpec(const QString& text)
{
    if (Pin::isIn(text))
        return Pin::parse(text) ? CheckedText{text} : CheckedText{{}, "A pin must be all of its requirement"};
    const StrictSpec spec = readStrictSpec(text);
    if (spec.fault.isEmpty())
        return {spec.text};
    return {spec.text, QString("%1 is no requirement to rattler-build: %2").arg(shown(text), spec.fault)};
}

CheckedText checkDigest(const QString& text, qsizetype digits)
{
    const auto isHex = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
    if (text.size() == digits && std::ranges::all_of(text, isHex))
        return {text};
    return refused(text, QString("a checksum of %1 hexadecimal digits").arg(digits));
}

CheckedText checkChoice(const QString& text, const QStringList& choices, const QString& meant = {})
{
    return choices.contains(text) ? CheckedText{text} : refused(text, '`' + choices.join("` or `") + '`', meant);
}

CheckedText checkUrl(const QString& text)
{
    if (const qsizetype colon = text.indexOf(u':');
        colon > 0 && !QUrl(text.first(colon + 1).trimmed()).scheme().isEmpty())
        return {text};
    return refused(text, "a URL", text.section(u'/', 0, 0).contains(u'.') ? "https://" + text : QString());
}

CheckedText checkLicense(const QString& text)
{
    if (!breaksSpdx(text))
        return {text};
    const QStringList names = spdxNamesFor(text);
    return {names.size() == 1 ? names.first() : QString(),
            QString("rattler-build needs an SPDX expression%1, and %2 is none")
                .arg(names.size() > 1 ? " such as `" + names.mid(0, 2).join("` or `") + '`' : QString(), shown(text)),
            text.isEmpty()};
}

} // namespace

CheckedText checkText(Content content, const QString& text)
{
    bool isNumber = false;
    switch (content) {
    case Content::Name:
        return isStrictPackageName(text)
                   ? CheckedText{text}
                   : refused(text, "a name for a package, which has only letters, digits, `-`, `_` and `.`");
    case Content::Version:
        return Version::parse(text) ? CheckedText{text} : refused(text, "a version to conda");
    case Content::Count:
    case Content::Integer: {
        const qint64 number = text.toLongLong(&isNumber);
        if (isNumber && (number >= 0 || content == Content::Integer))
            return {QString::number(number)};
        return refused(text, content == Content::Count ? "a build number, which counts from 0" : "a whole number");
    }
    case Content::Flag:
        return checkChoice(text.toLower(), {"true", "false"});
    case Content::Url:
        return checkUrl(text);
    case Content::Sha256:
    case Content::Md5:
        return checkDigest(text, content == Content::Md5 ? 32 : 64);
    case Content::Noarch:
        return checkChoice(text, {"python", "generic"});
    case Content::License:
        return checkLicense(text);
    case Content::EntryPoint:
        return text.isEmpty() || text.section(u'=', 1).contains(u':')
                   ? CheckedText{text}
                   : refused(text, "an entry point, as in `command = module:function`");
    case Content::Behavior:
        return checkChoice(text, {"ignore", "error"});
    case Content::SchemaVersion:
        return text == u"1" ? CheckedText{text} : refused(text, "a version of the format. The only one is `1`", "1");
    case Content::Spec:
    case Content::PinnedSpec:
        return checkSpec(text);
    case Content::PackageName: {
        const QString name = packageNameOf(Pin::isIn(text) ? QString() : text);
        return isStrictPackageName(name) ? CheckedText{name} : refused(Pin::shown(text), "the name of a package");
    }
    default:
        return {text};
    }
}

} // namespace feedbench::v1
