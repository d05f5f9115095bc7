// How few gestures a month takes, and that they take no decision from the player.
#include "core/base/umpire/options.h"
#include "core/campaign/saidlist.h"
#include "core/contact/saidlist.h"
#include "core/opponent/staff.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/widgets/entryview.h"
#include "ui/common/widgets/wrappingbutton.h"
#include "ui/play/councilpanel.h"
#include "ui/play/phasebar.h"

#include <QMenu>
#include <QTextBrowser>

#include <ranges>

namespace scoutmaster {
namespace {

constexpr ForceId mainArmy(0);

LocationId hexOfZell(int column, int row)
{
    return HexGrid{16, 12}.idOf({column, row});
}

Game zellWithMarkersAt(const std::vector<LocationId> &places)
{
    Game game = zell(2);
    for (const LocationId place : places)
        game.correct({.kind = CorrectionKind::Markers, .place = place, .number = 1});
    return game;
}

class Gestures : public Window
{
protected:
    std::string state() const { return stateText(document().game().record().state); }

    /// The stack that the scouts last tried to reach.
    LocationId lastScouted() const
    {
        for (const auto &entry : std::views::reverse(document().journal()))
            if (entry->message.is(said::screenPassed, said::screenFailed, said::screenHeavy))
                return LocationId(entry->message.find("place")->number);
        return {};
    }

    /// Scouts the stack nearest the army unless in contact, and marches where the staff would.
    void giveOrders()
    {
        const Force army = board().forces.front();
        if (!board().stacks.empty() && !board().inContact(army)) {
            const std::vector<int> steps = stepsFrom(board().map(), {army.location});
            const Stack stack =
                std::ranges::min(board().stacks, {}, [&](const Stack &each) { return steps[each.location.index()]; });
            const ForceId last = board().forces.back().id;
            drag(map(), last == army.id ? map().pixelOfHandle(army.id) : map().pixelOfPiece(last),
                 map().pixelOf(stack.location));
        }
        while (document().prompt() && !document().asks(PromptKind::Orders) && !document().asks(PromptKind::NextMonth))
            goOn();
        if (!document().asks(PromptKind::Orders))
            return;
        const auto host = std::ranges::find_if(board().hosts, &Host::isOnMap);
        const LocationId goal =
            host == board().hosts.end() ? hexOfZell(board().month % 2 == 0 ? 8 : 6, 6) : host->location;
        const std::vector<int> steps = stepsFrom(board().map(), {goal});
        LocationId best = board().forces.front().location;
        for (const Option &option : document().prompt()->options)
            if (option.verb == Verb::March && option.force == army.id
                && steps[option.place.index()] < steps[best.index()])
                best = option.place;
        if (best != board().forces.front().location)
            drag(map(), map().pixelOfPiece(army.id), map().pixelOf(best));
    }

    /// Skirmishes in every round, and digs in once a month.
    void goOn()
    {
        // An event is a decision over and above those of any month.
        gestures -= document().asks(PromptKind::Event) ? 1 : 0;
        if (document().asks(PromptKind::Manoeuvre) && document().prompt()->offers(option::manoeuvre(Manoeuvre::DigIn))
            && std::exchange(m_dug, board().month) != board().month)
            click("dig_in");
        else
            click(document().asks(PromptKind::HowToFight) ? "hand_over" : "main");
    }

    struct MonthPlayed {
        int gestures = 0;
        int skirmishes = 0;
        bool quiet = true;
        bool battle = false;
    };

