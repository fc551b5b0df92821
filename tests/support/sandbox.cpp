#include "tests/support/sandbox.h"

#include "models/builds/record/build_run.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/process/run_process.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QJsonDocument>

namespace feedbench::test {
namespace {

constexpr qint64 largestFile = 1'000'000'000;

} // namespace

QString Sandbox::path(const QString& name) const
{
    return QDir::cleanPath(m_folder.filePath(name));
}

QString Sandbox::write(const QString& name, const QByteArray& content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeAtomically(path(name), content);
    return path(name);
}

QString Sandbox::writeProgram(const QString& name, const QByteArray& script) const
{
    const QString file = write(name, "#!/bin/bash\nBOX='" + path().toUtf8() + "'\n" + script + '\n');
    QFile::setPermissions(file, QFile::permissions(file) | QFile::ExeOwner);
    return file;
}

QByteArray Sandbox::read(const QString& name) const
{
    return readBytes(path(name), largestFile);
}

QString Sandbox::copy(const QString& folder, const QString& name) const
{
    QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString file = files.next();
        const QString copied = write(name + '/' + QDir(folder).relativeFilePath(file), readBytes(file, largestFile));
        QFile::setPermissions(copied, QFile::permissions(file) | QFile::WriteOwner);
    }
    return path(name);
}

void Sandbox::git(const QStringList& arguments) const
{
    ProcessRequest request{"git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"} + arguments,
                           path()};
    request.environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    if (const ProcessResult result = runProcess(request); !result.succeeded())
        throw std::runtime_error("git failed: " + (result.errors + result.output).toStdString());
}

void Sandbox::commit(const QString& message) const
{
    git({"init", "--quiet", "--initial-branch=main"});
    git({"add", "--all"});
    git({"commit", "--quiet", "--message", message});
}

QString sourcePath(const QString& relative)
{
    static const QString root = TextFile::read(QCoreApplication::applicationDirPath() + "/source-folder.txt").text();
    return root.trimmed() + '/' + relative;
}

QJsonObject CommandResult::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

CommandResult runFeedbench(const QStringList& arguments, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    const ProcessResult result = runProcess({.program = QCoreApplication::applicationDirPath() + "/feedbench",
                                             .arguments = arguments,
                                             .environment = environment,
                                             .input = input,
                                             .timeout = std::chrono::minutes(20)});
    return {result.outcome == ProcessResult::Outcome::Exited ? result.exitCode : -1, QString::fromUtf8(result.output),
            QString::fromUtf8(result.errors)};
}

QString logOf(const BuildRun& run)
{
    return TextFile::read(run.logPath()).text();
}

QString inputErrorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace feedbench::test
