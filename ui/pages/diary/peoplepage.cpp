#include "ui/pages/diary/peoplepage.h"

#include "core/campaign/officernames.h"
#include "ui/common/art/arms.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/prose/cast.h"
#include "ui/pages/prose/places.h"

#include <QLocale>
#include <set>

namespace scoutmaster {

namespace {

constexpr int mostDeedsListed = 8;

QString postOf(const Board &board, const Person &person)
{
    if (person.rank == Rank::Governor)
        return Text::tr("Governor of %1").arg(qs(board.site(person.centre).name));
    if (person.rank == Rank::General)
        return capitalised(term(person.rank));
    QStringList regiments{qs(person.regimentName)};
    for (const Colonelcy &other : person.otherRegiments)
        regiments << qs(other.regimentName);
    regiments.removeDuplicates();
    return Text::tr("%1, %2").arg(capitalised(term(person.rank)), QLocale().createSeparatedList(regiments));
}

/// Each officer's, in their order.
std::map<Actor, QStringList> deedsIn(const Game &game)
{
    const Board &board = game.view().board;
    const Scenario &scenario = *board.scenario;
    std::map<Actor, QStringList> deeds;
    std::map<Actor, std::set<const PastBattle *>> fought;
    Cast cast(board);
    for (const auto &entry : game.journal()) {
        const Message &message = entry->message;
        const Subjects<Found> about = message.read<Subjects>();
        const auto add = [&](const Mention &doer, const QString &deed) {
            deeds[cast[doer]] << Text::tr("%1 (%2)").arg(inProse(deed.toStdString()),
                                                         monthName(scenario, entry->month));
        };
        const auto near = [&] { return nearText(scenario, about.place); };
        cast.follow(message);
        if (const PastBattle *battle = cast.battle()) {
            for (const Side side : bothSides) {
                const std::optional<Side> winner = winnerOf(battle->outcome);
                add(cast.commander(*battle, side), (!winner          ? Text::tr("Fought a drawn battle %1")
                                                    : winner == side ? Text::tr("Won a battle %1")
                                                                     : Text::tr("Was beaten %1"))
                                                       .arg(near()));
                for (const Regiment &regiment : battle->regiments[side])
                    if (const auto colonel = cast.colonelWith(regiment.id, side == Side::Own ? HostId() : battle->host);
                        colonel && peopleOf(board)[colonel->person.index()].regiment)
                        fought[*colonel].insert(battle);
            }
        } else if (message.is(said::centreTaken, said::centreLost)) {
            add(cast.besieger(about.place), Text::tr("Took %1").arg(placeName(scenario, about.place)));
        } else if (message.is(said::officerWounded, said::officerTaken, said::officerKilled)) {
            add(about.officer, (message.is(said::officerWounded) ? Text::tr("Wounded %1")
                                : message.is(said::officerTaken) ? Text::tr("Taken prisoner %1")
                                                                 : Text::tr("Killed %1"))
                                   .arg(near()));
        } else if (message.is(said::governorLeaves)) {
            add(about.officer, Text::tr("Gave up %1 on terms").arg(placeName(scenario, about.place)));
        } else if (message.is(said::exchanged)) {
            add(about.officer, Text::tr("Exchanged for %1").arg(qs(about.other.name)));
            add(about.other, Text::tr("Exchanged for %1").arg(qs(about.officer.name)));
        } else if (message.is(said::ransomed, said::promoted)) {
            add(about.officer, message.is(said::ransomed) ? Text::tr("Ransomed") : Text::tr("Promoted"));
        } else if (message.is(said::succeeds)) {
            add(about.officer, Text::tr("Succeeded %1").arg(qs(about.other.name)));
        } else if (const auto event = message.as(said::event);
                   event && event->tale.find("{officer}") != std::string_view::npos) {
            add(about.officer, eventText(std::string(event->title), message));
        }
    }
    for (const auto &[colonel, his] : fought)
        deeds[colonel].prepend(Text::tr("Led his men in %Ln battle(s)", nullptr, countOf(his)));
    return deeds;
}

QString entryFor(Page &page, const Board &board, const Person &person, const QStringList &deeds)
{
    QStringList traits;
    for (const OfficerTrait trait : person.traits.list())
        traits << term(trait);
    QStringList lines{postOf(board, person)};
    if (!traits.isEmpty() || !person.known)
        lines << (person.known ? capitalised(QLocale().createSeparatedList(traits))
                               : Text::tr("His character is not yet known"));
    if (person.state != OfficerState::Serving && person.state != OfficerState::Killed)
        lines << Text::tr("Now %1").arg(term(person.state));
    const QString name = qs(person.name) + (person.state == OfficerState::Killed ? " †" : "");
    return "<tr><td width='40' style='padding-top: 5px'>"
           + page.picture(armsFigure(seedOfName(person.name)), 1, {30, 36},
                          Text::tr("The arms of %1").arg(qs(person.name)))
           + "</td><td style='padding-top: 5px'><b>" + name.toHtmlEscaped() + "</b>. "
           + (lines.join(". ") + '.').toHtmlEscaped()
           + (deeds.isEmpty()
                  ? QString()
                  : "<br><i>"
                        + (deeds.mid(std::max(0, countOf(deeds) - mostDeedsListed)).join(". ") + '.').toHtmlEscaped()
                        + "</i>")
           + "</td></tr>";
}

QString regimentsRoll(const Board &board)
{
    QList<QStringList> rows;
    for (const Regiment &regiment : board.muster()) {
        QStringList colonels;
        for (const Person &person : peopleOf(board))
            if (person.hasHad(regiment.id, {}))
                colonels << qs(person.name) + (person.state == OfficerState::Killed ? " †" : "");
        QStringList honours;
        for (const int battle : regiment.honours)
            honours << landmarkName(*board.scenario, board.battles[battle].place);
        const Service &service = regiment.service;
        rows.append({qs(regiment.name), troopsName(regiment.troops), number(regiment.men), colonels.join(", "),
                     honours.join(", "), service.coloursTaken > 0 ? number(service.coloursTaken) : "",
                     service.coloursLost > 0 ? number(service.coloursLost) : ""});
    }
    return Page::heading(Text::tr("The regiments"))
           + Page::table("llrllrr",
                         {Text::tr("Regiment"), Text::tr("Troops"), Text::tr("Men"), Text::tr("Colonels"),
                          Text::tr("Honours"), Text::tr("Colours taken"), Text::tr("and lost")},
                         rows);
}

} // namespace

void addPeople(Page &page, const Game &game)
{
    const Board &board = game.view().board;
    std::map<Actor, QStringList> deeds = deedsIn(game);
    const Cast cast(board);
    page.newSheet();
    page.addTitle(Text::tr("Officers and regiments"), scenarioName(*board.scenario));
    for (const Side side : bothSides) {
        QString rows;
        for (const Rank rank : {Rank::General, Rank::Colonel, Rank::Governor})
            for (const Person &person : peopleOf(board))
                if (person.side == side && person.rank == rank
                    && (person.known || rank == Rank::General || !deeds[cast[mentionOf(board, person)]].isEmpty()))
                    rows += entryFor(page, board, person, deeds[cast[mentionOf(board, person)]]);
        if (!rows.isEmpty())
            page.add(Page::heading(side == Side::Own ? Text::tr("With the army") : Text::tr("With the enemy"))
                     + "<table width='100%' cellspacing='0'>" + rows + "</table>");
    }
    page.add(Page::block(regimentsRoll(board)));
}

} // namespace scoutmaster