    /// From one month's end to the next.
    MonthPlayed playMonth()
    {
        gestures = 0;
        const auto start = document().journal().size();
        MonthPlayed month;
        bool ordered = false;
        do {
            if (document().asks(PromptKind::Orders) && !std::exchange(ordered, true))
                giveOrders();
            else
                goOn();
        } while (document().prompt() && !document().asks(PromptKind::NextMonth));
        for (const auto &entry : std::span(document().journal()).subspan(start)) {
            const Message &message = entry->message;
            month.skirmishes += message.is(said::skirmishCommitted) ? 1 : 0;
            month.battle = month.battle || message.is(said::meeting);
            month.quiet = month.quiet
                          && !message.is(said::contact, said::roundBegins, said::scoutsAttacked, said::screenHeavy,
                                         said::siegeOpens);
        }
        month.gestures = gestures;
        return month;
    }

private:
    int m_dug = -1;
};

TEST_F(Gestures, AreFiveInAQuietMonthAndSixteenInAMonthOfContact)
{
    std::vector<int> quiet;
    std::vector<int> contact;
    QSettings().setValue("play/council", false);
    for (int seed = 1; seed <= 12; ++seed) {
        play(seed % 2 == 0 ? firstZell(seed / 2) : zell(seed / 2 + 1));
        for (int month = 0; month < 5 && document().prompt(); ++month) {
            const MonthPlayed played = playMonth();
            if (played.battle)
                break;
            if (played.quiet)
                quiet.push_back(played.gestures);
            else if (played.skirmishes >= 2)
                contact.push_back(played.gestures);
        }
    }
    RecordProperty("quiet", testing::PrintToString(quiet));
    RecordProperty("contact", testing::PrintToString(contact));
    EXPECT_THAT(quiet, testing::AllOf(testing::SizeIs(testing::Ge(5)), testing::Each(testing::Le(5))));
    EXPECT_THAT(contact, testing::AllOf(testing::SizeIs(testing::Ge(5)), testing::Each(testing::Le(16))));
}

TEST_F(Gestures, OneDragFromTheHandleDoesWhatFourAnswersDoAndIsUndoneAsOne)
{
    const LocationId stack = hexOfZell(9, 5);
    play(zell(2));
    const std::string before = state();
    Game byHand = document().game();
    byHand.answer(byHand.prompt()->answer({{Verb::Detach, mainArmy}}));
    byHand.answer(staffAdvice(byHand.view(), *byHand.prompt()).answer);
    byHand.answer(byHand.prompt()->answer({*dropOf(byHand.view().board, *byHand.prompt(), ForceId(1), stack).order}));
    byHand.answer(byHand.prompt()->answer({{Verb::Search, ForceId(1), stack}}));

    click(map(), map().pixelOfHandle(mainArmy));
    moveTo(map(), map().pixelOf(stack));
    EXPECT_THAT(map().hand().card().join(' ').toStdString(),
                testing::AllOf(testing::HasSubstr("to find a host"), testing::HasSubstr("3 squadrons, 600 men")));
    QTest::keyClick(&map(), Qt::Key_Escape);
    drag(map(), map().pixelOfHandle(mainArmy), map().pixelOf(hexOfZell(0, 11)));
    EXPECT_EQ(state(), before) << "a party that goes nowhere is not sent";

    drag(map(), map().pixelOfHandle(mainArmy), map().pixelOf(stack));
    EXPECT_EQ(state(), stateText(byHand.record().state));
    trigger("undo");
    click("agree");
    EXPECT_EQ(state(), before);
    EXPECT_TRUE(document().asks(PromptKind::Orders));
    trigger("redo");
    EXPECT_EQ(state(), stateText(byHand.record().state));
}

TEST_F(Gestures, ScoutsAreSentByKeyboardAndTheirDiceMayBeTyped)
{
    play(zellWithMarkersAt({hexOfZell(3, 6)}));
    trigger("dice-own");
    for (const Qt::Key key : {Qt::Key_S, Qt::Key_Left, Qt::Key_Left, Qt::Key_Space})
        QTest::keyClick(&map(), key);
    settle();
    ASSERT_TRUE(document().asks(PromptKind::Dice));
    EXPECT_EQ(document().prompt()->diceName, "screen");
    typeKeys("111\r");
    EXPECT_EQ(lastScouted(), hexOfZell(3, 6));
}

TEST_F(Gestures, ScoutsRideTowardAStackThatIsOutOfReach)
{
    const LocationId far = hexOfZell(15, 9);
    Game game = zell(2);
    for (const Stack &stack : std::vector(game.view().board.stacks))
        game.correct({.kind = CorrectionKind::Markers, .place = stack.location, .number = 0});
    game.correct({.kind = CorrectionKind::Markers, .place = far, .number = 1});
    play(game);
    drag(map(), map().pixelOfHandle(mainArmy), map().pixelOf(far));
    const std::vector<int> steps = stepsFrom(board().map(), {far});
    ASSERT_EQ(board().forces.size(), 2);
    EXPECT_LE(steps[board().forces.back().location.index()] + 4, steps[board().forces.front().location.index()]);
}

TEST_F(Gestures, ScoutsSearchTheStackThatTheyAreDroppedOnOrThatIsClicked)
{
    const std::vector stacks{hexOfZell(6, 6), hexOfZell(4, 6)};
    for (const LocationId stack : stacks) {
        play(zellWithMarkersAt(stacks));
        drag(map(), map().pixelOfHandle(mainArmy), map().pixelOf(stack));
        EXPECT_EQ(lastScouted(), stack);

        play(zellWithMarkersAt(stacks));
        click("detach");
        click("main");
        click("search");
        ASSERT_TRUE(document().asks(PromptKind::Screen));
        EXPECT_EQ(find<QPushButton>("win_on_table").menu()->actions().size(), 2);
        click(map(), map().pixelOf(stack));
        EXPECT_EQ(lastScouted(), stack);
    }
}

TEST_F(Gestures, EverySearchOfACentreIsMadeOnTheMapByMouseOrKeys)
{
    Game game = firstZell(2);
    for (const LocationId place : {hexOfZell(4, 8), hexOfZell(5, 5), hexOfZell(2, 6)})
        game.correct({.kind = CorrectionKind::Markers, .place = place, .number = 1});
    game.correct({.kind = CorrectionKind::MoveForce, .force = mainArmy, .place = hexOfZell(4, 1)});
    playUntil(game, playerFor(Policy::Passive, 0), [&] { return game.prompt()->kind == PromptKind::CentreSearch; });
    const std::vector<Option> searches(game.prompt()->options.begin() + 1, game.prompt()->options.end());
    ASSERT_GT(searches.size(), 2);
    for (const bool byKeys : {false, true}) {
        for (const Option &search : searches) {
            Game wanted = game;
            wanted.answer(game.prompt()->answer({search}));
            play(game);
            EXPECT_THROW(find<QPushButton>("search"), std::runtime_error);
            for (int presses = 0; byKeys && map().hand().cursorPlace() != search.place && presses < 9; ++presses)
                typeKeys("n");
            if (byKeys)
                typeKeys(" ");
            else
                click(map(), map().pixelOf(search.place));
            if (auto *menu = map().findChild<QMenu *>()) {
                const std::vector<Option> there = searchesAt(*game.prompt(), search.place);
                click(*menu, menu->actionGeometry(menu->actions().at(std::ranges::find(there, search) - there.begin()))
                                 .center());
            }
            EXPECT_EQ(state(), stateText(wanted.record().state));
        }
    }
}

TEST_F(Gestures, ASkirmishTellsItsOutcomeLossesAndEstimateWithItsDiceFolded)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::Skirmish; });
    play(game);
    click("main");
    const QString news = find<QTextBrowser>("news").toPlainText();
    EXPECT_THAT(news.section('\n', 0, 1).toStdString(),
                testing::AllOf(testing::StartsWith("The skirmish is"),
                               testing::AnyOf(testing::HasSubstr("You lose"), testing::HasSubstr("losses")),
                               testing::HasSubstr("Your estimate of")));
    EXPECT_FALSE(news.contains("clash"));
    click("show-dice");
    EXPECT_TRUE(find<EntryView>().toPlainText().contains("His clash"));
}

