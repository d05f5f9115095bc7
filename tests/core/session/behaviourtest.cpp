// Whether the rules still play as they did. A commit that changes the signature or the transcript says why.
#include "core/campaign/centres.h"
#include "core/campaign/chapters/winter/newyear.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/country/country.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"

#include <fstream>
#include <sstream>

namespace scoutmaster {
namespace {

/// FNV-1a over the facts of finished games. It does not read their saves, which may change while play does not.
class Signature
{
public:
    void add(std::uint64_t fact) { m_sum = (m_sum ^ fact) * 0x100000001b3; }
    void add(const Regiments &regiments)
    {
        for (const Regiment &regiment : regiments)
            add({regiment.men, regiment.lost, countOf(regiment.honours)});
    }
    void add(std::initializer_list<int> facts)
    {
        for (const int fact : facts)
            add(static_cast<std::uint64_t>(fact));
    }

    void play(State state, Policy policy, int seed)
    {
        playOut(state, playerFor(policy, seed));
        const Board &board = state.board;
        add(state.generator.state);
        add({board.month, board.victoryPoints(), board.ledger.recruited, board.ledger.lost, countOf(board.stacks)});
        add(board.muster());
        for (const Force &force : board.forces)
            add({force.location.value, force.general.ability});
        for (const Host &host : board.hosts)
            add({host.location.value, host.datum, host.estimate(), host.tally, host.destroyed});
        for (const Centre &centre : board.centres)
            add({static_cast<int>(centre.owner), centre.balance});
        for (const PastBattle &battle : board.battles) {
            add({battle.month, static_cast<int>(battle.outcome)});
            add(battle.regiments.own);
            add(battle.regiments.enemy);
        }
    }

    /// With a second year, which takes any campaign through a winter.
    void playTwoYears(const std::shared_ptr<const Scenario> &scenario, Policy policy, int seed)
    {
        State state = openingState(scenario, layOver(standardRules(), scenario->texts.tables), seed);
        for (int year = 0; year < 2; ++year) {
            playOut(state, leavingBattlesToOfficers(playerFor(policy, seed)));
            play(state, policy, seed);
            addChapters(state.board);
            if (!mayGoIntoNewYear(state.board))
                return;
            state.next({{TaskKind::NewYear}});
        }
    }

    void addChapters(const Board &board)
    {
        add({static_cast<int>(board.weather), countOf(board.eaten), board.levyRaised});
        for (const LedgerLine &line : board.ledger.lines)
            add({static_cast<int>(line.fate), line.men});
        for (const Force &force : board.forces)
            add({force.wintering, static_cast<int>(force.living)});
        for (const Host &host : board.hosts)
            add({host.wintering, host.hurt, host.joined.value});
        for (const CentreId id : board.centreIds())
            add(garrisonOf(board, id));
        for (const Siege &siege : board.sieges)
            if (siege.byWeeks)
                add({siege.centre.value, siege.began, countOf(siege.weeks), siege.damage, siege.victuals,
                     siege.refusals, siege.lost.own, siege.lost.enemy, siege.end ? static_cast<int>(*siege.end) : -1});
        for (const Regiment &regiment : board.muster())
            add({static_cast<int>(regiment.troops.quality), regiment.hurt, regiment.service.seasoning,
                 regiment.service.recruits, regiment.service.coloursTaken, regiment.service.coloursLost});
        for (const Person &person : peopleOf(board)) {
            add({static_cast<int>(person.rank), static_cast<int>(person.state), person.known});
            for (const OfficerTrait trait : person.traits.list())
                add({static_cast<int>(trait)});
        }
    }

