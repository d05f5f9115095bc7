#include "core/post/audit.h"

#include "core/campaign/saidlist.h"
#include "core/post/dispatch.h"
#include "core/post/keeper.h"
#include "core/storage/ordersfile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"

namespace scoutmaster {
namespace {

/// Thrown to end the replay.
struct Falsehood {
    Flaw flaw;
    int month;
};

/// The month of the first line that differs.
std::optional<int> firstDifference(Journal one, Journal other)
{
    for (Journal *journal : {&one, &other}) {
        *journal = withoutNotes(std::move(*journal));
        std::erase_if(*journal, [](const auto &entry) { return entry->message.is(said::sealsOpened); });
    }
    const auto [mine, his] = std::ranges::mismatch(one, other, [](const auto &a, const auto &b) { return *a == *b; });
    if (mine == one.end() && his == other.end())
        return std::nullopt;
    return (*(mine == one.end() ? his : mine))->month;
}

std::string boardText(const Board &board)
{
    State state;
    state.board = board;
    return stateText(state);
}

class Replay
{
public:
    Replay(const GameRecord &record, const KeptPost &kept, const Sealer &sealer)
        : m_record(record),
          m_kept(kept),
          m_sealer(sealer),
          m_keeper(openingOf(record), sealer)
    {
    }

    void run()
    {
        const PostBook &book = *m_record.post;
        m_keeper.open(book.secret);
        require(m_keeper.book().game == book.game, Flaw::Seed);
        for (const Deed &deed : std::span(book.deeds).subspan(1)) {
            try {
                repeat(deed);
            } catch (const RefusedOrders &) {
                require(false, Flaw::Orders);
            } catch (const InputError &) {
                require(false, Flaw::Deed);
            } catch (const std::invalid_argument &) {
                require(false, Flaw::Deed);
            }
        }
        compareEnds();
    }

private:
    static Game openingOf(const GameRecord &record)
    {
        const auto scenario = withSecrets(record.state.board.scenario);
        return {withChapters(readScenario(scenario->texts.source), scenario->chapters), firstRulesOf(record),
                record.seed, *record.post->deeds.front().input->preferences};
    }

    int month() const { return m_keeper.game().view().board.monthsPlayed; }
    void require(bool sound, Flaw flaw) const
    {
        if (!sound)
            throw Falsehood{flaw, month()};
    }

    void repeat(const Deed &deed)
    {
        switch (deed.kind) {
        case DeedKind::Input: repeatInput(*deed.input, deed.to.side); break;
        case DeedKind::Deal: m_keeper.deal(deed.to.side, deed.people); break;
        case DeedKind::GiveSeat: m_keeper.giveSeat(deed.to, deed.people.front().name); break;
        case DeedKind::Send: repeatSending(deed); break;
        case DeedKind::Receive: m_keeper.receive(*deed.orders, true); break;
        case DeedKind::LeaveBattle: m_keeper.leaveBattleToOfficers(); break;
        case DeedKind::Play:
            require(m_keeper.hasSent(), Flaw::Deed);
            compareKeptOrders();
            m_keeper = Keeper(m_keeper.game(), {m_sealer.hash, deed.version});
            m_keeper.playMonth(deed.cunningStandIn);
            break;
        }
    }

    void repeatInput(const PastInput &input, Side side)
    {
        Game game = m_keeper.game();
        game.lookAs(side);
        if (input.answer)
            game.answer(*input.answer);
        else if (input.correction)
            game.correct(*input.correction);
        else if (input.rules)
            game.changeRules(*input.rules);
        else if (input.preferences)
            game.setPreferences(*input.preferences);
        m_keeper = Keeper(game, m_sealer);
    }

    void repeatSending(const Deed &deed)
    {
        require(m_keeper.isBetweenMonths() && !m_keeper.hasSent(), Flaw::Deed);
        if (Game game = m_keeper.game(); deed.orders) {
            checkOrders(game.view().board, deed.orders->orders);
            game.setOrders(deed.orders->orders);
            m_keeper = Keeper(game, m_sealer);
        }
        m_keeper.send();
        require(m_keeper.book().sending()->pledge == deed.pledge, Flaw::Pledge);
        for (const GameRecord &kept : m_kept.dispatches) {
            const Envelope &envelope = *kept.post->envelope;
            if (!envelope.pledge || kept.state.board.monthsPlayed != month())
                continue;
            require(envelope.pledge == deed.pledge && m_keeper.book().seats(envelope.to), Flaw::KeptDispatch);
            require(stateText(m_keeper.dispatchFor(envelope.to).state) == stateText(kept.state), Flaw::KeptDispatch);
        }
    }

    /// If he kept any, the set that was played for his seat must be among them, unless the seat had passed to another.
    void compareKeptOrders() const
    {
        const PostBook &book = m_keeper.book();
        for (const WrittenOrders &kept : m_kept.orders) {
            if (kept.month != month())
                continue;
            const WrittenOrders *played = book.ordersFrom(kept.from);
            const bool passed = std::ranges::any_of(book.thisMonth(), [&](const Deed &deed) {
                return deed.kind == DeedKind::GiveSeat && deed.to == kept.from;
            });
            require(
                kept.dispatch == book.sending()->pledge->record
                    && (!played || passed || std::ranges::count(m_kept.orders, played->hash, &WrittenOrders::hash) > 0),
                Flaw::KeptOrders);
        }
    }

    void compareEnds() const
    {
        const GameRecord &again = m_keeper.game().record();
        if (const std::optional<int> differs = firstDifference(again.journal, m_record.journal))
            throw Falsehood{Flaw::Journal, *differs};
        for (const auto months : {&GameRecord::chronicle, &GameRecord::secondChronicle})
            for (int i = 0; i < countOf(m_record.*months); ++i)
                if (i >= countOf(again.*months) || boardText(*(again.*months)[i]) != boardText(*(m_record.*months)[i]))
                    throw Falsehood{Flaw::Board, std::max(0, i - 1)};
        if (stateText(again.state) != stateText(m_record.state))
            throw Falsehood{Flaw::Board, m_record.state.board.month};
        if (textToHash(again.post->deeds) != textToHash(m_record.post->deeds))
            throw Falsehood{Flaw::Deed, m_record.state.board.month};
        // A record that stops short of what he was sent is not of the game that he played.
        for (const GameRecord &kept : m_kept.dispatches)
            if (kept.post->envelope->pledge && kept.state.board.monthsPlayed >= month())
                throw Falsehood{Flaw::KeptDispatch, m_record.state.board.month};
    }

    const GameRecord &m_record;
    const KeptPost &m_kept;
    const Sealer &m_sealer;
    Keeper m_keeper;
};

} // namespace

bool holdsWholeRecord(const GameRecord &record)
{
    return record.post && record.state.board.ending && !record.post->deeds.empty();
}

Audit auditOf(const GameRecord &record, const KeptPost &kept, const Sealer &sealer)
{
    Audit audit;
    for (const Deed &deed : record.post->deeds)
        if (deed.kind == DeedKind::Play && deed.version != sealer.version)
            audit.otherVersion = deed.version.empty() ? "?" : deed.version;
    try {
        Replay(record, kept, sealer).run();
    } catch (const Falsehood &found) {
        audit.flaw = found.flaw;
        audit.month = std::min(found.month, record.state.board.month);
    }
    return audit;
}

} // namespace scoutmaster
