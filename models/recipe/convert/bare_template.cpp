#include "models/recipe/convert/bare_template.h"

#include "models/core/line_map.h"
#include "models/recipe/convert/translator.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/selectors.h"

#include <QRegularExpression>

namespace feedbench::convert {
namespace {

/// Jinja's comments become YAML's, where they have their lines to themselves.
QString withPlainComments(const QString& text)
{
    const LineMap lines(text);
    QList<TextEdit> edits;
    for (const JinjaTag& tag : liveJinjaTags(text)) {
        const TextRange whole{lines.lineRange(lines.lineAt(tag.range.start)).start,
                              lines.lineRange(lines.lineAt(tag.range.end)).end};
        const QString written = text.sliced(tag.range.start, tag.range.length());
        if (tag.kind != JinjaTag::Kind::Comment || !tag.isClosed ||
            text.sliced(whole.start, whole.length()).trimmed() != written)
            continue;
        QStringList parts = written.sliced(2).chopped(2).split(u'\n');
        for (QString& part : parts)
            part = QString(tag.range.start - whole.start, u' ') + ("# " + part.trimmed()).trimmed();
        edits.append(TextEdit{whole, parts.join(u'\n')});
    }
    return applyEdits(text, edits);
}

} // namespace

BareTemplate::BareTemplate(const QString& source)
{
    static const QRegularExpression selector(R"((?:#\s*)?\[([^\[\]]+)\](?=[^\[\]]*$))");
    static const QRegularExpression trimming(R"(^(\s*\{%)[-+]|[-+](%\}\s*)$)");
    const SelectableText selectable(withPlainComments(source));
    QStringList lines;
    for (const SelectableText::Line& line : selectable.lines()) {
        const int number = static_cast<int>(lines.size()) + 1;
        QString content = line.content.toString();
        QString rest = line.raw.sliced(line.content.size()).toString();
        if (const QRegularExpressionMatch match = selector.match(rest); line.selector >= 0 && match.hasMatch()) {
            selectors.insert(number, match.captured(1).trimmed());
            rest = rest.remove(match.capturedStart(), match.capturedLength()).trimmed();
            if (rest == u"\"" || rest == u"'") // The selector stood inside the quotes.
                content += std::exchange(rest, {});
        }
        if (!rest.trimmed().isEmpty())
            comments.insert(number, content.isEmpty() || rest.startsWith(u'#') ? rest : "# " + rest);
        // A statement on a line of its own takes the line along, whatever it trims.
        if (content.trimmed().startsWith(u"{%") && content.endsWith(u"%}"))
            content.replace(trimming, "\\1\\2");
        lines.append(content.isEmpty() && comments.contains(number) ? "#" : content);
    }
    const QString joined = lines.join(u'\n');
    const LineMap map(joined);
    for (const JinjaTag& tag : jinjaTags(joined)) {
        const int first = map.lineAt(tag.range.start);
        const int last = map.lineAt(tag.range.end);
        for (int number = first + 1; tag.isClosed && number < last; ++number) {
            QString& line = lines[number - 1];
            const QString own = selectors.value(number);
            if (line == u"#")
                line.clear();
            else if (!own.isEmpty() && own != selectors.value(first))
                line = Translator::selectedItems.toString() + '(' + codeOf(own)->text + ", " + line + "),";
        }
    }
    text = lines.join(u'\n') + "\n\n";
}

} // namespace feedbench::convert
