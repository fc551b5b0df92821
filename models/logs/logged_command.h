#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace feedbench {

/// A command that a log prints, taken apart.
struct LoggedCommand {
    struct Part {
        QString name; ///< Empty for an argument that is no flag.
        QString value;

        bool operator==(const Part&) const = default;
    };

    QString folder;
    QList<Part> variables;
    QString program;
    QList<Part> arguments;
};

/// Whether a line, without its prefixes, opens one of Bazel's "(cd FOLDER && exec env - ...)" commands.
bool opensBazelCommand(QStringView line);

/// The text of the command that `line` is a part of, with continued lines joined: Bazel's, or any line with several
/// flags. Otherwise empty. `lineAt` gives a line without its prefixes, and nothing outside the log.
QString commandAround(qint64 line, const std::function<QString(qint64)>& lineAt);

/// Splits as a shell would, and expands nothing.
LoggedCommand parseCommand(const QString& text);

} // namespace feedbench
