#pragma once

#include "models/channel/worker/catalogue.h"

#include <QSet>

namespace feedbench {

/// libmamba's database for one catalogue. It holds only the names that the specs so far have reached.
class Pool {
public:
    explicit Pool(Catalogue& catalogue);
    ~Pool();
    Q_DISABLE_COPY_MOVE(Pool)

    /// Loads every name that the request's specs can lead to, and returns those. Throws InputError.
    QSet<QString> reach(const SolveRequest& request);
    /// After reach(). Throws InputError, and libmamba's errors.
    SolveAnswer solve(const SolveRequest& request);

private:
    struct Mamba;

    Catalogue& m_catalogue;
    std::unique_ptr<Mamba> m_mamba;
    QHash<QString, QStringList> m_needs; ///< Of each loaded name.
    QList<Subdir*> m_origins;            ///< A record's channel is its place here.
};

/// The channels that specs such as `bioconda::samtools` name, by package. Throws InputError on a spec that libmamba
/// cannot read.
QMap<QString, QString> ownChannelsOf(const QStringList& specs);

} // namespace feedbench
