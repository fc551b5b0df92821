#pragma once

#include "models/channel/worker/pool.h"

namespace feedbench {

/// Answers requests from the cache of earlier answers where their channels and siblings are unchanged, else by solving.
class Solver {
public:
    explicit Solver(Subdirs& subdirs) : m_subdirs(subdirs) {}

    /// Throws InputError, and libmamba's errors.
    SolveAnswer solve(const SolveRequest& request);

private:
    /// A catalogue with its records loaded.
    struct Loaded {
        Loaded(Subdirs& subdirs, const ChannelSet& set, const QMap<QString, QString>& ownChannels)
            : catalogue(subdirs, set, ownChannels), pool(catalogue)
        {
        }

        Catalogue catalogue;
        Pool pool;
    };

    SolveAnswer answerOf(Loaded& loaded, const SolveRequest& request);

    Subdirs& m_subdirs;
    std::map<QByteArray, Loaded> m_loaded;
};

} // namespace feedbench
