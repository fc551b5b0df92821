#include "models/recipe/assist/assist.h"

#include "models/core/line_map.h"
#include "models/recipe/assist/own_terms.h"
#include "models/recipe/assist/place.h"
#include "models/recipe/assist/vocabulary.h"
#include "models/shell/program.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace feedbench::assist {
namespace {

using Kind = Place::Kind;

constexpr qsizetype mostTerms = 200;

/// Gathers the terms that may stand at a question's place.
class Scope {
    Q_DECLARE_TR_FUNCTIONS(Assist)

public:
    explicit Scope(const Question& question)
        : m_question(question), m_language(languageOf(question.path)), m_vocabulary(Vocabulary::of(m_language)),
          m_place(placeAt(question.text, question.position, m_language))
    {
    }

    const Place& place() const { return m_place; }
    QString word() const { return m_question.text.sliced(m_place.word.start, m_place.word.length()); }

    /// Those whose name passes `wanted`, the recipe's own first.
    QList<Term> terms(std::function<bool(const QString&)> wanted)
    {
        m_wanted = std::move(wanted);
        gather();
        return std::exchange(m_terms, {});
    }

private:
    void gather()
    {
        switch (m_place.kind) {
        case Kind::Key:
        case Kind::Item:
        case Kind::Value:
            addYaml();
            break;
        case Kind::Selector:
            addSet("selectors");
            add(variantKeys(m_question));
            break;
        case Kind::Expression:
            addExpression();
            break;
        case Kind::Statement:
            addSet("statements");
            break;
        case Kind::Filter:
            addSet("filters");
            break;
        case Kind::Member:
            addSet("members");
            break;
        case Kind::Argument:
            addValues(calledFunction().holds);
            break;
        case Kind::Comparand:
            addValuesOfKey(m_place.subject);
            break;
        case Kind::Variable:
            add(scriptVariables(m_question));
            addSet("variables");
            addSet("script-variables");
            add(variantKeys(m_question));
            break;
        case Kind::Command:
            add(scriptFunctions(m_question));
            if (isRecipe(m_language))
                add(recipeFiles(m_question));
            break;
        case Kind::Operand:
        case Kind::None:
            break;
        }
    }

    void add(const Term& term)
    {
        if (!term.name.isEmpty() && m_wanted(term.name))
            m_terms.append(term);
    }

    void add(const QList<Term>& terms)
    {
        for (const Term& term : terms)
            add(term);
    }

    void addSet(const QString& set)
    {
        for (const Vocabulary::Word& word : m_vocabulary.values(set)) {
            const bool isCalled = !word.parameters.isEmpty();
            add(Term{isCalled ? Term::Kind::Function : Term::Kind::Word, word.name, word.help, word.parameters,
                     isCalled ? "()" : ""});
        }
    }

    void addYaml()
    {
        const QStringList holds = m_vocabulary.holdsAt(m_place.path);
        const bool holdsNames = holds.contains("packages") || holds.contains("files");
        if (m_place.kind != Kind::Key)
            addValues(holds);
        if (m_place.kind == Kind::Key || (m_place.kind == Kind::Item && !holdsNames)) {
            for (const QString& set : holds)
                addKeys(set);
        }
        if (m_place.kind != Kind::Value)
            addConditionKeys();
        if (m_language != Language::VariantYaml)
            return;
        if (m_place.kind == Kind::Key && m_place.path.isEmpty()) {
            for (Term key : variantKeys(m_question)) {
                key.suffix = ":";
                add(key);
            }
        } else if (m_place.path.size() == 1 && holds.isEmpty()) {
            addValuesOfKey(m_place.path.first());
        }
    }

    void addKeys(const QString& set)
    {
        const auto isNested = [this](const QString& held) {
            return held == "packages" || (m_vocabulary.isKeySet(held) && held != "script-keys");
        };
        for (const Vocabulary::Word& key : m_vocabulary.keys(set))
            add(Term{Term::Kind::Key, key.name, key.help, {}, std::ranges::any_of(key.holds, isNested) ? ":" : ": "});
    }

    /// `if` may start any item, and `then` and `else` follow it.
    void addConditionKeys()
    {
        const bool startsItem = m_place.kind == Kind::Item || word() == "if";
        for (const Vocabulary::Word& key : m_vocabulary.keys("condition")) {
            if (key.name == "if" ? startsItem : m_place.siblings.contains("if"))
                add(Term{Term::Kind::Key, key.name, key.help, {}, ": "});
        }
    }

