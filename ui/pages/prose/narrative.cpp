#include "ui/pages/prose/narrative.h"

#include "core/base/text.h"
#include "core/campaign/officernames.h"
#include "ui/common/text/wording.h"
#include "ui/pages/prose/phrasebook.h"
#include "ui/pages/prose/places.h"

#include <QLocale>

#include <algorithm>

namespace scoutmaster {

namespace {

/// After so many months, a reader has forgotten how a thing was put.
constexpr int monthsRemembered = 14;

/// "Butler could not hold Butler's Horse" is better said otherwise, in a language that has no cases to get wrong.
/// "His" must follow the man whom it means, and "Butler of his own regiment" is no better.
bool isNamesake(const Message &values, std::string_view pattern)
{
    const std::string_view lead = pattern.substr(0, pattern.find("{regiment}"));
    const auto owns = [&](const std::string &gap) {
        return lead.find('{' + gap + '}') != std::string_view::npos && values.find(gap)
               && values.find("regiment")->text.starts_with(values.find(gap)->text + "'s ");
    };
    return QLocale().language() == QLocale::English && values.find("regiment") && !lead.ends_with("} of ")
           && !lead.ends_with(", of ") && (owns("officer") || (owns("other") && pattern.starts_with("{other}")));
}

QString gapText(const Scenario &scenario, const Fact &fact, std::string_view pattern, std::string_view gap)
{
    const Message &values = fact.values;
    if (gap == "regiment" && isNamesake(values, pattern))
        return Text::tr("his own regiment");
    if (gap == "officer" && values.find(gap)
        && (fact.kind.starts_with("own_") || fact.kind.starts_with("rode_") || fact.kind == "promoted"
            || fact.kind == "mends"))
        return colonelInProse(qs(values.find(gap)->text));
    if (gap == "battles")
        return Text::tr("%Ln battle(s)", nullptr, values.number(gap));
    if (gap == "won")
        return number(values.number(gap));
    const LocationId place = values.read<Subjects>().place;
    if (gap == "where")
        return whereText(scenario, place);
    if (gap == "whither")
        return whitherText(scenario, place);
    if (gap == "near")
        return nearText(scenario, place);
    if (gap == "place")
        return landmarkName(scenario, place);
    if (gap == "month") {
        const QString name = monthName(scenario, std::max(0, values.number(gap)));
        return QLocale().language() == QLocale::French ? name.toLower() : name;
    }
    if (gap == "weeks")
        return counted(gap, values.number(gap));
    if (gap == "men" || gap == "own" || gap == "enemy" || gap == "estimate")
        return Text::tr("%Ln man/men", nullptr, values.number(gap));
    QStringList names;
    for (const Value &value : values.values)
        if (value.name == gap && (names.isEmpty() || gap.ends_with('s')))
            names << (value.kind == ValueKind::Term ? term(value.text.substr(0, value.text.find('.')),
                                                           value.text.substr(value.text.find('.') + 1))
                                                    : asNameInProse(qs(value.text)));
    return names.isEmpty() ? QString(missingMark) : QLocale().createSeparatedList(names);
}

/// Chooses the words for each fact, and remembers which it has used.
class Teller
{
public:
    Teller(const Scenario &scenario, std::uint64_t seed) : m_scenario(scenario), m_seed(seed) {}

