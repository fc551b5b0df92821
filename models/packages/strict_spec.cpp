#include "models/packages/strict_spec.h"

#include "models/packages/match_spec.h"
#include "models/packages/version.h"

#include <algorithm>

namespace feedbench {
namespace {

bool isOperator(QChar c)
{
    return QStringView(u"<>=!~").contains(c);
}

bool isVersionCharacter(QChar c)
{
    return c.isLetterOrNumber() || QStringView(u"._-+!*").contains(c);
}

/// In lower case, and without the zeros that lead a number.
QString normalVersion(QStringView version)
{
    QString text;
    for (qsizetype i = 0; i < version.size(); ++i) {
        const bool leads = version[i] == u'0' && (text.isEmpty() || !text.back().isDigit());
        if (!leads || i + 1 == version.size() || !version[i + 1].isDigit())
            text += version[i].toLower();
    }
    return text;
}

/// Reads a constraint from the start of a text, and goes on past the faults that have an obvious cure.
class StrictConstraintReader {
public:
    explicit StrictConstraintReader(QStringView text) : m_rest(text.trimmed()) {}

    StrictSpec read()
    {
        const QString text = anyOf(0);
        return {m_isBroken ? QString() : text, m_fault};
    }

    QStringView rest() const { return m_rest; }

private:
    bool take(QChar c)
    {
        const QStringView next = m_rest.trimmed();
        if (next.startsWith(c))
            m_rest = next.sliced(1).trimmed();
        return next.startsWith(c);
    }

