#include "core/post/dispatch.h"

#include "core/base/arithmetic.h"
#include "core/campaign/saidlist.h"
#include "core/storage/scenariofile.h"

namespace scoutmaster {
namespace {

bool isKeepersOwn(const std::shared_ptr<const Entry> &entry)
{
    return entry->message.is(said::note);
}

/// Keeps the lines that pass the test, and each edition of the tables at its place among them.
void copyJournal(const GameRecord &game, GameRecord &dispatch, const auto &passes)
{
    const auto goes = [&](const auto &entry) { return !isKeepersOwn(entry) && passes(*entry); };
    dispatch.journal.clear();
    std::ranges::copy_if(game.journal, std::back_inserter(dispatch.journal), goes);
    dispatch.formerRules = game.formerRules;
    for (FormerRules &former : dispatch.formerRules)
        former.entries = static_cast<int>(std::ranges::count_if(std::span(game.journal).first(former.entries), goes));
}

/// Against the dice, the hosts that have yet to appear are secrets of the scenario.
std::shared_ptr<const Scenario> scenarioAsKnown(const Board &board)
{
    if (board.scenario->general)
        return board.scenario;
    auto known = std::make_shared<Scenario>(*withSecrets(board.scenario));
    for (HostListing &host : std::span(known->hosts).subspan(board.listedHosts()))
        host = {{"?"}, hostSizes.least, {}, known->armies.front().regiments, {}, {}};
    known->texts.source = scenarioText(*known);
    return known;
}

State stateAsKnown(const State &state, Side side)
{
    View view = viewOfGeneral(state, side);
    State known;
    known.board = std::move(view.board);
    known.board.scenario = scenarioAsKnown(known.board);
    // A save must put a lost host somewhere, and his likeliest stack is no secret.
    for (Host &host : known.board.hosts)
        if (host.hiding)
            host.hiding->truePlace = host.location;
    known.next({{TaskKind::NextMonth}});
    if (!view.briefing)
        return known;
    Engagement &battle = known.engagement.emplace(std::move(*view.briefing));
    // A general on the march has not shown his strength.
    if (const Host &host = *known.board.host(battle.host);
        battle.betweenGenerals && battle.posture.enemy == Posture::Marching)
        battle.regiments.enemy = sizedTo(host.regiments, std::max(menInFigure, host.estimate()));
    known.next({{TaskKind::TableBattle}});
    return known;
}

} // namespace

GameRecord dispatchOf(const GameRecord &game, Envelope envelope)
{
    const Side side = envelope.to.side;
    const bool isLast = game.state.board.ending.has_value();
    auto book = std::make_shared<PostBook>(isLast ? *game.post : PostBook());
    book->game = game.post->game;
    book->people[side] = game.post->people[side];
    book->envelope = std::move(envelope);

    GameRecord dispatch = isLast ? game : GameRecord();
    dispatch.post = std::move(book);
    dispatch.diary = dispatch.secondDiary = {};
    copyJournal(game, dispatch, [&](const Entry &entry) { return isLast || entry.isSeenBy(side); });
    if (isLast)
        return dispatch;
    dispatch.state = stateAsKnown(game.state, side);
    dispatch.preferences.seats = game.preferences.seats;
    dispatch.chronicle = side == Side::Own ? game.chronicle : game.secondChronicle;
    if (game.orders[side])
        dispatch.orders[side] =
            std::make_shared<const GeneralsOrders>(ordersLeft(dispatch.state.board, *game.orders[side]));
    return dispatch;
}

Journal withoutNotes(Journal journal)
{
    std::erase_if(journal, isKeepersOwn);
    return journal;
}

} // namespace scoutmaster
