#include "ui/pages/print/battlereport.h"

#include "ui/common/text/wording.h"
#include "ui/pages/print/journalprose.h"
#include "ui/views/battle/plans.h"

#include "core/battle/record.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/prose/places.h"
#include <QLineF>

namespace scoutmaster {
namespace {

QString lossesTable(const QString &heading, const Regiments &regiments)
{
    const auto row = [](const QString &name, int men, int lost) {
        return QStringList{name, number(men), number(lost), percent(men == 0 ? 0 : static_cast<double>(lost) / men)};
    };
    QList<QStringList> rows;
    for (const Regiment &regiment : regiments)
        rows << row(regiment.name.empty() ? Text::tr("Flankers") : qs(regiment.name), regiment.men, regiment.lost);
    rows << row(Text::tr("In all"), menIn(regiments), menLost(regiments));
    return Page::heading(heading)
           + Page::table("lrrr", {Text::tr("Regiment"), Text::tr("Men"), Text::tr("Lost"), Text::tr("Share")}, rows,
                         true);
}

QString beliefAndTruth(const Board &board, const PastBattle &battle)
{
    const StrengthBand band = likelyStrength(*board.rulesOf(battle.rulesVersion), battle.believed);
    const int truth = menIn(battle.regiments.enemy);
    const QStringList headings{Text::tr("On paper"),      Text::tr("Reports"),
                               Text::tr("Your estimate"), Text::tr("Likely (%1)").arg(percent(band.chance)),
                               Text::tr("The truth"),     Text::tr("Your error")};
    const QStringList figures{number(battle.believed.datum),
                              number(battle.believed.reports),
                              number(battle.believed.estimate),
                              bandText(band),
                              number(truth),
                              signedNumber(battle.believed.estimate - battle.believed.tally - truth)};
    // A real army has no strength on paper.
    const int first = board.scenario->general ? 1 : 0;
    return Page::heading(Text::tr("What you believed, and what was there"))
           + Page::table(QString(headings.size() - first, 'r'), headings.mid(first), {figures.mid(first)})
           + (battle.believed.tally == 0
                  ? QString()
                  : Page::paragraph(
                        Text::tr("The likely strength and your error allow for %1 men that he had lost in skirmishes.")
                            .arg(number(battle.believed.tally))));
}

/// A plan for each turning point, with what led to it.
void addStages(Page &page, const Game &game, int index)
{
    const Board &board = game.view().board;
    const Battle &field = **board.battles[index].field;
    const std::vector<int> moments = turningPoints(field, 3);
    std::vector<int> moves;
    moves.reserve(moments.size());
    for (const int moment : moments)
        moves.push_back((field.moments[moment].bound + 1) / 2);
    const QStringList parts = battleNarrative(*board.scenario, game.journal(), index, {moves.begin(), moves.end() - 1});

    for (int stage = 1; stage < countOf(moments); ++stage) {
        if (stage == 1)
            page.newSheet();
        const int first = moves[stage - 1] + 1;
        const QString when = first >= moves[stage]
                                 ? Text::tr("In move %1").arg(number(moves[stage]))
                                 : Text::tr("Moves %1 to %2").arg(number(first), number(moves[stage]));
        const QString told = (stage == 1 ? parts.front() : QString()) + parts[stage];
        page.add(
            Page::heading(when)
            + page.picture(momentFigure(field, moments[stage], moments[stage - 1], 1600), 1, {page.width(), 400}, when)
            + told);
    }
}

} // namespace

QString battleName(const Board &board, int battle, LocationId place)
{
    const auto whereOf = [&](LocationId each) {
        return (board.map()[each].name.empty() ? Text::tr("near %1") : Text::tr("of %1"))
            .arg(landmarkName(*board.scenario, each));
    };
    const QString where = whereOf(place);
    switch (const auto earlier =
                std::ranges::count_if(std::span(board.battles).first(battle),
                                      [&](const PastBattle &other) { return whereOf(other.place) == where; })) {
    case 0: return Text::tr("The battle %1").arg(where);
    case 1: return Text::tr("The second battle %1").arg(where);
    case 2: return Text::tr("The third battle %1").arg(where);
    default: return Text::tr("The battle %1, no. %2").arg(where, QString::number(earlier + 1));
    }
}

QString lossesTables(const PastBattle &battle)
{
    const auto of = [&](Side side) {
        return lossesTable(Text::tr("The losses of %1").arg(qs(battle.generals[side])), battle.regiments[side]);
    };
    return Page::sideBySide(of(Side::Own), of(Side::Enemy), 48);
}

QString battleName(const Board &board, int battle)
{
    return battleName(board, battle, board.battles[battle].place);
}

Page battleReportPage(const Game &game, int battle, const PrintOptions &options)
{
    const Board &board = game.view().board;
    Page page(battleName(board, battle), options);
    addBattleReport(page, game, battle);
    return page;
}

void addBattleReport(Page &page, const Game &game, int index)
{
    const Board &board = game.view().board;
    const Scenario &scenario = *board.scenario;
    const PastBattle &battle = board.battles[index];
    const QString enemy = qs(battle.generals[Side::Enemy]);
    const QString name = battleName(board, index);
    page.newSheet();
    page.addTitle(name, scenario.isCampaign() ? scenarioName(scenario) + ", " + monthName(scenario, battle.month)
                                              : Text::tr("Against %1").arg(enemy));

    const bool inStages = battle.field && !battle.encounter && (*battle.field)->moments.size() > 1;
    QString told;
    if (inStages) {
        told = Page::paragraph(Text::tr(
            "The armies as drawn up, with you at the bottom. On the plans that follow, an outline is where a regiment stood on the plan before, and a hollow arrow is a flight."));
    } else {
        if (battle.field)
            told = Page::paragraph(Text::tr(
                "The plan shows the field at the end, with you at the bottom. An outline is where a regiment began, and a hollow arrow is a flight."));
        told += Page::heading(Text::tr("The day")) + battleNarrative(scenario, game.journal(), index).front();
    }
    if (scenario.isCampaign())
        told += beliefAndTruth(board, battle);
    told += lossesTables(battle);
    if (battle.field)
        page.add(page.picture(battleFigure(inStages ? battleAt(**battle.field, 0) : **battle.field, 2000), 1,
                              {page.width(), page.heightBeside(told, {400, 580})}, name));
    else if (battle.ground)
        page.add(page.picture(fieldFigure(*battle.ground, battle.encounter, page.options()), 2,
                              {page.width(), page.heightBeside(told, {240, 400})}, name));
    page.add(told);
    if (inStages)
        addStages(page, game, index);
}

} // namespace scoutmaster
