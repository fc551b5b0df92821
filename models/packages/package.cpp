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
    Package package{name.toLower(), version, build, channelName(channel)};
    if (channel.startsWith("http") && channel.contains("://"))
        package.details[detail::address] = channelAddress(channel);
    if (const QString subdir = subdirOf(channel); !subdir.isEmpty())
        package.details[detail::subdir] = subdir;
    return package;
}

std::optional<Package> Package::fromUrl(const QString& url)
{
    static const QRegularExpression fileName(
        R"(\A(?<name>[\w.+-]+)-(?<version>[\w.+!]+)-(?<build>[\w.+]+)(?<format>\.conda|\.tar\.bz2)\z)");
    const QString path = url.section(u'#', 0, 0).section(u'?', 0, 0);
    const auto match = fileName.match(QUrl::fromPercentEncoding(path.section(u'/', -1).toUtf8()));
    if (!match.hasMatch())
        return std::nullopt;
    const QString folder = path.section(u'/', 0, -2);
    Package package = fromFields(match.captured("name"), match.captured("version"), match.captured("build"),
                                 path.contains("://") ? folder : QString());
    if (!folder.isEmpty()) {
        package.details[detail::format] = match.captured("format");
        package.details[detail::address] = path.contains("://") ? channelAddress(folder) : folder;
    }
    constexpr qsizetype md5Digits = 32;
    if (const QString digest = url.section(u'#', 1).toLower().section(u':', -1); !digest.isEmpty())
        package.details[digest.size() > md5Digits ? detail::sha256 : detail::md5] = digest;
    return package;
}

QString normalPypiName(const QString& name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QString subdirOf(const QString& channel)
{
    static const QRegularExpression subdir(
        R"((?:\A|/)(noarch|(?:linux|osx|win|freebsd|zos|emscripten|wasi)-[a-z0-9_]+)/*\z)");
    return subdir.match(channel).captured(1);
}

QString channelAddress(const QString& channel)
{
    static const QRegularExpression credentials(R"((?<=://)[^/]*@|/t/[^/]+(?=/)|/+\z)");
    if (!channel.contains("://"))
        return {};
    QString address = QString(channel).remove(credentials);
    if (!subdirOf(address).isEmpty())
        address = address.section(u'/', 0, -2);
    return channelName(channel) == "defaults" ? address.section(u'/', 0, -2) : address;
}

QString channelName(const QString& channel)
{
    static const QStringList defaults{"main", "free", "r", "msys2", "pro"};
    if (channel == "<unknown>")
        return {};
    QStringList parts = channel.split(u'/', Qt::SkipEmptyParts);
    if (channel.contains("://") && parts.size() > 1)
        parts.remove(0, channel.startsWith("file:") || parts.size() == 2 ? 1 : 2);
    if (!parts.isEmpty())
        parts.first() = parts.first().section(u'@', -1); // "user:password@host" without a scheme.
    if (!parts.isEmpty() && !subdirOf(parts.last()).isEmpty())
        parts.removeLast();
    if (parts.isEmpty())
        return {};
    const QString parent = parts.value(parts.size() - 2);
    if (parent == "pkgs" && defaults.contains(parts.last()))
        return "defaults";
    if (parent == "label" && parts.size() >= 3)
        return parts.last() == "main" ? parts[parts.size() - 3] : parts.last(3).join(u'/');
    // rattler-build tests a package from a temporary folder, whose name is new each time.
    static const QRegularExpression temporary(R"(\A\.tmp\w{6}\z)");
    return parts.last().contains(temporary) ? QString("local") : parts.last();
}

} // namespace feedbench
