#include "models/builds/record/secrets.h"

#include "models/builds/record/replacing_stream.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/logs/redaction.h"
#include "models/process/run_process.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

#include <unistd.h>

namespace feedbench {
namespace {

constexpr auto handOverVariable = "FEEDBENCH_SECRETS";
constexpr auto rattlerLoginsVariable = "RATTLER_AUTH_FILE";

const QRegularExpression& addressPattern()
{
    static const QRegularExpression pattern(
        R"((?<scheme>\bhttps?://)(?<login>[^\s/]+@)?(?<host>[^\s/,]+)(?<token>/t/[^\s/,]+)?)");
    return pattern;
}

/// What withoutSecrets() hides in a text.
QStringList secretsIn(const QString& text)
{
    const QString hidden = withoutSecrets(text);
    if (!hidden.contains(secretMark))
        return {};
    QString pattern = QRegularExpression::escape(hidden);
    pattern.replace(QRegularExpression::escape(secretMark), "(.+?)");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).capturedTexts().mid(1);
}

QMap<QString, QString> masksFor(const QStringList& words)
{
    // Hiding anything shorter wherever it stands would garble the log.
    constexpr qsizetype shortestSecret = 5;
    QMap<QString, QString> masks;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        QStringList secrets = secretsIn(word);
        if (const QString option = words.value(index - 1); option.startsWith(u'-'))
            secrets += secretsIn(option + ' ' + word);
        for (const QRegularExpressionMatch& address : addressPattern().globalMatch(word)) {
            if (const QString login = address.captured("login"); !login.isEmpty()) {
                masks.insert("://" + login, "://");
                const QString password = login.chopped(1).section(u':', -1);
                secrets << password << QUrl::fromPercentEncoding(password.toUtf8());
            }
            if (const QString token = address.captured("token"); !token.isEmpty()) {
                masks.insert(address.captured("host") + token, address.captured("host"));
                secrets << token.mid(3);
            }
        }
        for (const QString& secret : std::as_const(secrets)) {
            if (secret.size() >= shortestSecret && secret != secretMark)
                masks.insert(secret, secretMark);
            else if (!secret.isEmpty() && !word.contains("://") && word.endsWith('=' + secret))
                masks.insert(word, word.chopped(secret.size()) + secretMark);
        }
    }
    return masks;
}

QStringList masked(QStringList words, const QMap<QString, QString>& masks)
{
    for (QString& word : words)
        word = QString::fromUtf8(replacedIn(word.toUtf8(), masks));
    return words;
}

/// As rattler-build stores them, after the user's own.
QJsonObject rattlerLogins(const QStringList& words)
{
    QFile own(qEnvironmentVariable(rattlerLoginsVariable));
    QJsonObject logins =
        own.exists() && own.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(own.readAll()).object() : QJsonObject();
    for (const QString& word : words) {
        const QRegularExpressionMatch address = addressPattern().match(word);
        const QUrl url(address.captured());
        if (const QString token = address.captured("token"); !token.isEmpty()) {
            logins[url.host()] = QJsonObject{{"CondaToken", token.mid(3)}};
        } else if (!url.userInfo().isEmpty()) {
            logins[url.host()] =
                QJsonObject{{"BasicHTTP", QJsonObject{{"username", url.userName()}, {"password", url.password()}}}};
        }
    }
    return logins;
}

void scrubFolder(const QDir& folder, int depth, const QMap<QString, QString>& masks)
{
    const QStringList notes{"*.log", "*-log.txt", "build_env*.sh", "metadata_conda_debug.yaml"};
    for (const QFileInfo& file : folder.entryInfoList(folder.dirName() == "conda-meta" ? QStringList() : notes,
                                                      QDir::Files | QDir::NoSymLinks)) {
        try {
            const QByteArray bytes = readBytes(file.filePath(), 10 * maxRecipeBytes);
            if (const QByteArray scrubbed = replacedIn(bytes, masks); scrubbed != bytes)
                writeAtomically(file.filePath(), scrubbed);
        } catch (const InputError&) {
            QFile::remove(file.filePath());
        }
    }
    if (depth == 0)
        return;
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        scrubFolder(folder.filePath(name), depth - 1, masks);
}

} // namespace

QString withoutCredentials(const QString& channel)
{
    return QString(channel).replace(addressPattern(), R"(\1\3)");
}

bool holdsSecrets(const QStringList& words)
{
    return !masksFor(words).isEmpty();
}

QProcessEnvironment withholdSecrets(BuildRun& run)
{
    // Also the supervisor's, which its children could read. That of a far job needs it for ssh, and passes none on.
    QProcessEnvironment environment = run.pullRequest.isEmpty() || run.machine.isFar()
                                          ? QProcessEnvironment::systemEnvironment()
                                          : environmentWithoutSecrets();
    const QStringList given = run.channels + run.builderArguments;
    const QMap<QString, QString> masks = masksFor(given);
    if (masks.isEmpty())
        return environment;
    const QJsonObject handed{{"arguments", QJsonArray::fromStringList(run.command.arguments)},
                             {"given", QJsonArray::fromStringList(given)}};
    environment.insert(handOverVariable, QJsonDocument(handed).toJson(QJsonDocument::Compact));
    run.notes << "The password or token is not stored. Give it again to repeat this build or its tests.";
    for (QStringList* words : {&run.command.arguments, &run.builderArguments})
        *words = masked(*words, masks);
    for (QStringList* channels : {&run.channels, &run.givenChannels})
        std::ranges::transform(*channels, channels->begin(), withoutCredentials);
    for (QString& value : run.variant)
        value = withoutCredentials(value);
    return environment;
}

HandedSecrets::HandedSecrets()
{
    const QJsonObject handed = QJsonDocument::fromJson(qgetenv(handOverVariable)).object();
    qunsetenv(handOverVariable);
    m_arguments = handed["arguments"].toVariant().toStringList();
    m_given = handed["given"].toVariant().toStringList();
    m_masks = masksFor(m_given);
}

BuildCommand HandedSecrets::reveal(BuildCommand command)
{
    if (m_masks.isEmpty())
        return command;
    command.arguments = m_arguments;
    // rattler-build writes its channels into the package, so it gets the logins apart.
    m_logins.setFileTemplate(QDir::tempPath() + "/feedbench-XXXXXX.json");
    if (!m_logins.open() || m_logins.write(QJsonDocument(rattlerLogins(m_given)).toJson()) < 0 || !m_logins.flush())
        throw InputError(m_logins.fileTemplate(), "cannot be written: " + m_logins.errorString());
    QString path = m_logins.fileName();
#ifdef Q_OS_LINUX
    // Without a name, the file does not outlast a supervisor that is killed.
    QFile::remove(path);
    path = QString("/proc/%1/fd/%2").arg(::getpid()).arg(m_logins.handle());
#endif
    command.environment.insert(rattlerLoginsVariable, path);
    return command;
}

void HandedSecrets::scrub(const QString& workFolder) const
{
    constexpr int deepestNotes = 4; // bld/BUILD/host_env/conda-meta
    if (!m_masks.isEmpty() && !workFolder.isEmpty())
        scrubFolder(workFolder, deepestNotes, m_masks);
}

} // namespace feedbench
