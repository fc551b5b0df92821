#include "models/source/scaffold/toml_strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace feedbench {
namespace {

constexpr int deepest = 200;

bool isString(const QString& token)
{
    return token.size() > 1 && (token.startsWith(u'"') || token.startsWith(u'\''));
}

QString unquoted(const QString& token)
{
    static const QRegularExpression continuation(R"(\\\s*\n\s*)");
    const int quotes = token.size() >= 6 && token.startsWith(QString(3, token[0])) ? 3 : 1;
    QString text = token.mid(quotes).chopped(quotes);
    if (token.startsWith(u'\''))
        return text;
    // TOML's common escapes are JSON's.
    text.remove(continuation);
    return QJsonDocument::fromJson(("[\"" + text + "\"]").toUtf8()).array().at(0).toString(text);
}

class Reader {
public:
    explicit Reader(const QString& text)
    {
        static const QRegularExpression token(
            R"re(#[^\n]*|"""(?s:[^\\"]++|\\.|"(?!""))*+"""|'''(?s:.*?)'''|"(?:[^\\"\n]++|\\.)*+"|'[^'\n]*'|[\w.:+-]+|\S|\n)re");
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            if (!match.capturedView().startsWith(u'#'))
                m_tokens.append(match.captured());
        }
    }

    QMap<QString, QStringList> read()
    {
        QString table;
        while (!m_tokens.isEmpty()) {
            if (take("[")) {
                take("[");
                table = key() + '.';
            } else if (const QString name = key(); take("=")) {
                value(table + name, 0);
            }
            while (!m_tokens.isEmpty() && !take("\n"))
                m_tokens.removeFirst();
        }
        return m_strings;
    }

private:
    bool take(const QString& token)
    {
        const bool isNext = m_tokens.startsWith(token);
        if (isNext)
            m_tokens.removeFirst();
        return isNext;
    }

    QString key()
    {
        QString name;
        while (!m_tokens.isEmpty() && !QStringView(u"=]}\n").contains(m_tokens.first())) {
            const QString part = m_tokens.takeFirst();
            name += isString(part) ? unquoted(part) : part;
        }
        return name;
    }

    void value(const QString& name, int depth)
    {
        if (m_tokens.isEmpty())
            return;
        const QString token = m_tokens.takeFirst();
        if (isString(token))
            m_strings[name].append(unquoted(token));
        if ((token != "[" && token != "{") || depth > deepest)
            return;
        while (!m_tokens.isEmpty() && !take(token == "[" ? "]" : "}")) {
            if (take(",") || take("\n"))
                continue;
            const QString inner = token == "[" ? name : name + '.' + key();
            take("=");
            value(inner, depth + 1);
        }
    }

    QStringList m_tokens;
    QMap<QString, QStringList> m_strings;
};

} // namespace

QMap<QString, QStringList> tomlStrings(const QString& text)
{
    return Reader(text).read();
}

} // namespace feedbench
