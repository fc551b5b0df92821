#include "models/packages/elf.h"

#include <QFile>
#include <QFileInfo>
#include <QMap>
#include <QVersionNumber>

#include <algorithm>
#include <functional>

namespace feedbench {
namespace {

constexpr quint64 megabyte = 1 << 20;
/// Linkers put the tables at the start of the file, and patchelf moves them to just before the dynamic section.
constexpr quint64 keptStart = 12 * megabyte;
constexpr quint64 keptBeforePointer = 8 * megabyte;
constexpr quint64 maxStringTable = 96 * megabyte;
constexpr quint64 maxOtherTable = 24 * megabyte;
constexpr quint64 maxDynamicSection = 1 << 16;
constexpr qsizetype maxNameLength = 1 << 16;
/// One each for the program headers, the dynamic section and the tables, and the first.
constexpr int maxPasses = 4;

enum Tag : quint64 {
    Needed = 1,
    Hash = 4,
    Strings = 5,
    Symbols = 6,
    RelocationsWithAddends = 7,
    StringsSize = 10,
    Soname = 14,
    Rpath = 15,
    Relocations = 17,
    Runpath = 29,
    GnuHash = 0x6ffffef5,
    SymbolVersions = 0x6ffffff0,
    VersionNeeds = 0x6ffffffe,
};

QByteArrayView slice(QByteArrayView bytes, ElfRange range)
{
    const auto size = static_cast<quint64>(bytes.size());
    if (range.offset > size || range.size > size - range.offset)
        return {};
    return bytes.sliced(static_cast<qsizetype>(range.offset), static_cast<qsizetype>(range.size));
}

/// Follows the pointers from the header to the tables, as far as the bytes at hand allow.
class ElfParser {
public:
    /// Gives all of a range, or nothing.
    using Source = std::function<QByteArrayView(ElfRange)>;

    ElfParser(Source source, quint64 size) : m_source(std::move(source)), m_size(size)
    {
        const QByteArrayView header = m_source({0, std::min<quint64>(64, size)});
        if (!startsLikeElf(header) || header.size() < 52 || (header[4] != 1 && header[4] != 2))
            return;
        m_word = header[4] * 4;
        m_bigEndian = header[5] == 2;
        m_machine = static_cast<int>(number(header, 18, 2));
        readProgramHeaders(header);
        for (const Tag tag : {Strings, Symbols, Hash, GnuHash, VersionNeeds})
            m_tables[tag] = fetch(tableRange(tag));
    }

    /// The ranges that were asked for in vain.
    const QList<ElfRange>& missing() const { return m_missing; }
    bool knowsTables() const { return !m_entries.isEmpty(); }

    std::optional<ElfFacts> facts(ElfDetail detail) const
    {
        if (m_word == 0)
            return std::nullopt;
        ElfFacts facts{.bits = m_word * 8, .machine = m_machine};
        for (const auto& [tag, value] : m_entries) {
            if (tag == Needed && !name(value).isEmpty())
                facts.needed.append(QString::fromUtf8(name(value)));
            else if (tag == Soname)
                facts.soname = QString::fromUtf8(name(value));
            else if (tag == Rpath || tag == Runpath)
                (tag == Rpath ? facts.rpath : facts.runpath) =
                    QString::fromUtf8(name(value)).split(u':', Qt::SkipEmptyParts);
        }
        readVersionNeeds(facts);
        if (detail == ElfDetail::WithSymbols)
            facts.exportedSymbols = exportedSymbols();
        return facts;
    }

private:
    struct Segment {
        quint64 address;
        ElfRange range;
    };

    /// 0 outside the bytes.
    quint64 number(QByteArrayView bytes, quint64 offset, int width) const
    {
        const QByteArrayView digits = slice(bytes, {offset, static_cast<quint64>(width)});
        quint64 value = 0;
        for (qsizetype i = 0; i < digits.size(); ++i)
            value = value << 8 | static_cast<uchar>(digits[m_bigEndian ? i : digits.size() - 1 - i]);
        return value;
    }

    QByteArrayView fetch(ElfRange range)
    {
        if (range.offset >= m_size || range.size == 0)
            return {};
        range.size = std::min(range.size, m_size - range.offset);
        const QByteArrayView bytes = m_source(range);
        if (bytes.isEmpty())
            m_missing.append(range);
        return bytes;
    }

