#include "models/compare/side.h"

#include "models/builds/record/run_store.h"
#include "models/compare/build_side.h"
#include "models/compare/solved_side.h"
#include "models/compare/variant_diff.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/logs/clean_line.h"
#include "models/logs/text_stream.h"
#include "models/recipe/model/feedstock.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace feedbench {
namespace {

/// A longer log is only streamed, and not searched for the lists that it may quote.
constexpr qint64 maxSearchedLogBytes = 1'000'000;
constexpr qint64 maxPipedBytes = 2'000'000'000;

/// The text of a list, of variables or of a log, which may hold the odd zero byte. Throws InputError on binary data.
TextFile decodeSideText(QByteArray bytes, const QString& name)
{
    if (startsLikePlainLog(bytes))
        bytes.replace('\0', "");
    return TextFile::decode(bytes, name);
}

/// Without the colours, timestamps and quote marks that a copy from a terminal, CI or a mail brings along.
QString cleaned(const QString& text)
{
    QStringList lines;
    // In a list a lone carriage return ends a row, where in a log it would overwrite one.
    for (const QByteArray& line : text.toUtf8().replace("\r\n", "\n").replace('\r', '\n').split('\n'))
        lines.append(cleanLine(std::string_view(line.constData(), line.size())));
    return lines.join(u'\n');
}

/// PATH[#PART][@REVISION], taken apart.
struct Address {
    QString path;
    QString part;
    QString revision;
};

bool isRun(const QString& name)
{
    return name.startsWith("run:") && !QFileInfo::exists(name);
}

bool isSolved(const QString& name)
{
    return name.startsWith("solved:") && !QFileInfo::exists(name);
}

/// A file's own name may hold `#` and `@`, so the path is the longest start that exists.
Address addressOf(const QString& name)
{
    if (isRun(name))
        return {name.section(u'#', 0, 0), name.section(u'#', 1)};
    for (qsizetype end = name.size(); end > 0; --end) {
        const QString rest = name.sliced(end);
        if ((rest.isEmpty() || rest.startsWith(u'#') || rest.startsWith(u'@')) && QFileInfo::exists(name.first(end)))
            return {name.first(end), rest.section(u'@', 0, 0).mid(1), rest.section(u'@', 1)};
    }
    return {name};
}

/// Empty for what is no text.
QString startOf(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    try {
        return cleaned(decodeSideText(file.read(32'000), path).text());
    } catch (const InputError&) {
        return {};
    }
}

/// `asLog` reads the same text as a build's log.
Side readText(const QString& name, const QString& text, const std::function<Side()>& asLog)
{
    if (text.trimmed().isEmpty())
        throw InputError(name, "is empty");
    const QString start = cleaned(text.left(32'000));
    const bool isList = isMainlyPackageList(start);
    Side side = isList || isMainlyVariables(start) ? Side() : asLog();
    // A log that made environments also lists others, such as that of the CI job.
    if (!side.environments.isEmpty() || (side.issues && text.size() > maxSearchedLogBytes))
        return side;
    const QString clean = cleaned(text);
    side.lists = parsePackageLists(clean, name);
    if (!side.lists.environments.isEmpty())
        side.environment = side.lists.environments.first();
    if (!side.variables && !(isList && side.environment))
        side.variables = parseVariables(clean);
    // Of a log the rest of the text is named as a whole.
    if (!side.environment || showsBuild(side))
        side.lists.unreadLines.clear();
    else if (!name.endsWith(".log"))
        side.issues.reset();
    if (side.environment || side.variables || showsBuild(side) || name.endsWith(".log"))
        return side;
    throw InputError(name, "holds no package list, no variables and no build log");
}

Side readPasted(const QString& name, const QString& text, const Cancellation& cancellation)
{
    return readText(name, text, [&] {
        QTemporaryFile file;
        if (!file.open() || file.write(text.toUtf8()) < 0 || !file.flush())
            throw InputError(name, "cannot be put in a temporary file: " + file.errorString());
        return readLogSide(file.fileName(), cancellation);
    });
}

Side readPath(const QString& path, const Cancellation& cancellation)
{
    const QFileInfo info(path);
    if (!isPrefix(path) && looksLikeArchives(path))
        return {.archives = readArchives(path, cancellation)};
    if (info.isDir())
        return {.environment = readPrefix(path, cancellation)};
    const auto asLog = [&] { return readLogSide(path, cancellation); };
    const QString start = startOf(path);
    const bool isLongLog =
        info.size() > maxSearchedLogBytes && !isMainlyPackageList(start) && !isMainlyVariables(start);
    if (info.isFile() && (isLongLog || (!isPlainLog(path) && start.isEmpty())))
        return asLog();
    const TextFile file = decodeSideText(readBytes(path, maxPackageListBytes), path);
    Side side = readText(path, file.text(), asLog);
    side.invalidLine = side.issues ? 0 : file.invalidLine();
    return side;
}

Side readRecipe(const Address& address, const Cancellation& cancellation)
{
    Side side{.variants = readVariants(address.path, address.part, address.revision, cancellation)};
    if (side.variants->variants.size() == 1)
        side.keys = usedKeysOf(side.variants->variants.first());
    return side;
}

/// The lists that a part names: of a lock file ENVIRONMENT, PLATFORM or ENVIRONMENT/PLATFORM, else a number or a name.
Side onlyLists(const PackageLists& lists, const Address& address)
{
    Side side{.lists = {.isLockFile = lists.isLockFile, .unreadLines = lists.unreadLines}, .isPart = true};
    QStringList choices;
    for (qsizetype index = 0; index < lists.environments.size(); ++index) {
        const Environment& it = lists.environments[index];
        choices.append(lists.isLockFile ? QString(it.name + '/' + it.platformName) : QString::number(index + 1));
        if (QStringList{choices.last(), it.name, it.platformName, it.platform}.contains(address.part))
            side.lists.environments.append(it);
    }
    if (side.lists.environments.isEmpty())
        throw InputError(address.path,
                         QString("lists no environment '%1'; it has: %2").arg(address.part, choices.join(", ")));
    side.environment = side.lists.environments.first();
    return side;
}

Side onlyEnvironment(const Side& side, const Address& address)
{
    if (!side.lists.environments.isEmpty())
        return onlyLists(side.lists, address);
    QStringList roles;
    for (const auto& [role, environment] : side.environments) {
        if (role == address.part)
            return {.environment = environment};
        roles.append(role);
    }
    throw InputError(address.path, QString("lists no environment '%1'%2")
                                       .arg(address.part, roles.isEmpty() ? "" : "; it has: " + roles.join(", ")));
}

/// PATH[#VARIANT[#ENVIRONMENT]][@REVISION]
Side readSolved(const QString& name, const Cancellation& cancellation)
{
    const Address address = addressOf(name);
    const Side side = readSolvedSide(address.path, address.part.section(u'#', 0, 0), address.revision, cancellation);
    return address.part.contains(u'#') ? onlyEnvironment(side, {address.path, address.part.section(u'#', 1)}) : side;
}

Side readAddress(const Address& address, const Cancellation& cancellation)
{
    if (Feedstock::isAt(address.path) || !address.revision.isEmpty())
        return readRecipe(address, cancellation);
    const Side side = isRun(address.path) ? readRunSide(RunStore().read(address.path.sliced(4)), cancellation)
                                          : readPath(address.path, cancellation);
    return address.part.isEmpty() ? side : onlyEnvironment(side, address);
}

} // namespace

Side readSide(const SideSource& source, const Cancellation& cancellation)
{
    Side side = source.text             ? readPasted(source.name, *source.text, cancellation)
                : isSolved(source.name) ? readSolved(source.name.section(u':', 1), cancellation)
                                        : readAddress(addressOf(source.name), cancellation);
    side.name = source.name;
    return side;
}

Side readStreamSide(const QString& path, const QString& name)
{
    // A log is read several times, and may be too long to hold.
    QTemporaryFile copy;
    const std::unique_ptr<ByteStream> stream = openBytes(path, 0);
    QByteArray block(1 << 16, '\0');
    bool isWritten = copy.open();
    for (qint64 count = 0; isWritten && (count = stream->read(block.data(), block.size())) > 0;) {
        isWritten = copy.write(block.constData(), count) == count;
        if (copy.pos() > maxPipedBytes)
            throw InputError(name, "is larger than the limit of 2 GB for a pipe; compare it as a file");
    }
    if (!isWritten || !copy.flush())
        throw InputError(name, "cannot be put in a temporary file: " + copy.errorString());
    try {
        Side side = readPath(copy.fileName(), {});
        side.name = name;
        return side;
    } catch (const InputError& error) {
        throw InputError(error.file() == copy.fileName() ? name : error.file(), error.cause(), error.line());
    }
}

bool looksLikeEnvironment(const QString& path)
{
    return isPrefix(path) || isMainlyPackageList(startOf(path));
}

bool looksLikeSide(const QString& path)
{
    if (isRun(path) || isSolved(path) || addressOf(path).path != path)
        return true;
    // A Bazel action is pasted for the error around it.
    const QString start = startOf(path);
    const bool isVariables = isMainlyVariables(start) && !start.contains("exec env -");
    return !Feedstock::isAt(path) && (isVariables || looksLikeEnvironment(path) || looksLikeArchives(path));
}

} // namespace feedbench
