#include "models/packages/package.h"

#include <QRegularExpression>
#include <QUrl>

namespace feedbench {

Package Package::fromPip(const QString& name, const QString& version)
{
    return {normalPypiName(name), version, "pypi_0", "pypi"};
}

Package Package::fromFields(const QString& name, const QString& version, const QString& build, const QString& channel)
{
    if (build == "pypi_0" || build == "<pip>" || channel == "<develop>" || channelName(channel) == "pypi")
        return fromPip(name, version);
    return {name.toLower(), version, build, channelName(channel)};
}

std::optional<Package> Package::fromUrl(const QString& url)
{
    static const QRegularExpression fileName(
        R"(\A(?<name>[\w.+-]+)-(?<version>[\w.+!]+)-(?<build>[\w.+]+)\.(?:conda|tar\.bz2)\z)");
    const QString path = url.section(u'#', 0, 0);
    const auto match = fileName.match(QUrl::fromPercentEncoding(path.section(u'/', -1).toUtf8()));
    if (!match.hasMatch())
        return std::nullopt;
    return fromFields(match.captured("name"), match.captured("version"), match.captured("build"),
                      path.contains("://") ? path.section(u'/', 0, -2) : QString());
}

QString normalPypiName(const QString& name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QString channelName(const QString& channel)
{
    static const QRegularExpression subdir(
        R"(\A(?:noarch|(?:linux|osx|win|freebsd|zos|emscripten|wasi)-[a-z0-9_]+)\z)");
    static const QStringList defaults{"main", "free", "r", "msys2", "pro"};
    if (channel == "<unknown>")
        return {};
    QStringList parts = channel.split(u'/', Qt::SkipEmptyParts);
    if (channel.contains("://") && parts.size() > 2)
        parts.remove(0, channel.startsWith("file:") ? 1 : 2);
    if (!parts.isEmpty() && subdir.match(parts.last()).hasMatch())
        parts.removeLast();
    if (parts.isEmpty())
        return {};
    const QString parent = parts.value(parts.size() - 2);
    if (parent == "pkgs" && defaults.contains(parts.last()))
        return "defaults";
    if (parent == "label" && parts.size() >= 3)
        return parts.last() == "main" ? parts[parts.size() - 3] : parts.last(3).join(u'/');
    return parts.last();
}

} // namespace feedbench