    std::uint64_t sum() const { return m_sum; }

private:
    std::uint64_t m_sum = 0xcbf29ce484222325;
};

TEST(Behaviour, HasItsSignature)
{
    Signature signature;
    const std::vector scenarios{testScenario("../frozen/format-1/scenario"), testScenario("keilig"),
                                testScenario("road"), testScenario("heath"), bundledScenario("kerrimans-valley")};
    for (int seed = 0; seed < 20; ++seed) {
        for (const auto &scenario : scenarios)
            for (const Policy policy : {Policy::Staff, Policy::Random, Policy::Charge})
                signature.play(openingState(scenario, standardRules(), seed), policy, seed);
        Generator generator = Generator::seeded(seed);
        const Regiments own = mixedArmy(generator, 4000);
        const Regiments enemy = mixedArmy(generator, 4000);
        signature.play(openingState(battleOf(own, enemy, Terrain::Enclosed), standardRules(), seed), Policy::Staff, 0);
        signature.play(encounterOf(own, enemy, {allOf<Posture>()[seed % 2], Posture::Marching}, seed), Policy::Staff,
                       0);
    }
    EXPECT_EQ(signature.sum(), 5885120917175987664U);
}

TEST(Behaviour, HasItsSignatureAtWar)
{
    Signature signature;
    for (int seed = 0; seed < 12; ++seed)
        for (const char *name : {"../frozen/format-1/scenario", "road"})
            for (const Policy policy : {Policy::Staff, Policy::Random})
                signature.play(openingState(withChapters(testScenario(name), {Chapter::War}), standardRules(), seed),
                               policy, seed);
    EXPECT_EQ(signature.sum(), 10025249772150851125U);
}

/// With all the chapters together and with each alone, in the campaigns that ship and in generated ones.
std::uint64_t signatureOfChapters(Role role, const std::vector<const char *> &bundled)
{
    Signature signature;
    for (int seed = 0; seed < 6; ++seed) {
        const auto country = generatedScenario({.seed = static_cast<std::uint64_t>(seed), .role = role});
        for (const Policy policy : {Policy::Staff, Policy::Random}) {
            for (const char *name : bundled)
                signature.playTwoYears(bundledScenario(name), policy, seed);
            signature.playTwoYears(country, policy, seed);
            signature.playTwoYears(withChapters(country, {allOf<Chapter>()[seed % allOf<Chapter>().size()]}), policy,
                                   seed);
        }
    }
    return signature.sum();
}

TEST(Behaviour, HasItsSignatureInDefenceWithEveryChapter)
{
    EXPECT_EQ(signatureOfChapters(Role::Defender, {"zell", "west-1643"}), 5194571244210365887U);
}

TEST(Behaviour, HasItsSignatureInAnInvasionWithEveryChapter)
{
    EXPECT_EQ(signatureOfChapters(Role::Invader, {"west-1645"}), 15377391840614902869U);
}

TEST(Behaviour, HasItsSignatureInTheCampaignsOfHistory)
{
    Signature signature;
    for (int seed = 0; seed < 4; ++seed)
        for (const char *name : campaignsOfHistory)
            signature.playTwoYears(bundledScenario(name), seed % 2 == 0 ? Policy::Staff : Policy::Random, seed);
    EXPECT_EQ(signature.sum(), 10552086074136009420U);
}

void transcribe(std::ostream &out, const Message &message, const Map &map)
{
    out << message.id;
    for (const Value &value : message.values)
        out << ", " << value.name << ' '
            << (value.kind == ValueKind::Place ? map.label(LocationId(value.number))
                : value.text.empty()           ? std::to_string(value.number)
                                               : value.text);
    out << '\n';
}

std::string transcriptOf(const Game &game)
{
    const Map &map = game.view().board.map();
    std::ostringstream out;
    for (const auto &entry : game.journal()) {
        transcribe(out, entry->message, map);
        for (const RecordedRoll &roll : entry->rolls) {
            out << "    " << roll.name << " D" << roll.sides;
            for (const int face : roll.faces)
                out << ' ' << face;
            for (const RecordedModifier &modifier : roll.modifiers)
                out << ", " << modifier.name << ' ' << modifier.value;
            transcribe(out << ": ", roll.outcome, map);
        }
    }
    return out.str();
}

/// When it fails, the new transcript is left in the working folder, to be compared and then copied over the old.
TEST(Behaviour, GivesTheGoldenTranscript)
{
    Game game(testScenario("short-campaign"), standardRules(), 3);
    playUntil(game, playerFor(Policy::Staff, 0));
    ASSERT_FALSE(game.view().board.battles.empty());
    const std::string transcript = transcriptOf(game);
    if (transcript != dataFile("transcript.txt")) {
        std::ofstream("transcript.txt") << transcript;
        FAIL() << "The game has changed: diff tests/data/transcript.txt build/tests/transcript.txt";
    }
}

} // namespace
} // namespace scoutmaster
