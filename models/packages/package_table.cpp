#include "models/packages/package_table.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

bool isChannel(const QString& word)
{
    static const QRegularExpression channel(R"(\A(?:[A-Za-z/][\w.:/@%~+-]*|<develop>|<unknown>)\z)");
    return channel.match(word).hasMatch();
}

bool isCommonChannel(const QString& word)
{
    static const QStringList common{"conda-forge", "defaults", "pypi", "bioconda", "nvidia", "pytorch", "anaconda"};
    return common.contains(word) || (word.contains(u'/') && isChannel(word));
}

/// Prose such as "python 3.9 on linux" has the shape of a row, so words that do not stand in columns need a build
/// string or a channel that looks like one.
bool startsRow(const QStringList& words, qsizetype at, bool inColumns)
{
    static const QRegularExpression name(R"(\A(?!\d+\z)[a-z0-9_][a-z0-9_.+-]*\z)");
    static const QRegularExpression version(R"(\A[a-z]{0,3}\d[\w.+!-]*\z)");
    static const QRegularExpression build(R"(\A(?!\d+\.\d+(?:\.|\z))(?:\w[\w.+]*|<pip>)\z)");
    static const QRegularExpression likelyBuild(
        R"([\d_<]|\A(?:main|mkl|openblas|blis|netlib|accelerate|cpu|gpu|cuda|eigen|mpich|openmpi|nompi)\z)");
    if (at + 2 >= words.size() || !build.match(words[at + 2]).hasMatch())
        return false;
    const bool isFromPip = words[at + 2] == "<pip>" || words[at + 2] == "pypi_0";
    if (!name.match(isFromPip ? words[at].toLower() : words[at]).hasMatch())
        return false;
    if (!version.match(words[at + 1]).hasMatch()) // Some are words, such as "custom" and "ESMF_6_3".
        return inColumns && words[at + 2].contains(u'_') && name.match(words[at + 1].toLower()).hasMatch();
    return inColumns || likelyBuild.match(words[at + 2]).hasMatch() || isCommonChannel(words.value(at + 3));
}

Package rowAt(const QStringList& words, qsizetype at, bool hasChannel)
{
    return Package::fromFields(words[at], words[at + 1], words[at + 2], hasChannel ? words[at + 3] : QString());
}

/// Rows in running text, where a word is a channel if it does not start the next row.
QList<Package> runningRows(const QStringList& words)
{
    QList<Package> packages;
    for (qsizetype at = 0; at < words.size();) {
        if (!startsRow(words, at, false)) {
            ++at;
            continue;
        }
        const QString next = words.value(at + 3);
        const bool endsRow = at + 4 == words.size() ? next.isLower() : startsRow(words, at + 4, false);
        const bool hasChannel =
            isCommonChannel(next) ? endsRow || !startsRow(words, at + 3, false) : endsRow && isChannel(next);
        packages.append(rowAt(words, at, hasChannel));
        at += hasChannel ? 4 : 3;
    }
    return packages;
}

QStringList wordsOf(QString line)
{
    return line.replace(u'|', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
}

/// conda leaves the cell blank for "defaults". Where all are blank, the column may just have been left out.
void fillBlankChannels(QList<Package>& packages)
{
    const auto namesChannel = [](const Package& package) { return !package.channel.isEmpty() && !package.isFromPip(); };
    if (std::ranges::none_of(packages, namesChannel))
        return;
    for (Package& package : packages) {
        if (package.channel.isEmpty())
            package.channel = "defaults";
    }
}

} // namespace

Reading readPackageTable(const QStringList& lines)
{
    static const QRegularExpression columns(R"(\A\s*\S+(?:\s\s|\t)|\A\s*\|)");
    Reading table;
    QSet<qsizetype> flattened;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QStringList words = wordsOf(lines[at]);
        table.isMarked = table.isMarked || words.join(u' ').contains("Name Version Build");
        if (words.size() > 5) {
            if (runningRows(words).size() > 1)
                flattened.insert(at);
        } else if (startsRow(words, 0, columns.match(lines[at]).hasMatch())) {
            table.add(rowAt(words, 0, words.size() > 3 && isChannel(words[3])), at);
        }
    }
    // Mail programs join the lines and break them anywhere, so then the text is read as one.
    if (!flattened.isEmpty() && flattened.size() * 4 >= table.lines.size()) {
        table.environment.packages = runningRows(wordsOf(lines.join(u' ')));
        table.lines += flattened;
        table.rows.clear();
    }
    if (table.isMarked && !lines.join(u' ').contains("<unknown>"))
        fillBlankChannels(table.environment.packages);
    return table;
}

} // namespace feedbench
