#pragma once

#include "models/network/http.h"

#include <QStringList>

#include <memory>

namespace feedbench {

/// A channel as the user's settings resolve it.
struct ChannelAddress {
    QString name; ///< For people: without credentials.
    /// The channel's folder on each of its servers, in the order to try, with the user's login.
    QList<HttpRequest> mirrors;
};

/// The user's conda and mamba settings, as libmamba reads them, with the logins of conda, mamba and rattler.
class CondaSettings {
public:
    /// Throws InputError.
    CondaSettings();
    ~CondaSettings();
    Q_DISABLE_COPY_MOVE(CondaSettings)

    /// Several for a name such as `defaults`. Throws InputError.
    QList<ChannelAddress> resolve(const QString& channel);
    HttpSettings http() const;
    bool isOffline() const;

private:
    struct Mamba;

    std::unique_ptr<Mamba> m_mamba;
};

} // namespace feedbench
