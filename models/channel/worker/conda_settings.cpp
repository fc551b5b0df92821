#include "models/channel/worker/conda_settings.h"

#include "models/core/input_error.h"
#include "models/packages/package.h"
#include "models/packages/zstd_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

#include <mamba/api/configuration.hpp>
#include <mamba/core/channel_context.hpp>
#include <mamba/core/context.hpp>

namespace feedbench {
namespace {

namespace specs = mamba::specs;

std::string withoutScheme(const QString& url)
{
    return url.section("://", -1).toStdString();
}

/// `anaconda login` names each file after the API's address, from which conda derives that of the packages.
void addAnacondaTokens(specs::AuthenticationDataBase& logins)
{
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/binstar";
    const QString chosen = qEnvironmentVariable("BINSTAR_CONFIG_DIR");
    for (const QFileInfo& file : QDir(chosen.isEmpty() ? config : chosen + "/data").entryInfoList({"*.token"})) {
        QString url = QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
        url.replace(QRegularExpression("([./])api([./]|$)"), "\\1conda\\2");
        logins.emplace(withoutScheme(url), specs::CondaToken{unpackedFile(file.filePath()).trimmed().toStdString()});
    }
}

QJsonObject rattlerLogins()
{
    const QString path = qEnvironmentVariable("RATTLER_AUTH_FILE", QDir::homePath() + "/.rattler/credentials.json");
    return QJsonDocument::fromJson(unpackedFile(path)).object();
}

/// rattler keeps a login under a host, or under `*.` and any of its domains.
std::optional<specs::AuthenticationInfo> rattlerLoginFor(const QString& host)
{
    static const QJsonObject logins = rattlerLogins();
    QJsonValue login = logins[host];
    for (QString domain = host; !login.isObject() && !domain.isEmpty(); domain = domain.section(u'.', 1))
        login = logins["*." + domain];
    const auto text = [](const QJsonValue& value) { return value.toString().toStdString(); };
    const QJsonObject kinds = login.toObject();
    if (kinds.contains("BearerToken"))
        return specs::BearerToken{text(kinds["BearerToken"])};
    if (kinds.contains("CondaToken"))
        return specs::CondaToken{text(kinds["CondaToken"])};
    if (const QJsonValue basic = kinds["BasicHTTP"]; basic.isObject())
        return specs::BasicHTTPAuthentication{text(basic["username"]), text(basic["password"])};
    return std::nullopt;
}

std::optional<specs::AuthenticationInfo> netrcLoginFor(const QString& host)
{
    const QString text = unpackedFile(qEnvironmentVariable("NETRC", QDir::homePath() + "/.netrc"));
    const QStringList words = text.simplified().split(u' ');
    QHash<QString, QString> fields;
    bool isForHost = false;
    for (qsizetype index = 0; index + 1 < words.size(); ++index) {
        if (words[index] == u"machine" || words[index] == u"default")
            isForHost = words[index] == u"machine" && words[index + 1] == host;
        else if (isForHost && (words[index] == u"login" || words[index] == u"password"))
            fields.insert(words[index], words[index + 1]);
    }
    if (!fields.contains("password"))
        return std::nullopt;
    return specs::BasicHTTPAuthentication{fields["login"].toStdString(), fields["password"].toStdString()};
}

QByteArray basicLogin(const std::string& user, const std::string& password)
{
    return "Basic " + QByteArray::fromStdString(user + ':' + password).toBase64();
}

} // namespace

struct CondaSettings::Mamba {
    mamba::Context context;
    std::optional<mamba::ChannelContext> channels;

    HttpRequest requestFor(specs::CondaURL url)
    {
        HttpRequest request;
        const auto& logins = context.authentication_info();
        const auto known = logins.find_weaken(
            url.pretty_str(specs::CondaURL::StripScheme::yes, '/', specs::CondaURL::Credentials::Remove));
        const QString host = QString::fromStdString(url.host());
        std::optional login = known != logins.end() ? known->second : rattlerLoginFor(host);
        login = login ? login : netrcLoginFor(host);
        if (url.has_user()) {
            request.headers.insert("Authorization", basicLogin(url.user(), url.password()));
        } else if (login && !url.has_token() && url.scheme() != "file") {
            if (const auto* token = std::get_if<specs::CondaToken>(&*login))
                url.set_token(QByteArray::fromStdString(token->token).trimmed().toStdString());
            else if (const auto* bearer = std::get_if<specs::BearerToken>(&*login))
                request.headers.insert("Authorization", "Bearer " + QByteArray::fromStdString(bearer->token));
            else if (const auto* basic = std::get_if<specs::BasicHTTPAuthentication>(&*login))
                request.headers.insert("Authorization", basicLogin(basic->user, basic->password));
        }
        request.url = QUrl(QString::fromStdString(url.str(specs::CondaURL::Credentials::Show)));
        request.url = request.url.adjusted(QUrl::RemoveUserInfo | QUrl::StripTrailingSlash);
        return request;
    }
};

CondaSettings::CondaSettings() : m_mamba(std::make_unique<Mamba>())
{
    try {
        mamba::Configuration configuration(m_mamba->context);
        configuration.at("use_target_prefix_fallback").set_value(true);
        configuration.at("use_default_prefix_fallback").set_value(true);
        configuration.at("use_root_prefix_fallback").set_value(true);
        configuration.at("target_prefix_checks").set_value(mamba::MAMBA_NO_PREFIX_CHECK);
        configuration.load();
        addAnacondaTokens(m_mamba->context.authentication_info());
        m_mamba->channels = mamba::ChannelContext::make_conda_compatible(m_mamba->context);
    } catch (const std::exception& error) {
        throw InputError({}, QString("libmamba cannot use the conda settings: ") + error.what());
    }
}

CondaSettings::~CondaSettings() = default;

QList<ChannelAddress> CondaSettings::resolve(const QString& channel)
{
    const std::string name = channel.toStdString();
    const auto mirrored = m_mamba->context.mirrored_channels.find(name);
    QList<ChannelAddress> addresses;
    try {
        const bool isMirrored = mirrored != m_mamba->context.mirrored_channels.end() && !mirrored->second.empty();
        mamba::ChannelContext& channels = m_mamba->channels.value();
        for (const specs::Channel& each :
             isMirrored ? channels.make_channel(name, mirrored->second) : channels.make_channel(name)) {
            ChannelAddress& address =
                addresses.emplaceBack(ChannelAddress{QString::fromStdString(each.display_name())});
            for (const specs::CondaURL& url : each.mirror_urls())
                address.mirrors.append(m_mamba->requestFor(url));
        }
    } catch (const std::exception&) { // Its message would repeat any token.
        throw InputError({}, QString("`%1` is no name or address of a channel").arg(channelName(channel)));
    }
    return addresses;
}

HttpSettings CondaSettings::http() const
{
    const mamba::download::RemoteFetchParams& remote = m_mamba->context.remote_fetch_params;
    // libmamba has no setting for a server that falls silent.
    HttpSettings settings{std::chrono::milliseconds(static_cast<qint64>(3000 * remote.connect_timeout_secs))};
    for (const auto& [key, proxy] : remote.proxy_servers)
        settings.proxies.insert(QString::fromStdString(key), QString::fromStdString(proxy));
    const QString trusted = QString::fromStdString(remote.ssl_verify);
    settings.checksCertificates = trusted != u"<false>";
    settings.certificates = trusted.startsWith(u'<') ? qEnvironmentVariable("REQUESTS_CA_BUNDLE") : trusted;
    return settings;
}

bool CondaSettings::isOffline() const
{
    return m_mamba->context.offline;
}

} // namespace feedbench
