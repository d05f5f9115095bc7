#pragma once

// What is worth telling of a campaign, sifted from its journal.

#include "core/session/review.h"
#include "ui/pages/prose/cast.h"

#include <map>
#include <set>

namespace scoutmaster {

/// One thing to tell.
struct Fact {
    std::string_view kind; ///< In the phrasebook. Empty for an event or a note, which bring their own words.
    Message values;
    int entry = -1; ///< Of the journal, on which it rests. The rest are read off the month's boards.
    bool beginsParagraph = false;
};

/// What makes a paragraph.
struct Episode {
    /// Under which the player's own version is saved, so it leaves out what tells namesakes apart.
    std::string key() const { return subject.substr(0, subject.find('\n')); }

    std::string subject;
    int weight = 0;
    std::optional<Fact> headline{};
    std::vector<Fact> facts{};
};

/// Reads a campaign month by month, and knows nothing of those to come.
class FactFinder
{
public:
    FactFinder(Journal journal, Boards boards);

    /// The next month's: its great matters in their order, and then the lesser.
    std::vector<Episode> nextMonth();

private:
    const Board &before() const { return *m_boards[m_month]; }
    const Board &after() const { return *m_boards[m_month + 1]; }
    const Message &message() const { return m_journal[m_entry]->message; }
    bool is(const auto &...sayings) const { return message().is(sayings...); }
    /// The kind of fact that is paired with the present entry, if any is.
    std::optional<std::string_view> kindAmong(std::initializer_list<std::pair<Saying, std::string_view>> kinds) const;
    static std::string subjectOf(const Actor &hostsGeneral);
    /// With the present entry's values, after these.
    Fact fact(std::string_view kind, Arguments more = {}) const;
    /// The latest on this subject, or a new one.
    Episode &episode(const std::string &subject, int weight = 0);
    /// Likewise, but a new one if another great matter has come between.
    Episode &resume(const std::string &subject, int weight = 0);
    void headline(Episode &episode, int weight, std::string_view kind, Arguments more = {}) const;

    void begin();
    bool readFog();
    bool readMarch();
    bool readContact();
    bool readRound();
    bool readBattle();
    bool readAftermath();
    bool readSiege();
    bool readCountry();
    bool readPeople();
    void finish();

    Episode &encounter();
    Fact ofEncounter(std::string_view kind, Arguments more = {}) const;
    void tellSkirmishing();
    void tellBattle(const PastBattle &battle);
    void keep(const Fact &routine);
    bool tellsOfSiege(LocationId place) const;
    /// A march is told by where it ends, which would leave out the player's chief places on its way.
    std::vector<Fact> marchesByCities() const;

    Journal m_journal;
    Boards m_boards;
    Cast m_cast;
    int m_month = -1;
    int m_entry = 0;
    // Whom and where the present entry is about.
    Actor m_general;
    Actor m_other;
    Actor m_officer;
    LocationId m_place;

    int m_notes = 0;
    std::set<Actor> m_characters; ///< Those whose traits have been told.
    std::set<Actor> m_named;      ///< Those whose capture has been told.
    std::set<Actor> m_missed;     ///< Those whose wounds have been told.

    // The armies that last met.
    PerSide<Actor> m_generals;
    LocationId m_field;
    std::string m_encounter; ///< The subject of their episode.
    std::optional<Fact> m_skirmishing;
    int m_edge = 0;
    std::optional<Actor> m_scoutsFoe; ///< Who has fallen on a party of scouts, until that is decided.
    std::optional<Fact> m_meeting;    ///< While a battle is being fought.
    std::vector<Fact> m_turns;

    // This month.
    std::vector<Episode> m_episodes;
    std::map<Actor, Fact> m_marches; ///< Each general's latest that has not been told.
    Actor m_lastMover;
    std::optional<Fact> m_arrival; ///< How the host that is about to be named has come.
    std::set<Actor> m_gone;        ///< Generals who have been killed or taken.
    std::string m_aftermath;       ///< The episode to which a death or a retreat belongs.
    std::vector<Fact> m_routine;
};

} // namespace scoutmaster
