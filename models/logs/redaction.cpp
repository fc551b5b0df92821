#include "models/logs/redaction.h"

#include <QDir>

#include <array>
#include <functional>
#include <re2/re2.h>

namespace feedbench {
namespace {

constexpr const char* hiddenValue = "[HIDDEN]";

/// Puts `mask` for the second group of each match, or for the whole match of a pattern without groups. `isHarmless`
/// is given the first two groups.
void hide(std::string& text, const RE2& pattern, std::string_view mask,
          const std::function<bool(std::string_view, std::string_view)>& isHarmless)
{
    std::string result;
    std::size_t copied = 0;
    std::array<re2::StringPiece, 3> groups;
    const int count = pattern.NumberOfCapturingGroups() == 0 ? 1 : 3;
    for (std::size_t from = 0; pattern.Match(text, from, text.size(), RE2::UNANCHORED, groups.data(), count);) {
        const re2::StringPiece secret = groups.at(count - 1);
        const auto start = static_cast<std::size_t>(secret.data() - text.data());
        from = start + secret.size();
        if (isHarmless({groups[1].data(), groups[1].size()}, {secret.data(), secret.size()}))
            continue;
        result.append(text, copied, start - copied).append(mask);
        copied = from;
    }
    if (copied > 0)
        text = result.append(text, copied);
}

/// What only looks like a secret: a reference to one, a folder, or the user that every git host has.
bool isNoSecret(std::string_view before, std::string_view value)
{
    static const RE2 reference(R"(["']?(?:\$[A-Z_]+|\$\{\w+\}|\$?\{\{.*|\[(?:REDACTED|HIDDEN)\][^\w\s]*)["']?)");
    static const RE2 otherWord(R"((?:^|_)(?:BY|COM|ASK)PASS\W*$)");
    static const RE2 noUser(R"(^(?:mailto|npm|pkg|docker):|::)");
    return RE2::FullMatch(value, reference) || RE2::PartialMatch(before, otherWord) ||
           (before == "://" && value == "git") || (before.size() <= 1 && RE2::PartialMatch(value, noUser));
}

void hideSecrets(std::string& text)
{
    static const std::string value = R"(("[^"\n]+"|'[^'\n]+'|["']?[^\s"'`&=][^\s"'`]*))";
    static const std::string assigned = R"(\\?["']?(?:=|[ \t]+=[ \t]+|:[ \t]+))";
    static const std::string wordStart = R"((?:^|[\s="'`(\[<,;]))";
    static const std::string host = R"([\w-]+(?:\.[\w-]+)+(?::\d+)?)";
    static const std::string pathPart = R"([^\s"'`<>)]+)";
    static const std::array secrets{
        RE2(R"(-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-[^-])*(?:-----END [A-Z ]*-----)?)"),
        // Headers.
        RE2(R"((?i)((?:authorization|cookie|x-jfrog-art-api)\\?["']?[ \t]*[:=][ \t]*\\?["']?)([^"'`\n]+))"),
        RE2(R"((?i)(\bbearer[ \t]+)([\w.~+/=-]{12,}))"),
        // Users of URLs, whose passwords may hold any character, and of addresses without a scheme.
        RE2(R"((://)([^\s/"']+|[^\s/:"'@]*:\d*[^\s\d/"'@][^\s"'@]*)@)"),
        RE2(R"((^|[\s="'`(<,;])(\w[\w.%+\\@-]*:[^\s/"'`]+)@)"
            R"((?:[a-z][a-z\d.-]*[a-z\d]|\d+(?:\.\d+){3})(?::\d+)?(?:$|[\s/"'`),;]))"),
        // Tokens of channels.
        RE2(R"(((?:\b(?:https?|s3|oci)://[^\s/]+|)" + wordStart + host + R"()(?:/[\w.-]+)*?/t/)([\w.-]+))"),
        RE2("((?:" + wordStart + R"(|\}|\$\w+)/t/)([\w-]{8,}))"),
        // Webhooks and queries.
        RE2(R"((?i)(https?://[^\s/]+(?:/api(?:/v\d+)?)?/(?:services|(?:web)?hooks?(?:b2)?|workflows|trigger)/)()" +
            pathPart + ')'),
        RE2(R"((?i)(https?://(?:[\w-]+\.)*(?:web)?hooks?\.[^\s/]+/|/bot\d+:|hook(?:_?url)?=["']?https?://[^\s/]+/)()" +
            pathPart + ')'),
        RE2(R"((?i)([?&;](?:[\w.-]*(?:signature|credential|token|secret|[_-]key|keyid)|sig|key|auth|jwt|pass|code)=))"
            R"(([^\s&"'`]+))"),
        // Variables, settings and options.
        RE2(R"((?i)((?:token|secret|password|passwd|passphrase|credentials|[_-]pwd|_auth|)"
            R"((?:api|access|account|secret|private)[_-]?key))"
            R"((?:_\w+)?\\?["']?(?:=|[ \t]+=[ \t]+|["']:[ \t]*)|(?:[_-]token|secret|password|api[_-]?key):[ \t]+|)"
            R"(_pass=|;pwd=))" +
            value),
        RE2(R"((\b(?:[A-Z0-9]+_)*(?:(?:[A-Z]*(?:KEY|TOKEN|SECRET)S?|PASS|PAT|AUTH|CREDS)(?:_[A-Z0-9]+)*|)"
            R"([A-Z0-9]*PASS|[A-Z0-9]+_PWD?))" +
            assigned + ")" + value),
        RE2(R"((?i)((?:--[\w-]*(?:token|password|passwd|passphrase|secret|api-?key|access-key)|--(?:[\w-]+-)?pass|)"
            R"(\banaconda[ \t]+-t|\blogin[ \t]+\S+[ \t]+password|)"
            R"(\b(?:sshpass|(?:docker|podman)[ \t]+login\b[^\n]*?|twine[ \t]+upload\b[^\n]*?)[ \t]+-p)[ \t]+|--pass=))" +
            value),
        RE2(R"(((?:^|\s)(?:-[uU]|--(?:proxy-)?user)[ =]["']?)([^\s:"']+:[^\s"']+))"),
        // The same options in a list of arguments, as Python and JSON print one.
        RE2(R"((?i)(["']--(?:[\w-]*(?:token|password|passwd|passphrase|secret|api-?key|access-key)|(?:[\w-]+-)?pass))"
            R"(["'],\s*|\banaconda["'],\s*["']-t["'],\s*)("[^"\n]+"|'[^'\n]+'))"),
        RE2(R"((["'](?:-[uU]|--(?:proxy-)?user)["'],\s*["'])([^\s:"']+:[^\s"']+))"),
        // Tokens that have a shape of their own.
        RE2(R"(\b(?:gh[pousr]_\w{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt|cbt|ptt)-[\w-]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16}|)"
            R"(pypi-[\w-]{40,}|(?:hf|npm|pfx)_[A-Za-z0-9]{30,}|(?:xox[a-z]|xapp)-[\w-]{10,}|AIza[\w-]{35}|)"
            R"(ya29\.[\w-]{20,}|sk-(?:[a-z]+-[\w-]{40,}|[A-Za-z0-9]{32,})|[sr]k_(?:live|test)_\w{16,}|)"
            R"(dckr_pat_[\w-]{20,}|AKCp\w{40,}|SG\.[\w-]{20,}\.[\w-]{20,}|)"
            R"([a-zA-Z]{2}-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+))"),
    };
    for (const RE2& secret : secrets)
        hide(text, secret, "[REDACTED]", isNoSecret);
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

