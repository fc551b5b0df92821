#include "models/recipe/render/name_doubts.h"

#include "models/recipe/render/render_cache.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Follows the values of some lines through `{% set %}`, `context` and `{% if %}`, from the top down.
class UnknownValues {
public:
    /// The lines among `unknownLines` that reach a part of a file's name.
    static QList<int> reachingNames(const QString& text, const QList<int>& unknownLines)
    {
        static const QRegularExpression namePart(R"(^\s*(?:- +)?(?:name|version|number|string):)");
        UnknownValues values;
        QList<int> reaching;
        int number = 0;
        for (const QString& line : text.split(u'\n')) {
            ++number;
            const int origin = values.read(line, unknownLines.contains(number) ? number : 0);
            if (origin > 0 && line.contains(namePart) && !reaching.contains(origin))
                reaching.append(origin);
        }
        return reaching;
    }

private:
    /// Returns the unknown line that this one depends on, or 0.
    int read(const QString& line, int origin)
    {
        static const QRegularExpression word(R"([A-Za-z_]\w*)");
        static const QRegularExpression entry(R"(^\s+(\w+):)");
        if (!line.isEmpty() && line[0].isLetter())
            m_inContext = line.startsWith(u"context:");
        if (const qsizetype brace = line.indexOf(u'{'); brace >= 0) {
            for (const QRegularExpressionMatch& match : word.globalMatch(line, brace))
                origin = origin > 0 ? origin : m_variables.value(match.captured());
        }
        if (origin == 0 && !m_blocks.isEmpty())
            origin = m_blocks.last();
        for (const JinjaTag& tag : jinjaTags(line)) {
            const QString name = tag.keyword();
            if (name == u"if" || name == u"for")
                m_blocks.append(origin);
            else if (name == u"set" && origin > 0)
                m_variables.insert(word.match(tag.code, name.size()).captured(), origin);
            else if (name == u"elif" && !m_blocks.isEmpty())
                m_blocks.last() = origin;
            else if ((name == u"endif" || name == u"endfor") && !m_blocks.isEmpty())
                m_blocks.removeLast();
        }
        if (m_inContext && origin > 0)
            m_variables.insert(entry.match(line).captured(1), origin);
        return origin;
    }

    QHash<QString, int> m_variables;
    QList<int> m_blocks;
    bool m_inContext = false;
};

} // namespace

void doubtNamesWithUnknownParts(RenderResult& result, const RenderJob& job)
{
    static const QStringList rules{"render.undefined", "render.unresolved", "render.environment",
                                   "render.environment-default", "render.uncounted-key"};
    QMap<int, QString> subjects;
    for (const Finding& finding : std::as_const(result.findings)) {
        if (rules.contains(finding.rule) && finding.location.file == job.recipeFile())
            subjects.insert(static_cast<int>(finding.location.line), finding.subjects.value(0));
    }
    if (subjects.isEmpty())
        return;
    const QList<int> lines = subjects.keys();
    const QString text = job.request.files.read(job.recipeFile());
    QString inputs;
    for (const int line : lines)
        inputs += QString::number(line) + ' ';
    QStringList doubts;
    const auto reaching =
        job.cache.doubtedLines.get(inputs + u'\0' + text, [&] { return UnknownValues::reachingNames(text, lines); });
    for (const int line : *reaching) {
        const QString subject = subjects.value(line);
        doubts.append(QString("It may depend on %1 of line %2, which is not known here.")
                          .arg(subject.isEmpty() ? QString("a value") : '`' + subject + '`', QString::number(line)));
    }
    for (RenderedVariant& variant : result.variants) {
        for (RenderedOutput& output : variant.outputs)
            output.nameDoubts += doubts;
    }
}

} // namespace feedbench