    void addValues(const QStringList& holds)
    {
        for (const QString& held : holds) {
            if (held == "packages" || held == "outputs")
                add(outputs(m_question));
            if (held == "packages")
                addPackages();
            else if (held == "variant-keys")
                add(variantKeys(m_question));
            else if (held == "files")
                add(recipeFiles(m_question));
            else
                addSet(held);
        }
    }

    void addValuesOfKey(const QString& key)
    {
        if (key.endsWith("_platform")) {
            addSet("platforms");
            return;
        }
        for (const QString& value : variantValues(m_question, key))
            add(Term{.name = value, .help = tr("A value of `%1`.").arg(key)});
    }

    void addPackages()
    {
        QList<Term> packages;
        for (const auto& [name, versions] : m_question.packages.asKeyValueRange()) {
            if (!m_wanted(name))
                continue;
            const QString help = versions.isEmpty() ? tr("In the local package cache.")
                                                    : tr("Newest in the local cache: %1").arg(versions.join(", "));
            packages.append(Term{Term::Kind::Package, name, help});
        }
        std::ranges::stable_sort(packages, {}, [](const Term& term) { return term.name.size(); });
        m_terms += packages;

        // A pin's key is its package's name with underscores for dashes. Other keys are settings of the build.
        static const QRegularExpression setting(
            R"(_(compiler|stdlib|version|platform|min|impl)$|^(channel_|cdt_|docker_|is_|[A-Z]))");
        for (Term key : variantKeys(m_question)) {
            const QString dashed = QString(key.name).replace(u'_', u'-');
            if (setting.match(key.name).hasMatch())
                continue;
            if (!m_question.packages.contains(key.name) && (word() == dashed || m_question.packages.contains(dashed)))
                key.name = dashed;
            add(key);
        }
        addRequiredElsewhere();
    }

    /// What `host` has is often wanted in `run` too, and may be in no cache.
    void addRequiredElsewhere()
    {
        const int line = LineMap(m_question.text).lineAt(m_question.position);
        QSet<QString> offered{word()};
        for (const Term& term : std::as_const(m_terms))
            offered.insert(term.name);
        for (const RenderedOutput& output : m_question.variant.outputs) {
            const Requirements& all = output.requirements;
            for (const Requirement& requirement : all.build + all.host + all.run + all.runConstrained) {
                // A name that only a template gives, such as a compiler's, is not one to write.
                const QString name = requirement.name();
                if (requirement.line == line || offered.contains(name) || !m_question.text.contains(name))
                    continue;
                offered.insert(name);
                add(Term{Term::Kind::Package, name, tr("Required elsewhere in this recipe.")});
            }
        }
    }

    Vocabulary::Word calledFunction() const
    {
        const QList<Vocabulary::Word> functions = m_vocabulary.values("functions");
        const auto found = std::ranges::find(functions, m_place.subject, &Vocabulary::Word::name);
        return found == functions.end() ? Vocabulary::Word() : *found;
    }

    void addExpression()
    {
        static const QRegularExpression keyword(R"((?<name>\w+)=(?<default>[^,)]+))");
        for (const QRegularExpressionMatch& match : keyword.globalMatch(calledFunction().parameters)) {
            const QString help =
                tr("An argument of `%1`, by default `%2`.").arg(m_place.subject, match.captured("default"));
            add(Term{Term::Kind::Word, match.captured("name"), help, {}, "="});
        }
        add(templateVariables(m_question));
        addSet("functions");
        addSet("selectors");
        add(variantKeys(m_question));
        if (m_language == Language::MetaYaml)
            addSet("variables");
    }

