#include "models/compare/side.h"

#include "models/logs/clean_line.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

#include <QFileInfo>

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

Side readText(const QString& name, const QString& text)
{
    if (auto environment = parsePackageList(cleaned(text), name))
        return {name, std::move(environment)};
    throw InputError(name, text.trimmed().isEmpty()
                               ? "is empty"
                               : "holds no package list; give the output of `conda list`, or an environment's folder");
}

} // namespace

Side readSide(const SideSource& source, const Cancellation& cancellation)
{
    if (source.text)
        return readText(source.name, *source.text);
    if (QFileInfo(source.name).isDir())
        return {source.name, readPrefix(source.name, cancellation)};
    return readText(source.name, TextFile::read(source.name, maxPackageListBytes).text());
}

bool looksLikeEnvironment(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return isPrefix(path);
    try {
        return isMainlyPackageList(cleaned(TextFile::decode(file.read(32'000), path).text()));
    } catch (const InputError&) {
        return false;
    }
}

} // namespace feedbench