    QStringView takeWhile(bool (*belongs)(QChar))
    {
        const QStringView taken(m_rest.begin(), std::ranges::find_if_not(m_rest, belongs));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    void fail(const QString& fault, bool hasCure)
    {
        m_fault = m_fault.isEmpty() ? fault : m_fault;
        m_isBroken = m_isBroken || !hasCure;
    }

    QString anyOf(int depth)
    {
        QString text = allOf(depth);
        while (take(u'|'))
            text += u'|' + allOf(depth);
        return text;
    }

    QString allOf(int depth)
    {
        QStringList terms{term(depth)};
        while (take(u','))
            terms.append(term(depth));
        for (QString& each : terms) {
            if (terms.size() > 1 && each.contains(u'|'))
                each = u'(' + each + u')';
        }
        return terms.join(u',');
    }

    QString term(int depth)
    {
        constexpr int deepest = 50;
        if (depth >= deepest || !take(u'('))
            return bound();
        const QString inner = anyOf(depth + 1);
        if (!take(u')'))
            fail("a bracket is never closed", false);
        return inner;
    }

    QString bound()
    {
        static const QStringList known{"", "=", "==", "!=", "<", "<=", ">", ">=", "~="};
        const QString relation = takeWhile(isOperator).toString();
        m_rest = m_rest.trimmed();
        const QStringView written = takeWhile(isVersionCharacter);
        QStringView stem = written;
        const bool hasStar = stem.endsWith(u'*');
        if (hasStar)
            stem.chop(stem.endsWith(u".*") ? 2 : 1);
        if (hasStar && relation.isEmpty() && (stem.isEmpty() || stem == u"*"))
            return "*";
        if (written == u"*" && (relation == u"=" || relation == u"==") && m_rest.startsWith(u'='))
            return "*"; // As in `zlib =*=h0`, whose fault is the second `=`.
        if (!known.contains(relation) || stem.contains(u'*') || !Version::parse(stem.toString())) {
            fail(written.isEmpty() ? QString("a version is missing")
                                   : QString("`%1%2` is no constraint on a version").arg(relation, written),
                 false);
            return {};
        }
        const QString version = normalVersion(stem);
        const bool isExact = relation.startsWith(u'=');
        if (hasStar && !relation.isEmpty() && relation != u"!=")
            fail(QString("`%1` cannot have a `*` in its version").arg(relation), true);
        if (relation.isEmpty() && !hasStar) {
            fail(QString("`%1` needs `==` before it or `.*` after it").arg(written), true);
            return m_rest.isEmpty() || m_rest[0] == u',' || m_rest[0] == u'|' ? version + ".*" : "==" + version;
        }
        if (relation.isEmpty() || relation == u"=" || (isExact && hasStar))
            return version + ".*";
        return relation + version + (hasStar && relation == u"!=" ? ".*" : "");
    }

    QStringView m_rest;
    QString m_fault;
    bool m_isBroken = false;
};

/// `[version=">=1", build=x]` is spelt out. Other keys stay in brackets.
StrictSpec withBrackets(const QString& written, qsizetype open)
{
    const StrictSpec head = readStrictSpec(written.first(open));
    const std::optional<MatchSpec> spec = MatchSpec::parse("a" + written.sliced(open));
    if (!head.fault.isEmpty() || !spec || !written.sliced(open).contains(u'='))
        return {{}, head.fault.isEmpty() ? QString("its brackets must hold `key=value`") : head.fault};
    if (!spec->otherKeys.isEmpty() || !spec->channel.isEmpty())
        return {head.text + written.sliced(open)};
    return {QString(head.text + u' ' + spec->version + u' ' + spec->build).simplified()};
}

} // namespace

StrictSpec readStrictConstraint(QStringView written)
{
    StrictConstraintReader reader(written);
    const StrictSpec constraint = reader.read();
    if (constraint.fault.isEmpty() && !reader.rest().trimmed().isEmpty())
        return {{}, QString("`%1` needs a comma before it").arg(reader.rest().trimmed())};
    return constraint;
}

StrictSpec readStrictSpec(const QString& written)
{
    constexpr qsizetype longest = 2000;
    if (written.size() > longest)
        return {{}, "it is longer than the limit of 2,000 characters"};
    const QString text = written.left(written.indexOf(u'#')).trimmed();
    if (const qsizetype open = text.indexOf(u'['); open > 0)
        return withBrackets(text, open);
    const QString name = packageNameOf(text);
    if (!isStrictPackageName(name))
        return {{},
                name.isEmpty() ? QString("it names no package") : QString("`%1` is no name of a package").arg(name)};
    const qsizetype channelEnd = text.section(u' ', 0, 0).lastIndexOf(u"::");
    const qsizetype start = text.indexOf(name, channelEnd + 1);
    const QString head = text.first(start) + name.toLower();
    if (head.size() == text.size())
        return {head};

    StrictConstraintReader reader(QStringView(text).sliced(head.size()));
    StrictSpec spec = reader.read();
    QString build = reader.rest().trimmed().toString();
    if (spec.text.isEmpty())
        return spec;
    const auto fail = [&](const QString& fault) { spec.fault = spec.fault.isEmpty() ? fault : spec.fault; };
    if (build.startsWith(u'=') && !build.startsWith(u"==")) {
        fail("a space, not `=`, must stand before the build string");
        build.remove(0, 1);
        if (spec.text.endsWith(u".*") && !text.contains(u"*="))
            spec.text = "==" + spec.text.chopped(2);
    } else if (!build.isEmpty() && isOperator(build[0])) {
        const StrictSpec joined = readStrictSpec(head + u' ' + spec.text + u',' + build);
        return {joined.text, QString("`%1` needs a comma before it").arg(build)};
    }
    if (!std::ranges::all_of(build, isVersionCharacter) && !build.startsWith(u'^'))
        return {{}, QString("`%1` is no build string").arg(build)};
    spec.text = head + u' ' + spec.text + (build.isEmpty() ? build : u' ' + build);
    return spec;
}

bool isStrictPackageName(QStringView name)
{
    return !name.isEmpty() && std::ranges::all_of(name, [](QChar c) {
        return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'-' || c == u'_' || c == u'.');
    });
}

} // namespace feedbench
