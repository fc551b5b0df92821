#include "app/cli/source.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "app/cli/source_report.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"

namespace feedbench::cli {
namespace {

constexpr qsizetype mostMatches = 10'000;

void show(const PatchedSource& source, const QString& named, QJsonObject& json, QString& text)
{
    const QString path = source.fileNamedBy(named);
    if (path.isEmpty())
        throw InputError(named, "is no file of the source, or several files end like that");
    const QMap<int, QString> blame = source.blame(path);
    QStringList lines = TextFile::decode(source.tree.bytes(path), path).text().split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    QJsonArray array;
    for (int number = 1; number <= lines.size(); ++number) {
        array.append(
            QJsonObject{{"text", lines[number - 1]}, {"patch", blame.contains(number) ? blame[number] : QJsonValue()}});
        if (blame.contains(number) && blame[number] != blame.value(number - 1))
            text += "        " + blame[number] + ":\n";
        text += QString("%1 %2 %3\n").arg(number, 5).arg(blame.contains(number) ? "+" : "|", lines[number - 1]);
    }
    json.insert("file", path);
    json.insert("lines", array);
}

} // namespace

ExitStatus source(const QStringList& arguments)
{
    const Arguments given(
        {"source",
         "Fetches a recipe's source, applies its patches, and lists the files. None of it is run. Exits with 1 where --find finds nothing.",
         {"PATH"},
         {{"config", "Take the source and the patches of this file of .ci_support.", "NAME"},
          {"find", "Print the lines that hold this text.", "TEXT"},
          {"show", "Print a file, with the patch that changed each line. A path from a log will do.", "FILE"},
          {"unpack", "Write the patched source into a new folder, to edit it for `feedbench patches --save`.",
           "FOLDER"}}},
        arguments);
    if (std::ranges::count(std::array{given.isSet("find"), given.isSet("show"), given.isSet("unpack")}, true) > 1)
        throw InputError({}, "--find, --show and --unpack exclude each other");
    const PatchedSource source = chosenSource({Feedstock::open(given.operand(0))}, given);
    QStringList notes = source.notes;
    QJsonObject json;
    QString text;
    QJsonArray array;
    if (given.isSet("show")) {
        show(source, given.value("show"), json, text);
    } else if (given.isSet("unpack")) {
        source.tree.writeTo(normalPath(given.value("unpack")));
        json.insert("folder", normalPath(given.value("unpack")));
    } else if (given.isSet("find")) {
        for (const SourceMatch& match : source.find(given.value("find"), mostMatches)) {
            array.append(QJsonObject{{"file", match.path}, {"line", match.line}, {"text", match.text}});
            text += QString("%1:%2: %3\n").arg(match.path, QString::number(match.line), match.text);
        }
        if (array.size() == mostMatches)
            notes.append("The search stopped at 10,000 lines.");
        json.insert("matches", array);
    } else {
        for (const QString& path : source.tree.paths()) {
            QStringList names;
            for (const qsizetype index :
                 source.states.last().contains(path) ? source.patchesOf(path) : QList<qsizetype>())
                names.append(source.patches[index].name);
            if (given.wantsJson())
                array.append(QJsonObject{{"file", path}, {"patches", QJsonArray::fromStringList(names)}});
            text += path + (names.isEmpty() ? QString() : "  (" + names.join(", ") + ')') + '\n';
        }
        json.insert("files", array);
    }
    json.insert("notes", QJsonArray::fromStringList(notes));
    for (const QString& note : given.wantsJson() ? QStringList() : notes)
        printError(note);
    given.wantsJson() ? printJson(json) : print(text);
    return given.isSet("find") && array.isEmpty() ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
