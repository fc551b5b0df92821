#include "models/checks/lint/shellcheck.h"

#include "models/checks/lint/script_syntax.h"
#include "models/checks/lint/variants/recipe_facts.h"
#include "models/core/cache_folder.h"
#include "models/core/in_parallel.h"
#include "models/core/input_error.h"
#include "models/core/memo.h"
#include "models/core/spelling.h"
#include "models/core/text_file.h"
#include "models/core/word_search.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <mutex>

namespace feedbench {
namespace {

constexpr std::chrono::seconds timeLimit(10);

struct Note {
    int code = 0;
    bool isStyle = false;
    QString message;
    TextRange range;
    QList<TextEdit> edits;
};

struct Report {
    QList<Note> notes;
    QString failure; ///< Why shellcheck gave no answer.
};

/// What the build tools and conda-forge's compilers set.
const QStringList& condaVariables()
{
    static const QStringList names =
        QString("PREFIX BUILD_PREFIX SRC_DIR RECIPE_DIR SP_DIR STDLIB_DIR PYTHON PERL R LUA PY_VER NPY_VER CPU_COUNT "
                "SHLIB_EXT PKG_NAME PKG_VERSION PKG_BUILDNUM PKG_HASH PKG_BUILD_STRING ARCH SUBDIR HOST BUILD "
                "CONDA_PREFIX CONDA_BUILD CONDA_BUILD_SYSROOT CONDA_BUILD_CROSS_COMPILATION CONDA_TOOLCHAIN_HOST "
                "CONDA_TOOLCHAIN_BUILD CROSSCOMPILING_EMULATOR LIBRARY_PREFIX LIBRARY_BIN LIBRARY_INC LIBRARY_LIB "
                "MACOSX_DEPLOYMENT_TARGET CC CXX FC AR LD NM RANLIB STRIP GCC GXX CC_FOR_BUILD CXX_FOR_BUILD "
                "FC_FOR_BUILD CFLAGS CXXFLAGS CPPFLAGS FFLAGS FCFLAGS LDFLAGS CMAKE_ARGS MESON_ARGS "
                "target_platform build_platform host_platform build_alias host_alias cuda_compiler_version")
            .split(' ');
    return names;
}

/// Notes that do not hold for a recipe: sourced files are checked by themselves, and scripts run under `bash -e`.
bool isBesideThePoint(int code)
{
    return code == 1090 || code == 1091 || code == 2164 || code == 2103;
}

/// Warnings about habits, chiefly quoting, that do no harm with the paths and flags of a build.
bool isHabit(int code)
{
    static const QSet<int> codes{2034, 2038, 2043, 2044, 2045, 2046, 2048, 2053, 2068, 2089,
                                 2090, 2093, 2115, 2124, 2128, 2155, 2156, 2206, 2207, 2211};
    return codes.contains(code);
}

bool isSyntaxError(int code)
{
    return code == 1072;
}

/// shellcheck counts code points. What lies past the script is put at its end.
qsizetype positionOf(const QString& text, const LineMap& lines, int line, int column)
{
    if (line > lines.lineCount())
        return text.size();
    const TextRange range = lines.lineRange(line);
    qsizetype position = range.start;
    for (; column > 1 && position < range.end; --column)
        position += text[position].isHighSurrogate() ? 2 : 1;
    return std::min(position, range.end);
}

QList<Note> notesOf(const QByteArray& json, const QString& text)
{
    const LineMap lines(text);
    const auto rangeOf = [&](const QJsonValue& part) {
        const qsizetype start = positionOf(text, lines, part["line"].toInt(), part["column"].toInt());
        return TextRange{start,
                         std::max(start, positionOf(text, lines, part["endLine"].toInt(), part["endColumn"].toInt()))};
    };
    QList<Note> notes;
    const QJsonArray comments = QJsonDocument::fromJson(json).object().value("comments").toArray();
    for (const auto& item : comments) {
        const QJsonValue comment = item;
        const int code = comment["code"].toInt();
        const QString level = comment["level"].toString();
        Note note{code, level == u"info" || level == u"style" || isHabit(code), comment["message"].toString(),
                  rangeOf(comment)};
        for (const auto& part : comment["fix"]["replacements"].toArray())
            note.edits.append(TextEdit{rangeOf(part), part.toObject().value("replacement").toString()});
        if (!isBesideThePoint(code))
            notes.append(note);
    }
    return notes;
}

/// One note in place of the several that tell of one syntax error, at the construct that could not be read.
Note syntaxNote(const QList<Note>& notes, const QString& text)
{
    const auto construct = std::ranges::find(notes, 1073, &Note::code);
    const auto cause = std::ranges::find_if(notes, isSyntaxError, &Note::code);
    Note note = *cause;
    note.message = QString((construct != notes.end() ? construct->message : QString()) + ' ' + cause->message)
                       .remove("Fix to allow more checks.")
                       .remove("Fix any mentioned problems and try again.")
                       .simplified();
    if (construct != notes.end() &&
        (note.range.start >= text.trimmed().size() || cause->message.trimmed().startsWith(u"Fix")))
        note.range = construct->range;
    return note;
}

/// Each declaration costs shellcheck time, so a script gets only those that it reads, or misspells.
QString declarationsFor(const QString& text, const QStringList& known)
{
    static const QRegularExpression read(R"(\$\{?[#!]?([A-Za-z_]\w*))");
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : read.globalMatch(text))
        names.insert(match.captured(1));
    QStringList declared;
    for (const QString& name : std::as_const(names))
        declared.append(known.contains(name) ? name : closestWord(name, known));
    declared.sort();
    return "export PREFIX " + declared.join(' ') + '\n';
}

bool isAnswer(const ProcessResult& result)
{
    return result.outcome == ProcessResult::Outcome::Exited && result.exitCode <= 1 &&
           QJsonDocument::fromJson(result.output).object().value("comments").isArray();
}

/// shellcheck takes longer than all other checks together, so its answers are kept in `entry`, where that can be done.
ProcessResult askShellcheck(ProcessRequest request, const QString& entry, const Cancellation& cancellation)
{
    if (QFile kept(entry); kept.open(QIODevice::ReadOnly)) {
        if (const QByteArray answer = kept.readAll(); QJsonDocument::fromJson(answer).isObject())
            return {.outcome = ProcessResult::Outcome::Exited, .exitCode = 0, .output = answer};
    }
    ProcessResult result = runProcess(request, cancellation);
    if (result.errors.contains("extended-analysis")) { // Before 0.10.
        request.arguments.removeFirst();
        result = runProcess(request, cancellation);
    }
    static std::once_flag pruned;
    std::call_once(pruned, pruneCache, "shellcheck");
    if (!isAnswer(result) || !QDir().mkpath(QFileInfo(entry).path()))
        return result;
    try {
        writeAtomically(entry, result.output);
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): without the entry, shellcheck is only asked again.
    }
    return result;
}

