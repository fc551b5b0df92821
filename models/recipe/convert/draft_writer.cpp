#include "models/recipe/convert/draft.h"
#include "models/recipe/form/scalars.h"

namespace feedbench::convert {
namespace {

using Kind = Draft::Kind;

QString scalar(QString text, bool isQuoted)
{
    if (!isQuoted && !text.isEmpty() && !breaksUnquoted(text, {.format = RecipeFormat::RecipeYaml}))
        return text;
    if (!text.contains(u'"') && !text.contains(u'\\'))
        return '"' + text + '"';
    return '\'' + text.replace(u'\'', "''") + '\'';
}

bool isBlank(const Draft& draft)
{
    return draft.kind != Kind::Text && std::ranges::all_of(draft.children, isBlank);
}

class Writer {
public:
    QString take() { return std::move(m_text); }

    void writeComments(const QStringList& comments, qsizetype indent)
    {
        for (const QString& comment : comments) {
            if (!comment.isEmpty())
                m_text += QString(indent, u' ') + comment + '\n';
            else if (!m_text.isEmpty() && !m_text.endsWith(u"\n\n") && !m_text.endsWith(u":\n"))
                m_text += '\n';
        }
    }

    /// `lead` is the margin, with any dash in it.
    void writeEntries(const Draft& map, QString lead)
    {
        for (const Draft& entry : map.children) {
            writeComments(entry.comments, lead.contains(u'-') ? lead.indexOf(u'-') : lead.size());
            if (isBlank(entry)) {
                writeCommentsInside(entry, lead.size());
                continue;
            }
            writeValue(entry, lead + entry.key + ':', lead.size() + 2);
            lead.fill(u' ');
        }
    }

private:
    void writeCommentsInside(const Draft& draft, qsizetype indent)
    {
        for (const Draft& child : draft.children) {
            writeComments(child.comments, indent);
            writeCommentsInside(child, indent);
        }
    }

    void writeValue(const Draft& value, const QString& head, qsizetype indent)
    {
        const QString remark = value.remark.isEmpty() ? value.remark : "  " + value.remark;
        if (value.kind == Kind::Text && value.blockHead.isEmpty()) {
            m_text += head + ' ' + scalar(value.text, value.isQuoted) + remark + '\n';
        } else if (value.kind == Kind::Text) {
            m_text += head + ' ' + value.blockHead + remark + '\n';
            for (const QString& line : value.text.trimmed().split(u'\n'))
                m_text += line.isEmpty() ? QString(u'\n') : QString(indent, u' ') + line + '\n';
        } else {
            m_text += head + remark + '\n';
            if (value.kind == Kind::Map)
                writeEntries(value, QString(indent, u' '));
            else
                writeItems(value.children, indent);
        }
    }

    static qsizetype endOfRun(const QList<Draft>& items, qsizetype start)
    {
        const auto differs = [&](const Draft& each) {
            return each.guard.value(0).text != items[start].guard.first().text;
        };
        return std::find_if(items.begin() + start, items.end(), differs) - items.begin();
    }

    void writeItems(const QList<Draft>& items, qsizetype indent)
    {
        const QString margin(indent, u' ');
        for (qsizetype next = 0; next < items.size();) {
            const Draft& item = items[next];
            writeComments(item.comments, indent);
            if (isBlank(item)) {
                ++next;
            } else if (!item.guard.isEmpty()) {
                next = writeChoice(items, next, indent);
            } else if (item.kind == Kind::List) {
                writeItems(items[next++].children, indent);
            } else if (item.kind == Kind::Map) {
                writeEntries(items[next++], margin + "- ");
            } else {
                writeValue(items[next++], margin + '-', indent + 2);
            }
        }
    }

    /// Items that start with one condition share an `if`. Returns the index after them.
    qsizetype writeChoice(const QList<Draft>& items, qsizetype start, qsizetype indent)
    {
        const qsizetype end = endOfRun(items, start);
        QList<Draft> branch = items.mid(start, end - start);
        Guard shared = branch.first().guard;
        for (const Draft& each : std::as_const(branch))
            shared = without(shared, without(shared, each.guard));
        branch.first().comments.clear();
        const QString margin(indent + 2, u' ');
        m_text += QString(indent, u' ') + "- if: " + scalar(allOf(shared).text, false) + '\n';
        writeBranch(branch, shared, margin + "then:");
        if (end == items.size() || isBlank(items[end]) || !areOpposite(shared, items[end].guard.mid(0, 1)))
            return end;
        const qsizetype last = endOfRun(items, end);
        writeBranch(items.mid(end, last - end), items[end].guard.mid(0, 1), margin + "else:");
        return last;
    }

    void writeBranch(QList<Draft> items, const Guard& implied, const QString& head)
    {
        for (Draft& item : items)
            item.guard = without(item.guard, implied);
        const Draft& first = items.first();
        const bool isLone =
            items.size() == 1 && first.kind == Kind::Text && first.guard.isEmpty() && first.comments.isEmpty();
        writeValue(isLone ? first : Draft{.kind = Kind::List, .children = items}, head, head.size() - 3);
    }

    QString m_text;
};

} // namespace

QString writeDraft(const Draft& root)
{
    Writer writer;
    writer.writeEntries(root, {});
    writer.writeComments(root.comments, 0);
    return writer.take().trimmed() + '\n';
}

} // namespace feedbench::convert
