#include "models/logs/log_reader.h"

#include "models/core/input_error.h"

#include <QFileInfo>

#include <algorithm>
#include <cstring>

namespace feedbench {
namespace {

/// Small enough for a block to stay in the processor's cache while it is scanned.
constexpr qint64 readBytes = 256 << 10;
constexpr qint64 leastReadBytes = 32 << 10;

void checkSize(const QString& path, qint64 size)
{
    if (size > maxLogBytes)
        throw InputError(path, "is past the limit of 50 GB for a log");
}

} // namespace

LogReader::LogReader(const QString& path) : m_path(path), m_stream(openText(path))
{
    checkSize(path, QFileInfo(path).size());
}

// The byte before the range tells whether the range begins with a line.
LogReader::LogReader(const QString& path, ByteRange range)
    : m_path(path), m_offset(std::max<qint64>(range.begin - 1, 0)), m_limit(range.end), m_withinLine(range.begin > 0)
{
    checkSize(path, QFileInfo(path).size());
    m_stream = openBytes(path, m_offset);
}

std::string_view LogReader::next()
{
    if (std::exchange(m_withinLine, false))
        skipRestOfLine();
    if (m_offset >= m_limit)
        return {};

    size_t firstEnd = held().find('\n');
    while (firstEnd == std::string_view::npos && held().size() <= maxLineBytes) {
        const size_t searched = held().size();
        if (!fill()) {
            if (held().empty())
                return {};
            m_buffer[m_end++] = '\n';
        }
        firstEnd = held().find('\n', searched);
    }
    if (firstEnd > maxLineBytes) {
        m_buffer[m_begin + maxLineBytes] = '\n';
        m_withinLine = true;
        return give(maxLineBytes + 1);
    }
    const size_t lastEnd = held().rfind('\n');
    return give(std::min(lastEnd, held().find('\n', m_limit - m_offset - 1)) + 1);
}

std::string_view LogReader::give(size_t size)
{
    const std::string_view block = held().substr(0, size);
    m_blockOffset = m_offset;
    drop(size);
    return block;
}

void LogReader::drop(size_t count)
{
    m_begin += count;
    m_offset += static_cast<qint64>(count);
}

void LogReader::skipRestOfLine()
{
    do {
        if (const size_t end = held().find('\n'); end != std::string_view::npos) {
            drop(end + 1);
            return;
        }
        drop(held().size());
    } while (m_offset < m_limit && fill());
}

/// Leaves room for one more byte, also at the end.
bool LogReader::fill()
{
    if (m_begin > 0)
        std::memmove(m_buffer.data(), m_buffer.data() + m_begin, m_end - m_begin);
    m_end -= std::exchange(m_begin, 0);
    const size_t before = m_end;
    const qint64 leftInRange = m_limit - m_offset - static_cast<qint64>(m_end);
    const size_t wanted = m_end + std::clamp(leftInRange, leastReadBytes, readBytes);
    m_buffer.resize(std::max(m_buffer.size(), wanted));

    try {
        while (m_stream && m_end < wanted) {
            const qint64 count = m_stream->read(m_buffer.data() + m_end, static_cast<qint64>(wanted - m_end));
            if (count == 0)
                m_stream.reset();
            m_end += count;
        }
    } catch (const InputError& error) {
        if (m_offset == 0 && m_end == 0)
            throw;
        m_warning = error.message() + "; only the text before that point was read";
        m_stream.reset();
    }
    checkSize(m_path, m_offset + static_cast<qint64>(m_end));
    return m_end > before;
}

qint64 countLines(std::string_view block)
{
    // Byte-wide counters in runs of a fixed length are what compilers turn into vector instructions.
    constexpr size_t run = 192;
    qint64 total = 0;
    for (; block.size() >= run; block.remove_prefix(run)) {
        quint8 count = 0;
        for (size_t at = 0; at < run; ++at)
            count += block[at] == '\n';
        total += count;
    }
    return total + std::ranges::count(block, '\n');
}

std::string_view takeLine(std::string_view& block)
{
    const std::string_view line = block.substr(0, block.find('\n'));
    block.remove_prefix(std::min(line.size() + 1, block.size()));
    return line;
}

std::string_view lineAround(std::string_view block, size_t position)
{
    block.remove_prefix(block.substr(0, position).rfind('\n') + 1); // npos + 1 is 0.
    return takeLine(block);
}

} // namespace feedbench