TEST_F(Gestures, TheCouncilsRowsAreTheButtons)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::Manoeuvre; });
    play(game);
    const auto &council = find<CouncilPanel>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return council.prospects().at(0).trials > 0; }, 60'000));
    const Prospect &closing =
        *std::ranges::find(council.prospects(), option::manoeuvre(Manoeuvre::Close), &Prospect::option);
    auto &row = find<WrappingButton>("close");
    EXPECT_EQ(row.figures().at(2), number(closing.meanLoss(Side::Own)));
    game.answer(game.prompt()->answer({closing.option}));
    click(row, QPointF(row.width() - 20, 8));
    EXPECT_EQ(state(), stateText(game.record().state));
}

TEST_F(Window, TheHeadingNamesTheMarchAndAQuietMonthIsOneClick)
{
    Scenario scenario = *testScenario("road");
    scenario.calendar.marches = 4;
    scenario.markers.stacks.clear();
    play(Game(finishedScenario(scenario), standardRules(), 1));
    EXPECT_THAT(find<PhaseBar>().accessibleName().toStdString(), testing::HasSubstr("first march of 4"));
    click("main");
    EXPECT_THAT(find<PhaseBar>().accessibleName().toStdString(), testing::HasSubstr("second march of 4"));
    click("stand_fast");
    EXPECT_TRUE(document().asks(PromptKind::NextMonth));
}

} // namespace
} // namespace scoutmaster
