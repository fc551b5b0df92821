#pragma once

#include "models/logs/text_stream.h"

#include <limits>
#include <string_view>
#include <vector>

namespace feedbench {

/// The limit on a log, unpacked.
inline constexpr qint64 maxLogBytes = 50'000'000'000;
/// Longer lines are cut for matching and display.
inline constexpr qint64 maxLineBytes = 1'000'000;

/// Half-open.
struct ByteRange {
    qint64 begin = 0;
    qint64 end = std::numeric_limits<qint64>::max();
};

/// Gives a log as large blocks of whole lines, without looking at each line. A line's number is one more than the
/// count of "\n" before it. The bytes are UTF-8 as far as the log's are; cleanLine() mends the rest.
class LogReader {
public:
    /// Reads whatever openText() does; "-" is standard input. Throws InputError.
    explicit LogReader(const QString& path);
    /// Reads the lines that start within `range` of a file for which isPlainLog() holds. Ranges that meet, at any
    /// byte, give each line once.
    LogReader(const QString& path, ByteRange range);

    /// The next lines, each ending in "\n", valid until the next call; empty at the end. Throws InputError past
    /// maxLogBytes, or where nothing at all could be read.
    std::string_view next();
    /// Where the last block starts in the text.
    qint64 offset() const { return m_blockOffset; }
    /// Why the text ended early, such as a truncated archive, naming the file. Otherwise empty.
    const QString& warning() const { return m_warning; }

private:
    std::string_view held() const { return {m_buffer.data() + m_begin, m_end - m_begin}; }
    void drop(size_t count);
    bool fill();
    void skipRestOfLine();
    std::string_view give(size_t size);

    QString m_path;
    std::unique_ptr<ByteStream> m_stream;
    std::vector<char> m_buffer;
    size_t m_begin = 0;
    size_t m_end = 0;
    qint64 m_offset = 0; ///< Of held().
    qint64 m_blockOffset = 0;
    qint64 m_limit = std::numeric_limits<qint64>::max();
    bool m_withinLine = false;
    QString m_warning;
};

/// Counts "\n", at the speed of memory.
qint64 countLines(std::string_view block);

/// Removes the first line from `block` and returns it without its "\n".
std::string_view takeLine(std::string_view& block);

/// The line of `block` that holds `position`, without its "\n".
std::string_view lineAround(std::string_view block, size_t position);

} // namespace feedbench
