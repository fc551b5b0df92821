#pragma once

#include <QByteArrayList>
#include <QStringList>

#include <optional>

namespace feedbench {

/// What the dynamic loader reads in an executable or a shared library. Damaged parts are left empty.
struct ElfFacts {
    int bits = 0;    ///< 32 or 64.
    int machine = 0; ///< The header's e_machine. The loader passes over libraries of another machine.
    QStringList needed;
    QString soname;
    QStringList rpath;
    QStringList runpath;
    QString glibc;   ///< The highest version needed, such as "2.17".
    QString glibcxx; ///< Such as "3.4.29".
    /// Mangled and sorted, without versions.
    QByteArrayList exportedSymbols;

    /// "x86-64", "aarch64", or the number for a rare machine.
    QString machineName() const;
    bool operator==(const ElfFacts&) const = default;
};

enum class ElfDetail { Dynamic, WithSymbols };

bool startsLikeElf(QByteArrayView start);

/// Touches only the pages that hold the facts. Nothing where the file is unreadable or is no ELF file.
std::optional<ElfFacts> readElfFile(const QString& path, ElfDetail detail = ElfDetail::Dynamic);

/// A stretch of a file.
struct ElfRange {
    quint64 offset = 0;
    quint64 size = 0;
};

/// Reads an ELF file that passes by as a stream, keeping only its start and the loader's tables.
class ElfScanner {
public:
    explicit ElfScanner(quint64 fileSize);

    /// The next bytes of the file.
    void feed(QByteArrayView bytes);
    /// To be called at the file's end. True where a table had passed before anything pointed to it, as in the largest
    /// libraries: then feed the file once more.
    bool rewindIfIncomplete();
    /// With symbols. Nothing for what is no ELF file.
    std::optional<ElfFacts> facts() const;

private:
    struct Piece {
        ElfRange range;
        QByteArray bytes;

        bool isComplete() const { return static_cast<quint64>(bytes.size()) == range.size; }
        void take(quint64 offset, QByteArrayView passing);
    };

    QByteArrayView kept(ElfRange range) const;
    bool planPieces();
    bool isComplete() const;

    quint64 m_size;
    quint64 m_position = 0;
    int m_passes = 1;
    bool m_planned = false;
    QList<Piece> m_pieces;
};

} // namespace feedbench