/// All that shellcheck's answer depends on, besides the script.
QString settingsOf(const QString& program, const LintSubject& subject)
{
    QString settings = program + ' ' + QFileInfo(program).lastModified().toString(Qt::ISODateWithMs) + '\n';
    for (QDir folder(subject.feedstock().recipeFolder); !folder.isRoot();
         folder.setPath(QFileInfo(folder.path()).path()))
        settings += subject.text(folder.filePath(".shellcheckrc")) + subject.text(folder.filePath("shellcheckrc"));
    return settings + subject.text(QDir::home().filePath(".shellcheckrc")) +
           subject.text(QDir::home().filePath(".config/shellcheckrc")) + '\n';
}

Report runShellcheck(const QString& program, const QString& folder, const QString& text, const QStringList& known,
                     const QString& settings, const Cancellation& cancellation)
{
    // The variables are declared at the end, where they move no line and come before no directive.
    const ProcessRequest request{.program = program,
                                 .arguments = {"--extended-analysis=false", "--shell=bash", "--format=json1", "-"},
                                 .workingFolder = folder,
                                 .input = QString(text + "\n\n" + declarationsFor(text, known)).toUtf8(),
                                 .timeout = timeLimit};
    const QString entry = cacheEntryPath("shellcheck", settings + request.arguments.join(' ') + QString(request.input));
    const ProcessResult result = askShellcheck(request, entry, cancellation);
    if (result.outcome == ProcessResult::Outcome::TimedOut)
        return {.failure = QString("it took more than %1 seconds").arg(timeLimit.count())};
    if (!isAnswer(result)) {
        const QString said = QString::fromUtf8(result.errors.left(200)).simplified();
        return {.failure = said.isEmpty() ? QString("it gave no answer") : said};
    }
    Report report{notesOf(result.output, text)};
    if (std::ranges::any_of(report.notes, isSyntaxError, &Note::code)) {
        report.notes = {syntaxNote(report.notes, text)};
    } else {
        report.notes.removeIf([&](const Note& note) { return note.range.start >= text.size(); });
    }
    return report;
}

