#include "app/cli/arguments.h"

#include "models/core/chosen_encoding.h"
#include "models/core/input_error.h"

namespace feedbench::cli {

Arguments::Arguments(const Syntax& syntax, QStringList arguments)
{
    QString usage = QString("Usage: feedbench %1 %2 [options]").arg(syntax.command, syntax.operands.join(' '));
    if (!syntax.passedOn.isEmpty()) {
        usage += QString(" [-- %1]").arg(syntax.passedOn);
        if (const qsizetype dashes = arguments.indexOf("--"); dashes >= 0) {
            m_passedOn = arguments.mid(dashes + 1);
            arguments.resize(dashes);
        }
    }

    m_parser.setApplicationDescription(syntax.description);
    m_parser.addOptions(syntax.options);
    m_parser.addOption({"encoding", "The encoding of files that are not UTF-8, such as windows-1252.", "NAME"});
    m_parser.addOption({"json", "Print JSON."});
    m_parser.addOption({{"h", "help"}, "Show this help."});
    if (!m_parser.parse(QStringList("feedbench") + arguments))
        throw InputError({}, m_parser.errorText() + '\n' + usage);
    if (m_parser.isSet("help"))
        throw HelpRequested(usage + '\n' + m_parser.helpText().section('\n', 1));

    if (m_parser.isSet("encoding"))
        chooseEncoding(m_parser.value("encoding"));

    const QStringList given = m_parser.positionalArguments();
    if (given.size() < syntax.operands.size() && !syntax.operands[given.size()].startsWith(u'['))
        throw InputError({}, QString(syntax.operands[given.size()]).remove("...") + " is missing.\n" + usage);
    if (given.size() > syntax.operands.size() && !syntax.operands.join(u' ').endsWith("..."))
        throw InputError({}, QString("Unexpected argument '%1'.\n%2").arg(given[syntax.operands.size()], usage));
}

QMap<QString, QString> Arguments::keyValues(const QString& option) const
{
    QMap<QString, QString> pairs;
    for (const QString& setting : values(option)) {
        if (setting.indexOf('=') < 1)
            throw InputError({}, QString("--%1 needs KEY=VALUE, not '%2'").arg(option, setting));
        pairs.insert(setting.section('=', 0, 0), setting.section('=', 1));
    }
    return pairs;
}

} // namespace feedbench::cli
