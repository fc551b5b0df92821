#pragma once

#include "models/channel/solving.h"

namespace feedbench {

/// What Feedbench asks its solver, as a packed byte array on the solver's standard input.
struct SolverQuestion {
    enum class Kind : qint32 { Solve, Names, Versions, Files, Download };

    Kind kind = Kind::Solve;
    Reach reach = Reach::Cache;
    SolveRequest request; ///< For the other kinds, `specs` are package names.
    QString target;       ///< The file to download to.

    FEEDBENCH_FIELDS(kind, reach, request, target)
};

/// Any number of Progress, then one of the others.
struct SolverMessage {
    enum class Kind : qint32 { Failure, Progress, Answer };

    Kind kind = Kind::Failure;
    QByteArray content; ///< Packed: the cause, a ChannelProgress, or what the question asks for.
    QList<ChannelState> channels;

    FEEDBENCH_FIELDS(kind, content, channels)
};

/// The kinds of cache entries: what channels have, and what was solved. A number changes with the layout.
inline constexpr auto channelCache = "channels-1";
inline constexpr auto answerCache = "answers-1";

} // namespace feedbench
