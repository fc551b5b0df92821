// The libFuzzer targets, in one executable: `feedbench_fuzz --target=NAME`.

#include "tests/fuzz/fuzzing.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <span>

namespace feedbench::fuzz {
namespace {

Target chosen = nullptr;

} // namespace

void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

void requireWithin(TextRange range, const QString& text)
{
    require(range.start >= 0 && range.start <= range.end && range.end <= text.size(), "a range lies within its text");
}

QString textOf(const QByteArray& bytes)
{
    return TextFile::decode(bytes, "input").text();
}

QString fileWith(const QByteArray& bytes)
{
    static QTemporaryFile file;
    require(file.isOpen() || file.open(), "the scratch file opens");
    require(file.seek(0) && file.write(bytes) == bytes.size() && file.resize(bytes.size()), "the input is written");
    return file.fileName();
}

QHash<QString, QByteArray> filesIn(const QByteArray& bytes)
{
    QHash<QString, QByteArray> files;
    QString name;
    for (const QByteArray& line : bytes.split('\n')) {
        if (line.startsWith("--> "))
            name = QString::fromUtf8(line.mid(4));
        else
            files[name] += line + '\n';
    }
    return files;
}

QString folderWith(const QByteArray& bytes, const QStringList& names)
{
    static const QTemporaryDir folder;
    const QHash<QString, QByteArray> files = filesIn(bytes);
    for (const QString& name : names) {
        QFile file(folder.filePath(name));
        require(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly), "the scratch file opens");
        file.write(files[name]);
    }
    return folder.path();
}

void mayRefuse(const std::function<void()>& read)
{
    try {
        read();
    } catch (const InputError& error) {
        require(!error.cause().isEmpty(), "a refusal names its cause");
    }
}

} // namespace feedbench::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments)
{
    using namespace feedbench::fuzz;
    Targets targets = recipeTargets();
    targets.insert(fileTargets());
    for (const char* argument : std::span(*arguments, *count))
        chosen = targets.value(QByteArray(argument).replace("--target=", ""), chosen);
    require(chosen != nullptr, "--target=NAME names a target");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    feedbench::fuzz::mayRefuse([=] { feedbench::fuzz::chosen(QByteArray(data, static_cast<qsizetype>(size))); });
    return 0;
}
// NOLINTEND(readability-identifier-naming)