    void readProgramHeaders(QByteArrayView header)
    {
        const bool wide = m_word == 8;
        const quint64 entrySize = wide ? 56 : 32;
        const QByteArrayView table =
            fetch({number(header, wide ? 32 : 28, m_word), entrySize * number(header, wide ? 56 : 44, 2)});
        ElfRange dynamic;
        for (quint64 at = 0; at + entrySize <= static_cast<quint64>(table.size()); at += entrySize) {
            const auto field = [&](int index) { return number(table, at + index * m_word, m_word); };
            const quint64 type = number(table, at, 4);
            if (type == 1)
                m_segments.append(Segment{field(2), {field(1), field(4)}});
            else if (type == 2)
                dynamic = {field(1), std::min(field(4), maxDynamicSection)};
        }
        const QByteArrayView entries = fetch(dynamic);
        for (quint64 at = 0; number(entries, at, m_word) != 0; at += 2 * m_word)
            m_entries.append({number(entries, at, m_word), number(entries, at + m_word, m_word)});
    }

    std::optional<quint64> valueOf(Tag tag) const
    {
        const auto found = std::ranges::find(m_entries, tag, &std::pair<quint64, quint64>::first);
        return found == m_entries.end() ? std::nullopt : std::optional(found->second);
    }

    /// Only the string table has a recorded size. The others end, at the latest, where the next one starts.
    ElfRange tableRange(Tag tag) const
    {
        const std::optional<quint64> address = valueOf(tag);
        if (!address)
            return {};
        quint64 size = tag == Strings ? std::min(valueOf(StringsSize).value_or(0), maxStringTable) : maxOtherTable;
        for (const Tag other :
             {Strings, Symbols, Hash, GnuHash, VersionNeeds, SymbolVersions, Relocations, RelocationsWithAddends}) {
            if (const quint64 next = valueOf(other).value_or(0); next > *address)
                size = std::min(size, next - *address);
        }
        for (const Segment& segment : m_segments) {
            const quint64 inside = *address - segment.address;
            if (*address >= segment.address && inside < segment.range.size)
                return {segment.range.offset + inside, std::min(size, segment.range.size - inside)};
        }
        return {};
    }

    QByteArrayView name(quint64 offset) const
    {
        const QByteArrayView strings = m_tables[Strings];
        if (offset >= static_cast<quint64>(strings.size()))
            return {};
        const QByteArrayView rest = strings.sliced(static_cast<qsizetype>(offset));
        return rest.first(static_cast<qsizetype>(qstrnlen(rest.data(), std::min(rest.size(), maxNameLength))));
    }

    static void raise(QString& highest, QByteArrayView version, QByteArrayView prefix)
    {
        if (!version.startsWith(prefix))
            return;
        const QString text = QString::fromLatin1(version.sliced(prefix.size()));
        if (QVersionNumber::fromString(text) > QVersionNumber::fromString(highest))
            highest = text;
    }