/// Turns notes into faults, with what the other files of the recipe tell about them.
class NoteReader {
public:
    NoteReader(const LintSubject& subject, QStringList scripts, bool showsAll)
        : m_subject(subject), m_scripts(std::move(scripts)), m_showsAll(showsAll)
    {
    }

    QList<Fault> faultsOf(const QString& path, const Report& report) const
    {
        if (!report.failure.isEmpty()) {
            m_subject.passOver({"shellcheck-failed", "%1 by shellcheck", {m_subject.nameOf(path)}, report.failure});
            return {};
        }
        QList<Fault> faults;
        QMap<int, QList<Note>> style;
        for (const Note& note : report.notes) {
            if (isExplained(path, note))
                continue;
            if (note.isStyle && !m_showsAll)
                style[note.code].append(note);
            else
                faults.append(faultOf(path, {note}));
        }
        for (const QList<Note>& notes : std::as_const(style))
            faults.append(faultOf(path, notes));
        return faults;
    }

private:
    bool isNamedElsewhere(const QString& path, const QString& name, const QString& after) const
    {
        const auto names = [&](const QString& other, const QString& ending) {
            const QString text = other == path ? QString() : m_subject.text(other);
            return ending.isEmpty() ? findWord(text, name, {0, text.size()}).has_value() : text.contains(name + ending);
        };
        return names(m_subject.feedstock().recipeFile, {}) ||
               std::ranges::any_of(m_scripts, [&](const QString& other) { return names(other, after); });
    }

    /// Whether the note is wrong or idle for a reason that lies outside its script.
    bool isExplained(const QString& path, const Note& note) const
    {
        static const QRegularExpression firstName(R"(^(?:Possible misspelling: )?(\w+))");
        static const QRegularExpression expansion(R"(^\$\{?(\w+))");
        static const QRegularExpression placeholder(R"(@\w+@)"); // Filled in when the script is installed.
        static const QRegularExpression emptied(R"(^=?\s+(\\\n\s*)?\w+=)");
        const QString name = firstName.match(note.message).captured(1);
        if (note.code == 2154 || note.code == 2153) // Not assigned.
            return isNamedElsewhere(path, name, "=");
        if (note.code == 2050 || note.code == 2157 || note.code == 2193 || note.code == 2194) // A constant test.
            return m_subject.text(path).contains(placeholder);
        if (note.code == 1007) // `CFLAGS= LDFLAGS= make` empties both on purpose.
            return m_subject.text(path).mid(note.range.start, 80).contains(emptied);
        if (note.code == 2034) // Not used.
            return name.isUpper() || isNamedElsewhere(path, name, {});
        // conda's paths have no spaces, and its flags are meant to be split.
        const bool isAboutQuotes = note.code == 2086 || note.code == 2206 || note.code == 2231 || note.code == 2115;
        const QString written = m_subject.text(path).mid(note.range.start, note.range.length()).remove('"');
        return isAboutQuotes && !m_showsAll && condaVariables().contains(expansion.match(written).captured(1));
    }

