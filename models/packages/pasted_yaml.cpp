#include "models/packages/pasted_yaml.h"

#include <QRegularExpression>
#include <QSet>

namespace feedbench {

PastedYaml PastedYaml::around(const QString& text, qsizetype position)
{
    static const QRegularExpression topLevel(R"(\A(?:[\s#\]]|- |(?<key>[a-z_-]+):(?:\s|\z)|\z))");
    static const QRegularExpression letter(R"(\S)");
    QStringList lines = QString(text).replace(QChar::Nbsp, u' ').split(u'\n');
    const qsizetype anchor = QStringView(text).first(position).count(u'\n');
    const QString indent(std::max<qsizetype>(lines[anchor].indexOf(letter), 0), u' ');
    QSet<QString> keys;
    // A key that comes again belongs to another document.
    const auto belongs = [&](const QString& line) {
        const auto match = topLevel.match(line.mid(indent.size()));
        if (!line.trimmed().isEmpty() && !(line.startsWith(indent) && match.hasMatch()))
            return false;
        const QString key = match.captured("key");
        const bool isRepeated = keys.contains(key);
        if (!key.isEmpty())
            keys.insert(key);
        return !isRepeated;
    };
    PastedYaml document{.first = anchor, .end = anchor + 1};
    for (qsizetype at = anchor, known = 0; at >= 0 && belongs(lines[at]); --at) {
        if (std::exchange(known, keys.size()) < keys.size())
            document.first = at;
    }
    while (document.end < lines.size() && belongs(lines[document.end]))
        ++document.end;
    lines.resize(document.end);
    for (qsizetype at = 0; at < lines.size(); ++at)
        lines[at] = at < document.first ? QString() : lines[at].mid(indent.size());
    document.text = lines.join(u'\n');
    return document;
}

QString flatText(const Yaml& node)
{
    const auto nested = [](const Yaml& child) {
        return child.isMap() || child.isList() ? QString('(' + flatText(child) + ')') : flatText(child);
    };
    QStringList parts;
    for (const YamlEntry& entry : node.entries())
        parts.append(entry.key + ": " + nested(entry.value));
    parts.sort();
    for (const Yaml& item : node.items())
        parts.append(nested(item));
    return node.isScalar() ? node.text() : parts.join(", ");
}

} // namespace feedbench