    void readVersionNeeds(ElfFacts& facts) const
    {
        const QByteArrayView table = m_tables[VersionNeeds];
        qsizetype budget = std::min<qsizetype>(table.size() / 16, 10'000); // Damaged records can overlap.
        for (quint64 file = 0, toNextFile = 1; toNextFile != 0 && budget > 0; file += toNextFile) {
            quint64 need = file + number(table, file + 8, 4);
            for (quint64 toNextNeed = 1; toNextNeed != 0 && budget-- > 0; need += toNextNeed) {
                const QByteArrayView version = name(number(table, need + 8, 4));
                raise(facts.glibc, version, "GLIBC_");
                raise(facts.glibcxx, version, "GLIBCXX_");
                toNextNeed = number(table, need + 12, 4);
            }
            toNextFile = number(table, file + 12, 4);
        }
    }

    /// Only the hash tables tell how many symbols there are: the GNU one by where its last chain ends.
    quint64 symbolCount() const
    {
        const QByteArrayView table = m_tables[GnuHash];
        if (table.isEmpty())
            return number(m_tables[Hash], 4, 4);
        const auto size = static_cast<quint64>(table.size());
        const quint64 firstHashed = number(table, 4, 4);
        const quint64 buckets = 16 + number(table, 8, 4) * m_word;
        const quint64 chains = buckets + number(table, 0, 4) * 4;
        quint64 last = 0;
        for (quint64 at = buckets; at < std::min(chains, size); at += 4)
            last = std::max(last, number(table, at, 4));
        if (last < firstHashed)
            return firstHashed;
        for (quint64 at = chains + (last - firstHashed) * 4; at < size && number(table, at, 4) % 2 == 0; at += 4)
            ++last;
        return last + 1;
    }

    QByteArrayList exportedSymbols() const
    {
        const QByteArrayView table = m_tables[Symbols];
        const quint64 entrySize = m_word == 8 ? 24 : 16;
        const quint64 end = std::min(symbolCount(), table.size() / entrySize) * entrySize;
        qsizetype budget = 4 * m_tables[Strings].size(); // Damaged symbols can all name one long string.
        QByteArrayList symbols;
        for (quint64 at = 0; at < end && budget > 0; at += entrySize) {
            const quint64 info = at + (m_word == 8 ? 4 : 12);
            const bool isLocal = number(table, info, 1) >> 4 == 0;
            const quint64 visibility = number(table, info + 1, 1) & 3;
            const quint64 section = number(table, info + 2, 2);
            const bool isDefined = section != 0 && section != 0xfff1; // Absolute symbols only name versions.
            if (isLocal || !isDefined || visibility == 1 || visibility == 2)
                continue;
            if (const QByteArrayView symbol = name(number(table, at, 4)); !symbol.isEmpty()) {
                symbols.append(symbol.toByteArray());
                budget -= symbol.size();
            }
        }
        std::ranges::sort(symbols);
        symbols.erase(std::ranges::unique(symbols).begin(), symbols.end());
        return symbols;
    }

    Source m_source;
    quint64 m_size;
    int m_word = 0;
    bool m_bigEndian = false;
    int m_machine = 0;
    QList<Segment> m_segments;
    QList<std::pair<quint64, quint64>> m_entries;
    QMap<Tag, QByteArrayView> m_tables;
    QList<ElfRange> m_missing;
};

} // namespace

QString ElfFacts::machineName() const
{
    static const QMap<int, QString> names{{3, "x86"},     {21, "ppc64"},    {22, "s390"},  {40, "arm"},
                                          {62, "x86-64"}, {183, "aarch64"}, {243, "riscv"}};
    return names.value(machine, QString::number(machine));
}

bool startsLikeElf(QByteArrayView start)
{
    return start.startsWith(QByteArrayView("\177ELF"));
}

std::optional<ElfFacts> readElfFile(const QString& path, ElfDetail detail)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        !startsLikeElf(file.read(4)))
        return std::nullopt;
    const qint64 size = file.size();
    const uchar* mapped = file.map(0, size);
    if (!mapped)
        return std::nullopt;
    const QByteArrayView bytes(mapped, size);
    return ElfParser([bytes](ElfRange range) { return slice(bytes, range); }, size).facts(detail);
}

void ElfScanner::Piece::take(quint64 offset, QByteArrayView passing)
{
    const quint64 next = range.offset + bytes.size();
    const quint64 end = std::min(range.offset + range.size, offset + passing.size());
    if (next < offset || next >= end)
        return;
    bytes.reserve(static_cast<qsizetype>(range.size));
    bytes.append(slice(passing, {next - offset, end - next}));
}

ElfScanner::ElfScanner(quint64 fileSize) : m_size(fileSize), m_pieces{Piece{{0, std::min(fileSize, keptStart)}, {}}} {}

void ElfScanner::feed(QByteArrayView bytes)
{
    do {
        for (Piece& piece : m_pieces)
            piece.take(m_position, bytes);
    } while (!m_planned && isComplete() && planPieces());
    m_position += bytes.size();
}

bool ElfScanner::rewindIfIncomplete()
{
    m_position = 0;
    return !isComplete() && m_passes++ < maxPasses;
}

std::optional<ElfFacts> ElfScanner::facts() const
{
    return ElfParser([this](ElfRange range) { return kept(range); }, m_size).facts(ElfDetail::WithSymbols);
}

QByteArrayView ElfScanner::kept(ElfRange range) const
{
    for (const Piece& piece : m_pieces) {
        if (range.offset < piece.range.offset)
            continue;
        if (const auto bytes = slice(piece.bytes, {range.offset - piece.range.offset, range.size}); !bytes.isEmpty())
            return bytes;
    }
    return {};
}

/// Adds a piece for each range that the parser now lacks, and says whether there was any.
bool ElfScanner::planPieces()
{
    const ElfParser parser([this](ElfRange range) { return kept(range); }, m_size);
    for (const ElfRange range : parser.missing()) {
        const quint64 ahead = range.offset - std::min(range.offset, m_position);
        const quint64 margin = parser.knowsTables() ? 0 : std::min(ahead, keptBeforePointer);
        Piece piece{{range.offset - margin, range.size + margin}, {}};
        for (const Piece& earlier : std::as_const(m_pieces))
            piece.take(earlier.range.offset, earlier.bytes);
        m_pieces.append(piece);
    }
    m_planned = parser.missing().isEmpty();
    return !m_planned;
}

bool ElfScanner::isComplete() const
{
    return std::ranges::all_of(m_pieces, &Piece::isComplete);
}

} // namespace feedbench