    /// For the first of `notes`, which are all of one code.
    Fault faultOf(const QString& path, const QList<Note>& notes) const
    {
        const Note& note = notes.first();
        const QString code = "SC" + QString::number(note.code);
        Fault fault{m_subject.locate(path, widened(path, note.range)), code + ": " + note.message, {}, {code}};
        fault.severity = note.isStyle ? Severity::Hint : Severity::Warning;
        if (notes.size() > 1)
            fault.detail =
                QString("This script has %1 places of this kind; only the first is marked. ").arg(notes.size());
        fault.detail += QString("A line `# shellcheck disable=%1` above the command turns the note off.").arg(code);
        if (isSyntaxError(note.code)) {
            fault.detail = "shellcheck reads nothing else in the script until it can parse this.";
            m_subject.passOver(
                {"shellcheck-failed", "%1 by shellcheck, which cannot parse it", {m_subject.nameOf(path)}});
        }
        QList<TextEdit> all;
        qsizetype editedUntil = -1;
        for (const Note& each : notes) {
            if (each.range.start <= editedUntil)
                continue;
            all += each.edits;
            for (const TextEdit& edit : each.edits)
                editedUntil = std::max(editedUntil, edit.range.end);
        }
        if (!note.edits.isEmpty())
            fault.fixes.append(m_subject.fix("Apply shellcheck's fix", path, note.edits, Fix::Safety::Review));
        if (all.size() > note.edits.size())
            fault.fixes.append(m_subject.fix("Apply it in the whole script", path, all, Fix::Safety::Review));
        for (Fix& fix : fault.fixes) {
            if (note.code == 2086)
                fix.detail =
                    "In quotes a variable is always one argument, also where it is empty or holds several flags.";
        }
        return fault;
    }

    /// A note at a point underlines the word there.
    TextRange widened(const QString& path, TextRange range) const
    {
        const QString text = m_subject.text(path);
        if (range.length() > 0)
            return range;
        while (range.end < text.size() && !text[range.end].isSpace())
            ++range.end;
        while (range.length() == 0 && range.start > 0)
            --range.start;
        return range;
    }

    const LintSubject& m_subject;
    QStringList m_scripts;
    bool m_showsAll;
};

QList<Fault> findWithShellcheck(const LintSubject& subject)
{
    static Memo<Report> remembered;
    const std::optional<bool> isEnabled = subject.forgeConfig()["shellcheck"]["enabled"].boolean();
    const QString program = findTool("shellcheck");
    QStringList scripts = bashScripts(subject);
    scripts.removeIf([&](const QString& path) {
        const auto leaveOut = [&](const char* id, const char* wording) {
            subject.passOver({id, wording, {subject.nameOf(path)}});
            return true;
        };
        if (subject.text(path).trimmed().isEmpty())
            return true;
        if (isEnabled == false)
            return leaveOut("turned-off", "%1 by shellcheck, which conda-forge.yml turns off");
        if (program.isEmpty())
            return leaveOut("shellcheck-missing", "%1 by shellcheck, which is not installed");
        return bashRefuses(subject, path) && leaveOut("shellcheck-failed", "%1 by shellcheck, which cannot parse it");
    });
    if (scripts.isEmpty())
        return {};
    // The longest takes most of the time, so it starts first.
    std::ranges::stable_sort(scripts, std::greater(), [&](const QString& path) { return subject.text(path).size(); });
    QStringList texts;
    for (const QString& path : std::as_const(scripts))
        texts.append(subject.text(path));
    const Feedstock& feedstock = subject.feedstock();
    QStringList known = condaVariables() + variantKeys(subject).values();
    known.sort();
    const QString settings = settingsOf(program, subject);
    std::vector<std::shared_ptr<const Report>> reports(texts.size());
    inParallel(texts.size(), [&](qsizetype index) {
        reports[index] = remembered.get(settings + known.join(' ') + '\n' + texts.at(index), [&] {
            return runShellcheck(program, feedstock.recipeFolder, texts.at(index), known, settings,
                                 subject.cancellation());
        });
    });
    const NoteReader reader(subject, scripts, isEnabled == true);
    QList<Fault> faults;
    for (qsizetype index = 0; index < scripts.size(); ++index)
        faults += reader.faultsOf(scripts[index], *reports[index]);
    return faults;
}

} // namespace

Check shellcheckCheck()
{
    return {.id = "shellcheck",
            .kind = "lint.shellcheck",
            .summary = "What shellcheck, where it is installed, finds in the recipe's shell scripts",
            .explanation = "shellcheck reads a script without running it. Its wiki explains each code, with examples.",
            .find = findWithShellcheck,
            .isSlow = true};
}

} // namespace feedbench
