// The enemy's turn, as it is seen on the map.
#include "tests/support/fog.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/views/map/scenechange.h"

namespace scoutmaster {
namespace {

/// With the answer to give, which makes a host march into contact.
Game beforeAHostMarchesIn()
{
    const Player staff = playerFor(Policy::Staff, 0);
    for (int seed = 1;; ++seed) {
        Game game = firstZell(seed);
        while (game.prompt() && !game.view().meeting) {
            Game next = game.snapshot();
            next.answer(staff(game.view(), *game.prompt()));
            if (game.prompt()->kind != PromptKind::Manoeuvre && next.prompt()
                && next.prompt()->kind == PromptKind::Skirmish
                && SceneChange(sceneOf(game.view().board), next.view().board).movesAHost())
                return game;
            game = next;
        }
    }
}

TEST_F(Window, AHostIsSeenToMarchButNoAnswerWaitsAndEscapeSkipsIt)
{
    QSettings().setValue("window/animate", true);
    const Game game = beforeAHostMarchesIn();
    const auto hostShown = [&] {
        const std::vector<Piece> pieces = map().scene().pieces;
        return std::ranges::find(pieces, document().hostInView(), &Piece::host)->at;
    };
    for (const bool skips : {true, false}) {
        play(game);
        EXPECT_FALSE(map().isAnimating());
        document().answer(playerFor(Policy::Staff, 0)(game.view(), *game.prompt()));
        ASSERT_TRUE(map().showsAHostMarching());
        EXPECT_TRUE(map().isVisible());
        const QPointF from = hostShown();
        if (skips) {
            QTest::keyClick(window.focusWidget(), Qt::Key_Escape);
            EXPECT_FALSE(map().isAnimating());
            EXPECT_GT(QLineF(from, hostShown()).length(), 0.4);
            EXPECT_FALSE(map().isVisible()) << "the field follows";
        } else {
            QTest::keyClick(window.focusWidget(), Qt::Key_Return);
            EXPECT_FALSE(document().asks(PromptKind::Skirmish));
        }
    }
}

TEST(SceneChanges, RunFromWhatWasShownToWhatIsShownAlongTheTracks)
{
    int marches = 0;
    int flags = 0;
    for (const char *name : {"zell", "west-1643"}) {
        Game game(bundledScenario(name), standardRules(), 3);
        Scene before = sceneOf(game.view().board);
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)), [&] {
            const Board &board = game.view().board;
            const Scene after = sceneOf(board);
            const SceneChange change(before, board);
            const Scene last = change.at(1);
            EXPECT_EQ(last.pieces.size(), after.pieces.size());
            for (std::size_t i = 0; i < std::min(last.pieces.size(), after.pieces.size()); ++i) {
                EXPECT_EQ(last.pieces[i].plate, after.pieces[i].plate);
                EXPECT_LT(QLineF(last.pieces[i].at, after.pieces[i].at).length(), 1e-6);
            }
            const Scene first = change.at(0);
            EXPECT_EQ(first.pieces.size(), before.pieces.size());
            for (const Piece &piece : first.pieces)
                EXPECT_TRUE(std::ranges::any_of(before.pieces, [&](const Piece &old) {
                    return old.plate == piece.plate && QLineF(old.at, piece.at).length() < 1e-6;
                }));
            for (std::size_t i = 0; i < after.flags.size(); ++i) {
                EXPECT_EQ(first.flags[i].balance, before.flags[i].balance);
                EXPECT_EQ(last.flags[i].balance, after.flags[i].balance);
                flags += before.flags[i].balance != after.flags[i].balance && change.milliseconds() > 0 ? 1 : 0;
            }
            marches += change.movesAHost() ? 1 : 0;
            before = after;
            return false;
        });
    }
    EXPECT_GT(marches, 0);
    EXPECT_GT(flags, 0);
}

TEST(SceneChanges, ShowNothingOfALostHostButWhereItWasSeenAndItsStacks)
{
    const Game game = withLostHost();
    Board board = game.view().board;
    Host &lost = *std::ranges::find_if(board.hosts, [](const Host &host) { return host.hiding.has_value(); });
    Board seen = board;
    seen.host(lost.id)->hiding.reset();
    seen.host(lost.id)->location = lost.hiding->lastSeen;
    std::erase_if(seen.stacks, [](const Stack &stack) { return static_cast<bool>(stack.trailOf); });
    const SceneChange change(sceneOf(seen), board);
    EXPECT_FALSE(change.movesAHost());
    for (const double progress : {0.1, 0.3, 0.5, 0.9})
        for (const Piece &piece : change.at(progress).pieces)
            EXPECT_TRUE(piece.host != lost.id
                        || MapSheet(board.scenario).locationAt(piece.at) == lost.hiding->lastSeen);
}

TEST(Plates, NeverCoverOneAnother)
{
    int crowded = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        Game game = zell(seed);
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)), [&] {
            const std::vector<Piece> pieces = piecesOf(game.view().board);
            crowded += std::ranges::any_of(pieces, [](const Piece &piece) { return piece.scale < 1; }) ? 1 : 0;
            for (const double scale : {50.0, 90.0}) {
                const QList<QRectF> plates = platesOf(pieces, {scale, {}});
                for (int i = 0; i < plates.size(); ++i)
                    for (const QRectF &other : plates.first(i))
                        EXPECT_FALSE(other.adjusted(1, 1, -1, -1).intersects(plates[i])) << "seed " << seed;
            }
            return false;
        });
    }
    EXPECT_GT(crowded, 0);
}

} // namespace
} // namespace scoutmaster
