#include "models/compare/archive_report.h"

#include "models/compare/symbols.h"
#include "models/core/markdown.h"

#include <QCoreApplication>
#include <QLocale>

namespace feedbench {
namespace {

struct ArchiveWords {
    Q_DECLARE_TR_FUNCTIONS(ArchiveReport)
};

using SectionKind = ArchiveSection::Kind;

/// Keeps a report within what a pull request's comment can hold.
constexpr qsizetype maxMarkdownRows = 100;
constexpr qsizetype symbolsInRow = 3;
constexpr qsizetype longestPlaceholder = 60;

QList<ArchiveRow> packageRows(const ArchiveDiff& diff)
{
    const auto text = [](const std::optional<Package>& package, qint64 size) {
        return package ? QString("%1 %2, %3").arg(package->version, package->build, byteCountText(size)) : QString();
    };
    QList<ArchiveRow> rows;
    for (const ArchivePairDiff& pair : diff.pairs) {
        if (pair.differs())
            rows.append(
                ArchiveRow{pair.package.name, pair.package.differs() ? changeName(pair.package.kind) : "changed",
                           text(pair.package.before, pair.beforeSize), text(pair.package.after, pair.afterSize)});
    }
    return rows;
}

QList<ArchiveRow> factRows(const QList<FactChange>& facts)
{
    QList<ArchiveRow> rows;
    for (const FactChange& fact : facts)
        rows.append(ArchiveRow{fact.name, fact.changeName(), fact.before, fact.after});
    return rows;
}

QString symbolsText(const SymbolList& symbols)
{
    if (symbols.count == 0)
        return {};
    QStringList names = symbols.names.mid(0, symbolsInRow);
    for (QString& name : names) {
        name = demangled(name);
        name = name.size() > 40 ? QString(name.left(39) + u'…') : name;
    }
    const qsizetype more = symbols.count - names.size();
    return more > 0 ? ArchiveWords::tr("%1 and %2 more").arg(names.join(u' '), QString::number(more))
                    : names.join(u' ');
}

QList<ArchiveRow> binaryRows(const QList<ArchiveFileChange>& files)
{
    QList<ArchiveRow> rows;
    for (const ArchiveFileChange& file : files) {
        if (!file.before || !file.after || !file.before->elf || !file.after->elf)
            continue;
        QList<FactChange> facts = file.facts;
        if (file.addedSymbols.count + file.removedSymbols.count > 0)
            facts.append(FactChange{"symbols", symbolsText(file.removedSymbols), symbolsText(file.addedSymbols)});
        for (const FactChange& fact : std::as_const(facts))
            rows.append(ArchiveRow{file.path() + ": " + fact.name, fact.changeName(), fact.before, fact.after, &file});
    }
    return rows;
}

QString fileText(const std::optional<ArchiveFile>& file, const std::optional<ArchiveFile>& other,
                 const QList<FactChange>& facts)
{
    if (!file)
        return {};
    if (!file->linkTarget.isEmpty())
        return "→ " + file->linkTarget;
    const bool aloneExecutable = file->isExecutable && other && !other->isExecutable;
    QString text =
        aloneExecutable ? ArchiveWords::tr("%1, executable").arg(byteCountText(file->size)) : byteCountText(file->size);
    for (const FactChange& fact : facts) {
        if (file->installation.contains(fact.name))
            text += ", " + fact.name + ' ' + file->installation[fact.name].left(longestPlaceholder);
    }
    return text;
}

QList<ArchiveRow> fileRows(const QList<ArchiveFileChange>& files)
{
    QList<ArchiveRow> rows;
    for (const ArchiveFileChange& file : files)
        rows.append(ArchiveRow{file.path(), file.changeName(), fileText(file.before, file.after, file.facts),
                               fileText(file.after, file.before, file.facts), &file});
    return rows;
}

QString titleOf(SectionKind kind)
{
    static const QStringList titles{"Packages",    "Metadata",    "Dependencies",
                                    "Constraints", "Run exports", "Hash inputs",
                                    "Binaries",    "Files",       "Recipe and build record"};
    return titles[static_cast<int>(kind)];
}

} // namespace

QList<ArchiveSection> archiveSections(const ArchiveDiff& diff)
{
    QList<ArchiveSection> sections{ArchiveSection{SectionKind::Packages, nullptr, packageRows(diff)}};
    for (const ArchivePairDiff& pair : diff.pairs) {
        sections += QList<ArchiveSection>{{SectionKind::Metadata, &pair, factRows(pair.metadata)},
                                          {SectionKind::Dependencies, &pair, factRows(pair.dependencies)},
                                          {SectionKind::Constraints, &pair, factRows(pair.constraints)},
                                          {SectionKind::RunExports, &pair, factRows(pair.runExports)},
                                          {SectionKind::HashInputs, &pair, factRows(pair.hashInputs)},
                                          {SectionKind::Binaries, &pair, binaryRows(pair.files)},
                                          {SectionKind::Files, &pair, fileRows(pair.files)},
                                          {SectionKind::InfoFiles, &pair, fileRows(pair.infoFiles)}};
    }
    sections.removeIf([](const ArchiveSection& section) { return section.rows.isEmpty(); });
    return sections;
}

QString pairName(const ArchivePairDiff& pair)
{
    return pair.package.name + ' ' + (pair.package.after ? pair.package.after : pair.package.before)->build;
}

QString archiveDiffSummary(const ArchiveDiff& diff, const QString& noDifferences)
{
    QMap<QString, qsizetype> files;
    qsizetype dependencies = 0;
    qint64 growth = 0;
    qsizetype broken = 0;
    for (const ArchivePairDiff& pair : diff.pairs) {
        for (const ArchiveFileChange& file : pair.files)
            ++files[file.changeName()];
        broken += std::ranges::count_if(pair.files, losesSymbolsUnderSameSoname);
        files["unchanged"] += pair.unchangedFiles;
        dependencies += pair.dependencies.size();
        growth += pair.afterSize - pair.beforeSize;
    }
    QStringList parts;
    for (const auto& [change, count] : files.asKeyValueRange()) {
        if (count > 0)
            parts.append(QString::number(count) +
                         (!parts.isEmpty() ? " "
                          : count == 1     ? " file "
                                           : " files ") +
                         change);
    }
    if (dependencies > 0)
        parts.append(QString::number(dependencies) + (dependencies == 1 ? " dependency" : " dependencies") +
                     " changed");
    if (growth != 0)
        parts.append(growthText(growth));
    if (!diff.differs())
        parts.prepend(noDifferences);
    else if (diff.ofFolders)
        parts.prepend(QString("Differences in %1 of %2 packages")
                          .arg(std::ranges::count_if(diff.pairs, &ArchivePairDiff::differs))
                          .arg(diff.pairs.size()));
    else if (diff.pairs.first().files.isEmpty())
        parts.prepend("Metadata changed");
    const QString warning =
        broken == 1 ? QString("Warning: a library loses exported symbols and keeps its SONAME. ")
                    : QString("Warning: %1 libraries lose exported symbols and keep their SONAME. ").arg(broken);
    return (broken > 0 ? warning : QString()) + parts.join(", ");
}

QList<QStringList> archiveDiffRows(const ArchiveDiff& diff)
{
    QList<QStringList> rows;
    for (const ArchiveSection& section : archiveSections(diff)) {
        const QString owner = diff.ofFolders && section.pair ? QString(pairName(*section.pair) + ": ") : QString();
        rows.append(QStringList{owner + titleOf(section.kind)});
        for (const ArchiveRow& row : section.rows)
            rows.append(QStringList{row.what, row.change, row.before, row.after});
    }
    return rows;
}

QString archiveDiffMarkdown(const ArchiveDiff& diff)
{
    QString text;
    for (const ArchiveSection& section : archiveSections(diff)) {
        text += "\n### ";
        if (diff.ofFolders && section.pair)
            text += markdown::code(pairName(*section.pair)) + ": ";
        text += titleOf(section.kind) + "\n\n| Name | Change | Before | After |\n|---|---|---|---|\n";
        for (const ArchiveRow& row : section.rows.mid(0, maxMarkdownRows))
            text += QString("| %1 | %2 | %3 | %4 |\n")
                        .arg(markdown::codeCell(row.what), row.change, markdown::codeCell(row.before),
                             markdown::codeCell(row.after));
        if (section.rows.size() > maxMarkdownRows)
            text += QString("\nAnd %1 more, which the JSON lists.\n").arg(section.rows.size() - maxMarkdownRows);
    }
    return text;
}

QString byteCountText(qint64 bytes)
{
    return bytes < 1000 ? QString("%1 B").arg(bytes)
                        : QLocale::c().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString growthText(qint64 bytes)
{
    return (bytes < 0 ? '-' : '+') + byteCountText(std::abs(bytes));
}

} // namespace feedbench
