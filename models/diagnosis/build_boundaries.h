#pragma once

#include "models/diagnosis/error_ledger.h"

namespace feedbench {

/// Finds where one build ends and the next begins, in a CI bundle or a pasted thread.
class BuildBoundaries {
public:
    enum class Kind {
        None,
        WholeLog, ///< The next log of a bundle, or the next run of a builder.
        Excerpt,  ///< Somebody's words, before which an excerpt was cut off.
    };

    static std::vector<std::string> triggers();
    /// Words hold no trigger, so all lines are read as far as a thread may reach, and after the end of a build.
    bool wantsNextLine() const { return m_lastLine < m_watchedUntil; }
    /// What begins with this line. `ledger` holds the build before it.
    Kind read(const LogLine& line, const ErrorLedger& ledger);

private:
    bool isConversation(const LogLine& line, const ErrorLedger& ledger) const;

    static constexpr qint64 longestThread = 3000;

    qint64 m_watchedUntil = longestThread;
    qint64 m_lastLine = 0;
    qint64 m_lastBreak = -1;    ///< The last blank line or code fence.
    qint64 m_lastBazelEnd = -1; ///< The last line of the last run of Bazel.
    bool m_hasEnded = false;
    bool m_mayBeCut = false; ///< Since this build's trouble, Bazel has ended or a paragraph of plain words has begun.
};

} // namespace feedbench
