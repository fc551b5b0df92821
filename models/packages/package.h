#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace feedbench {

/// The keys of Package::details that several sources share.
namespace detail {
inline constexpr QLatin1StringView address("address"); ///< The channel's URL.
inline constexpr QLatin1StringView subdir("subdir");
inline constexpr QLatin1StringView format("format"); ///< ".conda" or ".tar.bz2".
inline constexpr QLatin1StringView md5("md5");
inline constexpr QLatin1StringView sha256("sha256");
inline constexpr QLatin1StringView hashes("hashes"); ///< All that a requirement allows with --hash.
inline constexpr QLatin1StringView source("source"); ///< A URL, repository or folder in place of an index.
inline constexpr QLatin1StringView extras("extras");
inline constexpr QLatin1StringView marker("marker");
inline constexpr QLatin1StringView selector("selector");
inline constexpr QLatin1StringView category("category");
} // namespace detail

/// A package in an environment. An empty field is one that the source does not record.
struct Package {
    QString name;
    QString version; ///< From a file of requirements it may be a constraint, such as ">=1.2" or "3.11.*".
    QString build;
    QString channel; ///< As channelName() gives it.
    std::optional<QStringList> depends;
    /// The Python distributions that it installs: versions by normalPypiName().
    std::optional<QMap<QString, QString>> distributions;
    /// All else that the source records, by the names in `detail` or by its own. Here an empty value means "none".
    QMap<QString, QString> details;

    /// Spelled as `conda list` shows what pip has installed.
    static Package fromPip(const QString& name, const QString& version);
    /// From fields as any list spells them.
    static Package fromFields(const QString& name, const QString& version, const QString& build = {},
                              const QString& channel = {});
    /// From a URL or path that ends in NAME-VERSION-BUILD.conda or .tar.bz2, with or without a checksum.
    static std::optional<Package> fromUrl(const QString& url);

    bool isFromPip() const { return channel == u"pypi"; }
    bool operator==(const Package&) const = default;
};

/// The spelling under which PyPI compares names: "Ruamel.YAML" and "ruamel_yaml" are both "ruamel-yaml".
QString normalPypiName(const QString& name);

/// A channel's name from its URL or from any tool's spelling of it: without host, token and subdir, so that a mirror
/// is its original. The parts of "defaults" are all "defaults".
QString channelName(const QString& channel);
/// A channel's URL without credentials and subdir. Empty for a channel that is given by name.
QString channelAddress(const QString& channel);
/// The subdir in which a channel's URL or name ends, or an empty string.
QString subdirOf(const QString& channel);

} // namespace feedbench