    MonthTale tell(int month, const std::vector<Episode> &episodes)
    {
        m_month = month;
        MonthTale tale;
        const Episode *lead = nullptr;
        for (const Episode &episode : episodes) {
            if (episode.headline && (!lead || episode.weight > lead->weight))
                lead = &episode;
            Paragraph paragraph{episode.key(), {}};
            for (const Fact &fact : episode.facts) {
                if (fact.beginsParagraph)
                    add(tale, std::exchange(paragraph, {episode.key(), {}}));
                if (std::optional<Sentence> told = word(fact))
                    paragraph.sentences.push_back(std::move(*told));
            }
            add(tale, std::move(paragraph));
        }
        const Fact headline =
            lead ? *lead->headline : Fact{isWinter(m_scenario.calendar.monthAt(month)) ? "h_winter" : "h_quiet", {}};
        const auto event = headline.values.as(said::event, said::eventOutcome);
        const std::string title(event ? event->title : "");
        tale.headline = {"headline",
                         {event ? Sentence{eventText(title, headline.values), title, headline}
                                : word(headline).value_or(Sentence())}};
        return tale;
    }

private:
    /// The small matters of a month make one paragraph together.
    static void add(MonthTale &tale, Paragraph paragraph)
    {
        const bool isSmall = paragraph.key == "marches" || paragraph.key == "country" || paragraph.key == "people";
        if (isSmall)
            paragraph.key = "small";
        const auto small =
            isSmall ? std::ranges::find(tale.paragraphs, paragraph.key, &Paragraph::key) : tale.paragraphs.end();
        if (small != tale.paragraphs.end())
            std::ranges::move(paragraph.sentences, std::back_inserter(small->sentences));
        else if (!paragraph.sentences.empty()) {
            while (std::ranges::count(tale.paragraphs, paragraph.key, &Paragraph::key) > 0)
                paragraph.key += '+';
            tale.paragraphs.push_back(std::move(paragraph));
        }
    }

    std::optional<Sentence> word(const Fact &fact)
    {
        if (fact.kind.empty()) {
            const auto event = fact.values.as(said::event, said::eventOutcome);
            const std::string tale(event ? event->tale : "");
            return event ? Sentence{eventText(tale, fact.values), tale, fact}
                         : Sentence{sentence(fact.values, &m_scenario), {}, fact};
        }
        auto [telling, ways, inOrder] = phrasebook().at(fact.kind);
        // So that two campaigns do not begin in the same words.
        if (!inOrder)
            std::ranges::rotate(ways, ways.begin()
                                          + Generator::seeded(m_seed, seedOfName(fact.kind)).roll(countOf(ways)) - 1);
        const auto lastUse = [&](const Phrase &way) {
            return m_used.contains(way.text) ? m_used[way.text] : std::pair(-monthsRemembered, 0);
        };
        const Phrase &way = *std::ranges::min_element(ways, {}, lastUse);
        const int period = m_month - lastUse(way).first;
        if (telling == Telling::Optional && period < monthsRemembered)
            return std::nullopt;
        m_used[way.text] = {m_month, ++m_sentences};
        const std::string pattern = QCoreApplication::translate("scoutmaster", way.text).toStdString();
        return Sentence{
            inProse(fillGaps(
                pattern, [&](std::string_view gap) { return gapText(m_scenario, fact, way.text, gap).toStdString(); })),
            way.text, fact};
    }

    const Scenario &m_scenario;
    std::uint64_t m_seed;
    int m_month = 0;
    int m_sentences = 0;
    std::map<const char *, std::pair<int, int>> m_used; ///< In which month, and as which sentence.
};

} // namespace

QString Paragraph::text() const
{
    QStringList all;
    for (const Sentence &each : sentences)
        all << each.text;
    // German puts its own "von" before a name that may have one.
    return all.join(' ').replace(" von von ", " von ");
}

std::string accountKey(int battle)
{
    return "account-" + std::to_string(battle);
}

std::vector<MonthTale> narrate(const Game &game)
{
    const Board &board = game.view().board;
    const Boards boards = boardsOf(game);
    FactFinder finder(game.journal(), boards);
    Teller teller(*board.scenario, game.seed());
    std::vector<MonthTale> tales;
    for (int month = 0; month <= board.month && month + 1 < countOf(boards); ++month)
        tales.push_back(teller.tell(month, finder.nextMonth()));
    return tales;
}

QString asKept(const Diary &diary, int month, const Paragraph &paragraph)
{
    const Rewrite *passage = diary.passage(month, paragraph.key);
    return passage ? qs(passage->text) : paragraph.text();
}

} // namespace scoutmaster
