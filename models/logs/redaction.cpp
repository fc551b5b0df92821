#include "models/logs/redaction.h"

#include <QDir>

#include <re2/re2.h>

#include <array>

namespace feedbench {
namespace {

/// In each, the first group stays and the rest of the match is the secret.
void hideSecrets(std::string& text)
{
    static const std::string value = R"((?:"[^"\n]+"|'[^'\n]+'|["']?[^\s"'&=][^\s"']*))";
    static const std::string assigned = R"(\\?["']?(?:=|[ \t]+=[ \t]+|:[ \t]+))";
    static const std::array<RE2, 10> secrets{
        RE2(R"(()-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(?:-----END [A-Z ]*-----)?)"),
        RE2(R"((?i)((?:authorization|cookie)["']?[ \t]*[:=][ \t]*["']?)[^"'\n]+)"),
        RE2(R"((?i)(\bbearer[ \t]+)[\w.~+/=-]{12,})"),
        RE2(R"((/t/)[\w-]{8,})"),
        RE2(R"((?i)([?&](?:[\w-]*(?:signature|credential)|sig|key|auth|jwt)=)[^\s&"']+)"),
        RE2(R"((?i)((?:token|secret|password|passwd|passphrase|credentials|(?:api|access|secret|private)[_-]?key))"
            R"((?:_\w+)?\\?["']?(?:=|[ \t]+=[ \t]+|["']:[ \t]*)|(?:[_-]token|secret|password|api[_-]key):[ \t]+))" +
            value),
        RE2(R"((\b(?:[A-Z0-9]+_)*(?:[A-Z]*(?:KEY|TOKEN|SECRET)S?|PASS|PAT|AUTH)(?:_[A-Z0-9]+)*)" + assigned + ")" +
            value),
        RE2(R"((?i)(--[\w-]*(?:token|password|secret|api-key)[ \t]+|\banaconda[ \t]+-t[ \t]+))" + value),
        RE2(R"(((?:^|\s)(?:-u|--user)[ =]["']?)[^\s:"']+:[^\s"']+)"),
        RE2(R"(()\b(?:gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16}|)"
            R"(pypi-[\w-]{40,}|(?:hf|npm)_[A-Za-z0-9]{30,}|xox[a-z]-[\w-]{10,}|AIza[\w-]{35}|)"
            R"(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+))"),
    };
    static const RE2 userOfUrl(R"(://[^\s/"']+@)");
    for (const RE2& secret : secrets)
        RE2::GlobalReplace(&text, secret, "\\1[REDACTED]");
    RE2::GlobalReplace(&text, userOfUrl, "://[REDACTED]@");
}

void hideHomes(std::string& text)
{
    // A name on Windows may hold spaces, so it reaches to the next separator where there is one.
    static const RE2 windows(R"((?i)(?:[a-z]:|/mnt/[a-z]|/cygdrive/[a-z]|\B/[a-z])[\\/]+Users[\\/]+)"
                             R"((?:[^\s\\/:"]+(?: [^\s\\/:"]+){1,2}([\\/])|[^\s\\/:"';,]+))");
    static const RE2 posix(R"((?:/var|/export|/usr)?/(?:home\d*|Users)/[^\s/:;,"'`)\]]+)");
    static const RE2 bazelUser(R"((/_bazel_)[^\s/]+/)");
    RE2::GlobalReplace(&text, windows, "~\\1");
    // Clusters keep home folders anywhere. A short one, such as "/root", names nobody.
    if (const QString home = QDir::homePath(); home.count(u'/') > 1)
        RE2::GlobalReplace(&text, RE2(RE2::QuoteMeta(home.toStdString()) + R"(([^\w.-]|$))"), "~\\1");
    RE2::GlobalReplace(&text, posix, "~");
    RE2::GlobalReplace(&text, bazelUser, "\\1USER/");
}

} // namespace

QString redacted(const QString& text)
{
    std::string bytes = text.toStdString();
    hideSecrets(bytes);
    hideHomes(bytes);
    return QString::fromStdString(bytes);
}

} // namespace feedbench