QString withoutSecrets(const QString& text)
{
    std::string bytes = text.toStdString();
    hideSecrets(bytes);
    return QString::fromStdString(bytes);
}

QString redacted(const QString& text)
{
    std::string bytes = text.toStdString();
    hideSecrets(bytes);
    hideHomes(bytes);
    return QString::fromStdString(bytes);
}

bool shapesBuild(const QString& variable)
{
    static const RE2 known(
        // By the end of the name: folders, flags, versions and tools.
        R"((?i:(?:\w*_)?(?:\w*PATHS?|\w*DIRS?|\w*PREFIX|HOME|\w*ROOT|\w*FLAGS|LIBS|LIBRAR(?:Y|IES)|INCLUDES?|)"
        R"(VERSION|VER|COMPILER|STDLIB|PLATFORM|ARCH|ARCHS|ARCH_LIST|ARCHITECTURES|CAPABILITIES|TOOLCHAIN|EXE|)"
        R"(EXECUTABLE|BIN|NUM_THREADS|JOBS)(?:_USED|_FOR_BUILD|_FOR_TARGET)?)|)"
        // Compilers and their tools.
        R"((?:CONDA_BACKUP_|HOST_?|BUILD_)?(?:CC|CXX|CPP|FC|F77|F90|F95|GCC|GXX|GFORTRAN|CLANG|CLANGXX|OBJC|NVCC|)"
        R"(CUDACXX|CUDAHOSTCXX|CUDAARCHS|MPICC|MPICXX|MPIFC|RUSTC|LD|LD_GOLD|LDSHARED|AR|AS|NM|RANLIB|STRIP|OBJCOPY|)"
        R"(OBJDUMP|READELF|ADDR2LINE|CXXFILT|ELFEDIT|GPROF|SIZE|STRINGS|DWP|GCC_(?:AR|NM|RANLIB)|OTOOL|LIPO|LIBTOOL|)"
        R"(INSTALL_NAME_TOOL|PKG_CONFIG|MAKE|PYTHON|PERL|LUA|R|HOST|BUILD)(?:_FOR_BUILD)?|)"
        // What the build tools set or read.
        R"((?:CMAKE|MESON|SKBUILD|PKG)_\w+|TF_(?:NEED|CUDA|ENABLE|SET|DOWNLOAD|CONFIGURE)_\w+|TF2_BEHAVIOR|)"
        R"((?:USE|WITH|ENABLE|DISABLE)_[A-Z0-9_]+|BAZEL_\w*OPTS|CONDA_(?:BUILD\w*|OVERRIDE_\w+|DEFAULT_ENV|SUBDIR|SHLVL|)"
        R"(PY|NPY|R|PERL|TOOLCHAIN_\w+|PREFIX_\d+)|PIP_(?:NO_\w+|IGNORE_INSTALLED)|PYTHON[A-Z]+|PY3K|CPU_COUNT|SUBDIR|)"
        R"(SHLIB_EXT|SOURCE_DATE_EPOCH|MACOSX_DEPLOYMENT_TARGET|CROSSCOMPILING_EMULATOR|LD_PRELOAD|CGO_ENABLED|)"
        R"(GO(?:OS|ARCH)|CARGO_BUILD_\w+|CUDA_VISIBLE_DEVICES|CC_OPT|BUILD_TYPE|DEBUG|VERBOSE|CI|LANG|LC_[A-Z]+|TZ|)"
        R"(PWD|SHELL|TE?MP|LIB|(?:build|host)_alias|python|python_min|numpy|mpi|blas_impl|cdt_name)");
    return RE2::FullMatch(variable.toStdString(), known) && withoutSecrets(variable + "=x").endsWith("=x");
}

QString exportedValue(const QString& variable, const QString& value)
{
    return value.isEmpty() || shapesBuild(variable) ? withoutSecrets(value) : QString(hiddenValue);
}

QString withoutPrivateValues(const QString& text)
{
    static const RE2 assignment(
        R"((?m)((?:^[ \t+]*|\b(?:export|env|env -|set|SET|declare -x) +|_env[= ])[A-Za-z_]\w*=|[ \t][A-Z][A-Z0-9_]+=))"
        R"(("(?:[^"\\\n]|\\.)+"|"[^"\n]+"|'[^'\n]+'|[^\s"'`=][^\s`]*))");
    static const RE2 name(R"((\w+)=$)");
    std::string bytes = text.toStdString();
    hide(bytes, assignment, hiddenValue, [](std::string_view before, std::string_view value) {
        std::string variable;
        RE2::PartialMatch(before, name, &variable);
        return value == "[REDACTED]" || shapesBuild(QString::fromStdString(variable));
    });
    return QString::fromStdString(bytes);
}

} // namespace feedbench
