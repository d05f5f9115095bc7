#include "ui/window/figures.h"

#include "ui/common/document/gamedocument.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/review/reviewpictures.h"
#include "ui/views/battle/plans.h"
#include "ui/views/chart/intelligencechart.h"
#include "ui/views/chart/strengthchart.h"
#include "ui/views/map/mapfigure.h"

namespace scoutmaster {
namespace {

constexpr int figureWidth = 1200;
constexpr QSize chartSize(800, 320);

void addCampaignFigures(QList<NamedFigure> &figures, const GameDocument &document)
{
    const Board &board = document.board();
    // A large map gets the room to show its hexes.
    const int mapWidth = board.map().grid ? std::clamp(50 * board.map().grid->columns, figureWidth, 3000) : figureWidth;
    const auto review = [&document] { return reviewOf(document.game()); };
    figures.append({Text::tr("The map"), [&board, mapWidth] { return mapFigure(board, mapWidth); }});
    const HostOnField onField = hostOnField(document.view(), document.journal());
    for (const Host &host : board.hosts) {
        if (host.contact)
            figures.append({Text::tr("The field against %1").arg(qs(host.general.name)),
                            [&host] { return fieldFigure(host.contact->ground, false, {}); }});
        figures.append({Text::tr("Intelligence of %1").arg(qs(host.general.name)), [&board, &host, onField] {
                            return IntelligenceChart::figure(board, host.id, chartSize, onField);
                        }});
    }
    figures.append(
        {Text::tr("The campaign's marches"), [review, mapWidth] { return marchesFigure(review(), mapWidth); }});
    figures.append({Text::tr("Strengths"), [review] { return strengthsFigure(review(), chartSize); }});
    for (const Side side : bothSides)
        figures.append({side == Side::Own ? Text::tr("Your dice") : Text::tr("The enemy's dice"),
                        [review, side] { return facesFigure(review().sixes[side], side, chartSize / 2); }});
    for (int month = 0; month < board.month; ++month)
        figures.append({Text::tr("The map of %1").arg(monthName(*board.scenario, month)), [&document, month, mapWidth] {
                            return mapFigure(*document.game().chronicle()[month + 1], mapWidth);
                        }});
}

} // namespace

QList<NamedFigure> figuresOf(const GameDocument &document)
{
    QList<NamedFigure> figures;
    if (document.view().battle && document.battleInView())
        figures.append(
            {Text::tr("The battle"), [&document] { return battleFigure(*document.view().battle, figureWidth); }});
    if (document.scenario().isCampaign())
        addCampaignFigures(figures, document);
    for (const PastBattle &battle : document.board().battles)
        if (battle.field)
            figures.append({battleName(document.board(), static_cast<int>(&battle - &document.board().battles.front()))
                                + ", " + monthName(document.scenario(), battle.month),
                            [&battle] { return battleFigure(**battle.field, figureWidth); }});
    return figures;
}

} // namespace scoutmaster
