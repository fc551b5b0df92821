#include "models/compare/side.h"

#include "models/builds/run_store.h"
#include "models/compare/build_side.h"
#include "models/compare/variant_diff.h"
#include "models/logs/clean_line.h"
#include "models/logs/text_stream.h"
#include "models/recipe/feedstock.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace feedbench {
namespace {

/// Without the colours, timestamps and quote marks that a copy from a terminal, CI or a mail brings along.
QString cleaned(const QString& text)
{
    QStringList lines;
    // In a list a lone carriage return ends a row, where in a log it would overwrite one.
    for (const QByteArray& line : text.toUtf8().replace('\r', '\n').split('\n'))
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
        return cleaned(decodeSideText(file.read(32'000), path));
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
    if (!side.environments.isEmpty())
        return side;
    const QString clean = cleaned(text);
    side.environment = parsePackageList(clean, name);
    if (!side.variables && !(isList && side.environment))
        side.variables = parseVariables(clean);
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
    if (info.isFile() && (info.size() > maxPackageListBytes || (!isPlainLog(path) && startOf(path).isEmpty())))
        return asLog();
    return readText(path, decodeSideText(readBytes(path, maxPackageListBytes), path), asLog);
}

Side readRecipe(const Address& address, const Cancellation& cancellation)
{
    Side side{.variants = readVariants(address.path, address.part, address.revision, cancellation)};
    if (side.variants->variants.size() == 1)
        side.keys = usedKeysOf(side.variants->variants.first());
    return side;
}

Side onlyEnvironment(const Side& side, const Address& address)
{
    QStringList roles;
    for (const auto& [role, environment] : side.environments) {
        if (role == address.part)
            return {.environment = environment};
        roles.append(role);
    }
    throw InputError(address.path, QString("lists no environment '%1'%2")
                                       .arg(address.part, roles.isEmpty() ? "" : "; it has: " + roles.join(", ")));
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

QString decodeSideText(QByteArray bytes, const QString& name)
{
    if (startsLikePlainLog(bytes))
        bytes.replace('\0', "");
    return TextFile::decode(bytes, name).text();
}

Side readSide(const SideSource& source, const Cancellation& cancellation)
{
    Side side = source.text ? readPasted(source.name, *source.text, cancellation)
                            : readAddress(addressOf(source.name), cancellation);
    side.name = source.name;
    return side;
}

bool looksLikeEnvironment(const QString& path)
{
    return isPrefix(path) || isMainlyPackageList(startOf(path));
}

bool looksLikeSide(const QString& path)
{
    if (isRun(path) || addressOf(path).path != path)
        return true;
    // A Bazel action is pasted for the error around it.
    const QString start = startOf(path);
    const bool isVariables = isMainlyVariables(start) && !start.contains("exec env -");
    return !Feedstock::isAt(path) && (isVariables || looksLikeEnvironment(path) || looksLikeArchives(path));
}

} // namespace feedbench