    const Question& m_question;
    Language m_language;
    const Vocabulary& m_vocabulary;
    Place m_place;
    std::function<bool(const QString&)> m_wanted;
    QList<Term> m_terms;
};

/// How many letters must be typed before a list comes unasked. A mark such as `$` already says much.
qsizetype lettersNeeded(Kind kind)
{
    switch (kind) {
    case Kind::Argument:
    case Kind::Comparand:
        return 0;
    case Kind::Key:
    case Kind::Item:
    case Kind::Value:
        return 2;
    case Kind::Command:
        return 3;
    default:
        return 1;
    }
}

QList<Term> termsNamedHere(const Question& question)
{
    Scope scope(question);
    return scope.terms([word = scope.word()](const QString& name) { return name == word; });
}

/// The file of the recipe folder that `name` means. recipe.yaml may leave a script's extension out.
QList<Location> fileNamed(const Question& question, QString name, bool mayLackExtension)
{
    name.replace(u'\\', u'/');
    const QStringList endings = mayLackExtension ? QStringList{"", ".sh", ".bat"} : QStringList{""};
    for (const QString& ending : endings) {
        for (const QString& folder : {question.recipeFolder(), question.path.section(u'/', 0, -2)}) {
            const QString path = shell::findCalledFile(name + ending, folder, question.files);
            if (!path.isEmpty() && path != question.path)
                return {Location{.file = path}};
        }
    }
    return {};
}

/// Where Jinja spells the name of an output or a file, the rendered line tells which is meant.
QList<Location> definitionsOfRenderedLine(const Question& question)
{
    const int line = LineMap(question.text).lineAt(question.position);
    const TextRange range = LineMap(question.text).lineRange(line);
    if (!question.feedstock || question.path != question.feedstock->recipeFile ||
        !question.text.sliced(range.start, range.length()).contains("{{"))
        return {};
    QStringList names;
    for (const RenderedOutput& output : question.variant.outputs) {
        const Requirements& all = output.requirements;
        for (const Requirement& requirement : all.build + all.host + all.run + all.runConstrained) {
            if (requirement.line == line)
                names.append(requirement.name());
        }
    }
    for (const Term& output : outputs(question)) {
        if (names.contains(output.name))
            return {output.definition};
    }
    const QList<RecipeNode> values = question.variant.tree->textsAt(line);
    if (values.isEmpty())
        return {};
    return fileNamed(question, values.first().text.trimmed().section(u' ', -1), false);
}

} // namespace

bool fits(const QString& name, const QString& typed, Trigger trigger)
{
    return trigger == Trigger::Asked ? name.contains(typed, Qt::CaseInsensitive)
                                     : name.startsWith(typed, Qt::CaseInsensitive);
}

Completion complete(const Question& question, Trigger trigger)
{
    Scope scope(question);
    const Place& place = scope.place();
    const QString typed = scope.word().first(question.position - place.word.start);
    if (trigger == Trigger::Typing && (typed.size() < lettersNeeded(place.kind) || question.position < place.word.end))
        return {};

    QList<Term> terms = scope.terms([&](const QString& name) { return fits(name, typed, trigger); });
    std::ranges::stable_sort(terms, {}, [&](const Term& term) {
        return std::tuple(term.name != typed, !term.name.startsWith(typed), !fits(term.name, typed, Trigger::Typing));
    });
    const QStringView rest = QStringView(question.text).sliced(place.word.end);
    QSet<QString> seen(place.siblings.begin(), place.siblings.end());
    Completion completion{.word = place.word};
    for (Term& term : terms) {
        if (seen.contains(term.name) || completion.terms.size() == mostTerms)
            continue;
        seen.insert(term.name);
        if (rest.startsWith(term.suffix.left(1)))
            term.suffix.clear();
        completion.terms.append(term);
    }
    const auto addsNothing = [&](const Term& term) { return term.name + term.suffix == typed; };
    if (trigger == Trigger::Typing && std::ranges::all_of(completion.terms, addsNothing))
        return {};
    return completion;
}

QString describe(const Question& question)
{
    QStringList lines;
    QList<Term::Kind> told;
    for (const Term& term : termsNamedHere(question)) {
        if (term.help.isEmpty() || told.contains(term.kind))
            continue;
        if (told.isEmpty())
            lines.append('`' + term.name + term.parameters + '`');
        told.append(term.kind);
        lines.append(term.help);
    }
    return lines.join(u'\n');
}

QList<Location> findDefinitions(const Question& question)
{
    QList<Location> places;
    for (const Term& term : termsNamedHere(question)) {
        if (!term.definition.file.isEmpty())
            places.append(term.definition);
    }
    if (!places.isEmpty())
        return places;

    const Language language = languageOf(question.path);
    const TextRange word = wordAt(question.text, question.position, u"./\\+-@~");
    const Place place = placeAt(question.text, question.position, language);
    const bool mayLackExtension = language == Language::RecipeYaml &&
                                  (place.kind == Kind::Command || place.path.endsWith(QStringLiteral("file")));
    if (place.kind != Kind::Key)
        places = fileNamed(question, question.text.sliced(word.start, word.length()), mayLackExtension);
    return places.isEmpty() ? definitionsOfRenderedLine(question) : places;
}

} // namespace feedbench::assist
