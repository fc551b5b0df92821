#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace feedbench {

/// A package in an environment. An empty field is one that the source does not record.
struct Package {
    QString name;
    QString version; ///< From a file of requirements it may be a constraint, such as ">=1.2" or "3.11.*".
    QString build;
    QString channel; ///< As channelName() gives it.
    std::optional<QStringList> depends;
    /// The Python distributions that it installs: versions by normalPypiName().
    std::optional<QMap<QString, QString>> distributions;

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

} // namespace feedbench
