// The real program, with no display.
#include "app/platform/platform.h"
#include "core/storage/imports/gzip.h"
#include "core/storage/savefile.h"
#include "tests/support/platform.h"
#include "tests/ui/windowfixture.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QThread>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test
{
protected:
    int run(const QString &words)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder.path());
        program.start(PROGRAM, QProcess::splitCommand(words));
        EXPECT_TRUE(program.waitForFinished(300'000));
        out = program.readAllStandardOutput().toStdString();
        err = program.readAllStandardError().toStdString();
        return program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
    }

    QJsonObject json(const QString &words)
    {
        EXPECT_EQ(run(words + " --json"), 0) << err;
        return QJsonDocument::fromJson(out.c_str()).object();
    }

    void expectRefused(const QString &words, const std::string &cause)
    {
        EXPECT_EQ(run(words), 2) << words.toStdString();
        EXPECT_THAT(err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(err, '\n'), 1) << err;
        EXPECT_EQ(out, "");
    }

    QTemporaryDir folder;
    std::string out;
    std::string err;
};

TEST_F(CommandLine, KeepsTheSeedFromTwoPeopleAtOneComputerUntilTheEnd)
{
    json("new zell --seed 3 --enemy here -o game");
    EXPECT_TRUE(json("status game")["seed"].isNull());
    EXPECT_EQ(json("play game")["seed"].toString(), "3");
}

TEST_F(CommandLine, MakesACampaignInARealPlaceThatCanBePlayed)
{
    const QJsonObject made = json("atlas 53.8,-0.8 -o mine.toml --across 120 --year 1644 --boxes --seed 3");
    EXPECT_EQ(made["file"], "mine.toml");
    EXPECT_EQ(made["name"], "About York, 1644");
    EXPECT_NEAR(made["km_a_step"].toDouble(), 14, 4);
    EXPECT_EQ(made["marches_a_month"], 2);
    EXPECT_TRUE(made["rivers"].toArray().contains("Ouse"));
    EXPECT_TRUE(made["centres"].toArray().contains(QJsonObject{
        {"name", "Hull"}, {"kind", "fortress"}, {"port", true}, {"latitude", 53.74}, {"longitude", -0.34}}));
    EXPECT_EQ(run("new mine.toml -o mine.scoutmaster --seed 1"), 0) << err;
    EXPECT_EQ(run("play mine.scoutmaster --months 1"), 0) << err;

    expectRefused("atlas Kent -o mine.scoutmaster", "exists already");
    expectRefused("atlas Boston -o other.toml", "Boston, New England");
    expectRefused("atlas Kent -o other.toml --across 5", "--across must be");
    expectRefused("atlas Kent -o other.toml --period napoleonic", "napoleonic");
    expectRefused("atlas Kent -o other.toml --gazetteer mine.toml", "mine.toml");
    EXPECT_FALSE(QFile::exists(folder.filePath("other.toml")));
}

TEST_F(CommandLine, WritesARowForEachGameWhoseSeedReplaysIt)
{
    const QJsonObject totals = json("simulate zell --games 3 --seed 5 --each games.csv");
    QFile file(folder.filePath("games.csv"));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly | QIODevice::Text));
    const QStringList headings = QString(file.readLine()).trimmed().split(',');
    int lost = 0;
    for (int game = 1; game <= 3; ++game) {
        const QStringList row = QString(file.readLine()).trimmed().split(',');
        const auto cell = [&](const char *name) { return row.at(headings.indexOf(name)); };
        lost += cell("men_lost").toInt();
        json("new zell --force -o replay.scoutmaster --seed " + cell("seed"));
        const QJsonObject replayed = json("play replay.scoutmaster");
        EXPECT_EQ(replayed["verdict"].toString(), cell("verdict"));
        EXPECT_EQ(replayed["victory_points"].toInt(), cell("victory_points").toInt());
        EXPECT_EQ(replayed["battles"].toInt(), cell("battles").toInt());
    }
    EXPECT_EQ(lost, totals["men_lost"].toInt());
    expectRefused("simulate zell --games 1 --each replay.scoutmaster", ".csv");
}

TEST_F(CommandLine, PlaysTheChaptersThatItIsGiven)
{
    json("new zell -o war.scoutmaster");
    json("new zell --chapters None -o peace.scoutmaster");
    EXPECT_TRUE(json("status war.scoutmaster").contains("weather"));
    EXPECT_FALSE(json("status peace.scoutmaster").contains("weather"));
    expectRefused("new zell --chapters wars -o other.scoutmaster", "war, sieges");
}

TEST_F(CommandLine, GivesTheSeedThatItChoseSoThatARunCanBeRepeated)
{
    for (const QString words :
         {"resolve skirmish own_sa=4 enemy_sa=4 horse=400 datum=5000", "simulate zell --games 2"}) {
        const QJsonObject first = json(words);
        EXPECT_EQ(json(words + " --seed " + first["seed"].toString()), first);
    }
}

TEST_F(CommandLine, StatusGivesTheVerdictWhateverTheJournalEndsWith)
{
    Game game = zell(2);
    playUntil(game, playerFor(Policy::Passive, 0));
    game.addNote("Never mind");
    writeGame(folder.filePath("game"), game.record());
    ASSERT_EQ(run("status game"), 0) << err;
    EXPECT_THAT(out, HasSubstr("The campaign ends in"));
    expectRefused("report game --month 1 --battle 1 -o a.pdf", "only one of");
}

TEST_F(CommandLine, ATableFileMayStateItsFormat)
{
    const QByteArray table = "[marching]\nrows = [['scout_points', 9]]\n";
    writeFile(folder.filePath("now.toml"), "format = 1\n" + table);
    writeFile(folder.filePath("later.toml"), "format = 4\n" + table);
    writeFile(folder.filePath("bare.toml"), "format = 1\n");
    EXPECT_EQ(json("check now.toml")["kind"], "tables");
    expectRefused("check later.toml", "needs a newer version");
    expectRefused("check bare.toml", "holds no tables");
}

TEST_F(CommandLine, SaysWhyATableFileWillNotDo)
{
    writeFile(folder.filePath("empty.toml"), {});
    writeFile(folder.filePath("mac.toml"), "[marching]\rrows = [['scout_points', 9]]\r");
    expectRefused("new zell -o game --tables empty.toml", "holds no tables");
    expectRefused("new zell -o game --tables mac.toml", "line endings");
}

TEST_F(CommandLine, StartsPlaysAndReportsAMonth)
{
    ASSERT_EQ(run("new zell --seed 2 -o game"), 0) << err;
    EXPECT_EQ(json("status game")["months_played"], 0);
    EXPECT_EQ(json("play game --months 1")["months_played"], 1);
    EXPECT_EQ(json("status game")["finished"], false);
    EXPECT_EQ(json("check game")["kind"], "save");
    ASSERT_EQ(run("report game --month 1 --dice --paper letter -o march.pdf"), 0) << err;
    EXPECT_EQ(err, "");
    EXPECT_THAT(pdfText(folder.filePath("march.pdf")), testing::AllOf(HasSubstr("March 1631"), HasSubstr("The centres"),
                                                                      HasSubstr("Roll Working Table Result")));
    ASSERT_EQ(run("report game --month 1 --record -o march.pdf"), 0) << err;
    EXPECT_THAT(pdfText(folder.filePath("march.pdf")),
                testing::AllOf(HasSubstr("What happened"), testing::Not(HasSubstr("Roll Working"))));
}

TEST_F(CommandLine, KeepsEarlierCopiesOfASaveThatItReplaces)
{
    run("new zell --seed 2 -o game");
    EXPECT_THAT(generationsOf(folder.filePath("game")), testing::IsEmpty());
    run("play game --months 2");
    EXPECT_EQ(json("status game.1")["months_played"], 1);
    EXPECT_EQ(json("status game.2")["months_played"], 0);
    run("new zell --seed 3 -o game --force");
    EXPECT_EQ(json("status game.1")["months_played"], 2);
    EXPECT_EQ(json("status game.3")["months_played"], 0);
}

TEST_F(CommandLine, TellsAHostThatHasJoinedAnotherFromOneDestroyed)
{
    const QString status = "status \"" UNPACKED_SAVES "\"/format-2/ended-armies_lost.scoutmaster";
    const QJsonArray hosts = json(status)["hosts"].toArray();
    EXPECT_TRUE(hosts[0]["joined"].isNull());
    EXPECT_EQ(hosts[1]["joined"], hosts[0]["general"]);
    ASSERT_EQ(run(status), 0) << err;
    EXPECT_THAT(out, testing::AllOf(HasSubstr(" has joined "), testing::Not(HasSubstr(": destroyed"))));
}

TEST_F(CommandLine, KeepsThePositionFromWhichALongPlayBegan)
{
    run("new zell --seed 2 -o game");
    run("play game --months 1");
    const std::string before = readText(folder.filePath("game"), limits::saveBytes);
    ASSERT_GT(json("play game")["months_played"].toInt(), 5);
    EXPECT_EQ(readText(folder.filePath("game.2"), limits::saveBytes), before);
}

TEST_F(CommandLine, NamesTheCauseOfAWriteThatFailsPartWayAndLosesNoCopy)
{
    if (onWindows())
        GTEST_SKIP() << noFullDisk;
    run("new zell --seed 2 -o game");
    run("play game --months 1");
    {
        const Mishap whileItLasts = fullDisk(500);
        for (int attempt = 0; attempt < keptGenerations; ++attempt)
            expectRefused("play game --months 1", "game cannot be written: File too large.");
        expectRefused("report game --month 1 -o march.md", "cannot be written: File too large.");
    }
    EXPECT_EQ(json("status game")["months_played"], 1);
    EXPECT_EQ(json("status game.1")["months_played"], 0);
}

TEST_F(CommandLine, TakesANumberAsTypedOrSaysWhyNot)
{
    EXPECT_EQ(json("resolve estimate batches=1x2.250")["result"].toObject()["estimate"], 2250);
    EXPECT_EQ(json("odds actual-strength estimate=4,100 reports=15 datum=5E+03"),
              json("odds actual-strength estimate=4100 reports=15 datum=5000"));
    expectRefused("odds actual-strength estimate=4100 reports=1,5 datum=5000", "reports must be a whole number");
    expectRefused("simulate zell --games 1,5", "--games must be a whole number");
    for (const QString seed : {"1,5", "1.5", "-1"})
        expectRefused("new zell -o game --seed=" + seed, "--seed must be a whole number");
}

TEST_F(CommandLine, HasEveryCommandAndOptionInItsManPage)
{
    const QString page = QString::fromStdString(dataFile("../../resources/desktop/scoutmaster.6")).replace("\\-", "-");
    const auto allIn = [&](const QString &help, const char *pattern) {
        QStringList found;
        EXPECT_EQ(run(help), 0);
        for (const auto &match : QRegularExpression(pattern).globalMatch(QString::fromStdString(out)))
            found << match.captured(1);
        EXPECT_FALSE(found.isEmpty());
        return found;
    };
    for (const QString &command : allIn("--help", "\n  scoutmaster\\S* ([a-z]+) ")) {
        EXPECT_TRUE(page.contains("\\fB" + command + "\\fR")) << command.toStdString();
        for (const QString &option : allIn(command + " --help", " (--[a-z-]+)"))
            EXPECT_TRUE(page.contains(option)) << option.toStdString();
    }
}

TEST_F(CommandLine, PlayFightsItsBattles)
{
    int battles = 0;
    for (int seed = 1; seed < 6 && battles == 0; ++seed) {
        run("new zell --force -o game --seed " + QString::number(seed));
        battles = json("play game")["battles"].toInt();
    }
    EXPECT_GT(battles, 0);
    ASSERT_EQ(run("report game --battle 1 -o battle.pdf"), 0) << err;
    EXPECT_THAT(
        pdfText(folder.filePath("battle.pdf")),
        testing::AllOf(HasSubstr("What you believed"), HasSubstr("The armies meet"), HasSubstr("The Blue Regiment")));
}

TEST_F(CommandLine, ReadsRostersAsSpreadsheetsSaveThem)
{
    const QJsonObject expected = QJsonDocument::fromJson(dataFile("rosters/expected.json").c_str()).object();
    const QString rosters = "roster \"" TEST_DATA "\"/rosters/";
    for (const char *name :
         {"same-as-typed.csv", "same-clean.csv", "same-excel-utf8.csv", "same-semicolons.csv",
          "same-title-and-total.csv", "same-unicode-text.txt", "windows-1252.csv --encoding windows-1252",
          "same-excel-utf8.csv --encoding windows-1252", "same-unicode-text.txt --encoding windows-1252"})
        EXPECT_EQ(json(rosters + name), expected) << name;
    expectRefused(rosters + "windows-1252.csv", "--encoding");
    expectRefused(rosters + "bad-negative-men.csv", "line 3: \"-300\" is not a number of men");
    expectRefused(rosters + "bad-no-men-column.csv", "line 1: A column is missing");
    expectRefused(rosters + "bad-unknown-type.csv", "line 3: \"dragons\" is not a troop type");
    expectRefused("roster army.xls", "old format");
}

TEST_F(CommandLine, TellsWhatItDecidedOfARoster)
{
    writeFile(folder.filePath("figures.csv"), "Regiment,Type,Figures\nLeft Wing\nA,shot,40\n");
    writeFile(folder.filePath("strength.csv"), "Regiment,Type,Strength\nA,shot,800\n");
    EXPECT_EQ(json("roster figures.csv --men-per 20").value("corps_headings")[0]["text"], "Left Wing");
    EXPECT_EQ(json("roster \"" TEST_DATA "\"/workbooks/hidden-row.xlsx").value("skipped")[0]["line"], 3);
    ASSERT_EQ(run("fight figures.csv strength.csv --men-per 20"), 0) << err;
    EXPECT_THAT(out, HasSubstr("figures.csv: Its strengths were multiplied by 20."));
    EXPECT_THAT(out, testing::Not(HasSubstr("strength.csv: Its")));
}

TEST_F(CommandLine, SimulatesAlikeOnAnyNumberOfThreads)
{
    const QJsonObject one = json("simulate kerrimans-valley --games 12 --seed 1 --threads 1");
    EXPECT_EQ(one["encounters"], 12);
    EXPECT_EQ(one["wins"].toInt() + one["draws"].toInt() + one["losses"].toInt(), 12);
    EXPECT_EQ(json("simulate kerrimans-valley --games 12 --seed 1 --threads 3"), one);
}

TEST_F(CommandLine, FightsTwoRosters)
{
    writeFile(folder.filePath("few.csv"), "Regiment,Type,Men\nWatch,foot,500\n");
    const QJsonObject result = json("fight \"" TEST_DATA "/rosters/same-clean.csv\" few.csv --games 10 --seed 1");
    EXPECT_GE(result["own_wins"].toInt(), 9);
    EXPECT_GT(result["median_loser_loss"].toDouble(), result["median_winner_loss"].toDouble());
}

TEST_F(CommandLine, FightsABattleScenarioOrOnGivenGround)
{
    const QJsonObject naseby = json("fight naseby --games 10 --seed 1");
    EXPECT_EQ(naseby["own_wins"].toInt() + naseby["enemy_wins"].toInt() + naseby["draws"].toInt(), 10);
    writeFile(folder.filePath("foot.csv"), "Regiment,Type,Men,Formation\nWatch,foot,1600,Tercio\nWard,foot,1600,\n");
    EXPECT_EQ(json("roster foot.csv").value("regiments")[0]["formation"].toString().toStdString(), "tercio");
    const QJsonObject works = json("fight foot.csv foot.csv --own-ground works --attacker enemy --games 60 --seed 1");
    EXPECT_GT(works["own_wins"].toInt(), works["enemy_wins"].toInt());
    expectRefused("fight foot.csv foot.csv --own-ground moat", "hills, enclosures, woods, works");
    expectRefused("fight naseby --own-ground hills", "has its own field");
    expectRefused("fight zell", "the scenario of one battle");
    expectRefused("fight foot.csv", "two rosters");
}

TEST_F(CommandLine, PlayStopsAtABattleOnTheTableAndSaysSo)
{
    Game game = zell(4);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::HowToFight; });
    game.answer(game.prompt()->answer({{Verb::OnTable}}));
    writeGame(folder.filePath("game"), game.record());
    ASSERT_EQ(run("play game"), 0) << err;
    EXPECT_THAT(out, HasSubstr("Play stops here, at a battle"));
    EXPECT_EQ(run("report game --briefing -o briefing.pdf"), 0) << err;
}

TEST_F(CommandLine, ResolvesAndGivesOdds)
{
    EXPECT_EQ(json("resolve actual-strength estimate=4100 reports=15 datum=5000 --dice accuracy=5,3 --dice direction=4")
                  ["result"]
                      .toObject()["strength"],
              3280);
    EXPECT_NEAR(json("odds search searcher=army markers=2")["odds"].toObject()["true"].toDouble(), 0.375, 1e-12);
    run("resolve range sa=4 intent=keep --dice range=1,2");
    EXPECT_THAT(out, HasSubstr("1 + 2, +2 keeping the range = 5"));
}

TEST_F(CommandLine, RefusesBadInputWithOneClearMessage)
{
    run("new zell -o game");
    writeFile(folder.filePath("bad.toml"),
              QByteArray::fromStdString(replaced(dataFile("road.toml"), "months = 6", "months = 0")));
    writeFile(folder.filePath("latin.toml"), "name = \"L\xfctzow\"");
    expectRefused("check bad.toml", "bad.toml, line 4: months must be");
    expectRefused("check latin.toml", "latin.toml is not UTF-8");
    expectRefused("new zell -o game", "exists already");
    expectRefused("new nowhere -o other", "nowhere is neither a file nor a bundled scenario");
    expectRefused("status bad.toml", "bad.toml: This is not a Scoutmaster save");
    expectRefused("play game --policy rash", "staff, passive, random");
    expectRefused("report game --month 5 -o x.pdf", "from 1 to 1");
    expectRefused("resolve range sa=4 intent=keep --dice range=1,7", "cannot show 7");
    expectRefused("resolve range sa=4 intent=keep --dice range=1,2,3", "too many faces");
    expectRefused("resolve range sa=9 intent=keep", "sa must be a whole number from 2 to 6");
    expectRefused("frobnicate", "neither a command nor a saved game");
}

TEST_F(CommandLine, AloneAndWithoutADisplayPointsToItsHelp)
{
    if (!onWindows())
        return expectRefused("", "no display");
    EXPECT_EQ(run(""), 0);
    EXPECT_THAT(out, HasSubstr("scoutmaster-cli play SAVE"));
}

TEST_F(CommandLine, TakesAndGivesNamesInAnyAlphabet)
{
    ASSERT_TRUE(QDir(folder.path()).mkdir("Müller и 関"));
    ASSERT_EQ(run(R"(new zell --seed 2 -o "Müller и 関/Łódź")"), 0) << err;
    EXPECT_THAT(out, HasSubstr("Müller и 関/Łódź"));
    EXPECT_EQ(json(R"(play "Müller и 関/Łódź" --months 1)")["months_played"], 1);
    EXPECT_THAT(QDir(folder.filePath("Müller и 関")).entryList(QDir::Files), testing::ElementsAre("Łódź", "Łódź.1"));
    expectRefused("status Ærø", "Ærø cannot be read");
    EXPECT_THAT(err, testing::Not(HasSubstr("..")));
}

TEST_F(CommandLine, ReadsARosterInEachEncodingThatThePreviewOffers)
{
    for (const auto &[encoding, bytes, name] : {std::tuple{"windows-1252", "\x8cil \x80", "Œil €"},
                                                {"windows-1250", "\xa3\xf3\x64\x9f", "Łódź"},
                                                {"windows-1251", "\xcf\xee\xeb\xea", "Полк"},
                                                {"macintosh", "M\x9fller", "Müller"},
                                                {"Shift_JIS", "\x8a\xd6\x83\x96\x8c\xb4", "関ヶ原"},
                                                {"ISO-8859-2", "\xa3\xf3\x64\xbc", "Łódź"}}) {
        writeFile(folder.filePath("army.csv"), "name,type,men\n" + QByteArray(bytes) + ",foot,500\n");
        EXPECT_EQ(run(QString("roster army.csv --encoding ") + encoding), 0) << err;
        EXPECT_THAT(out, HasSubstr(name));
    }
    writeFile(folder.filePath("army.csv"), "name,type,men\nA,foot,500\n\x8a");
    expectRefused("roster army.csv --encoding Shift_JIS", "is not Shift_JIS text");
    expectRefused("roster army.csv --encoding runes", "no encoding called runes");
}

TEST_F(CommandLine, LosesNothingToAProgramThatHoldsTheFile)
{
    run("new zell --seed 2 -o game");
    run("play game --months 1");
    run("report game --month 1 -o march.pdf");
    const QByteArray page = readBytes(folder.filePath("march.pdf"), limits::saveBytes);
    {
        const Mishap viewer = heldOpen(folder.filePath("march.pdf").toStdU16String());
        const Mishap editor = heldOpen(folder.filePath("game").toStdU16String());
        if (onWindows()) {
            expectRefused("report game -o march.pdf", "march.pdf cannot be written: another program has it open.");
            expectRefused("play game --months 1", "game cannot be written: another program has it open.");
            EXPECT_EQ(readBytes(folder.filePath("march.pdf"), limits::saveBytes), page);
        } else {
            EXPECT_EQ(run("report game -o march.pdf"), 0) << err;
        }
    }
    EXPECT_EQ(json("play game --months 1")["months_played"], 2);
    EXPECT_THAT(QDir(folder.path()).entryList({"*unfinished*", "march.pdf?*"}), testing::IsEmpty());
}

TEST_F(CommandLine, EveryCommandHasHelp)
{
    for (const std::string command :
         {"new", "play", "status", "report", "resolve", "odds", "roster", "fight", "simulate", "check"}) {
        EXPECT_EQ(run(QString::fromStdString(command + " --help")), 0);
        EXPECT_THAT(out, testing::AllOf(HasSubstr(commandName().toStdString() + ' ' + command), HasSubstr("--json")));
    }
}

TEST_F(CommandLine, ReadsFilesAsWindowsSavesThem)
{
    const QString text = QString::fromStdString(dataFile("keilig.toml")).replace("\n", "\r\n");
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
        writeFile(folder.filePath("windows.toml"), QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        EXPECT_EQ(run("new windows.toml -o game --force"), 0) << err;
        EXPECT_EQ(readGame(folder.filePath("game")).view().board.forces[0].regiments[0].name, "Lützow's Horse");
    }
}

TEST_F(CommandLine, WillNotWriteASaveThatAWindowHasOpen)
{
    run("new zell -o game");
    GameFiles files(folder.path());
    files.open(folder.filePath("game"));
    expectRefused("play game", "open in another Scoutmaster");
}

TEST(Autosave, KeepsACopyFromTheLatestTurnOfTheMonth)
{
    const QTemporaryDir folder;
    GameFiles files(folder.path());
    Game game = zell(2);
    files.begin(game.record());
    playUntil(game, playerFor(Policy::Passive, 0), [&] {
        files.autosave(game.record());
        return game.view().board.month == 4;
    });
    ASSERT_TRUE(files.flush());
    EXPECT_EQ(saveText(readGame(files.path()).record()), saveText(game.record()));
    EXPECT_EQ(readGame(files.path() + ".month").view().board.month, 3);
    files.release();
    EXPECT_THAT(generationsOf(files.path()), testing::ElementsAre(files.path() + ".1"));
    EXPECT_EQ(readGame(files.path() + ".1").view().board.month, 3);
}

class ByPost : public CommandLine
{
protected:
    /// Sends the month's dispatches, and gives the files of the staff's answers.
    QStringList answers(const QString &save)
    {
        QStringList files;
        for (const auto &each : json("dispatch -o out " + save)["dispatches"].toArray()) {
            dispatch = each.toObject()["file"].toString();
            files << json("orders " + dispatch + " -o " + QString::number(++m_sets) + ".orders")["file"].toString();
        }
        return files;
    }
    QByteArray bytesOf(const QString &name) const { return readBytes(folder.filePath(name), limits::saveBytes); }

    QString dispatch; ///< The latest.

private:
    int m_sets = 0;
};

TEST_F(ByPost, ACampaignIsPlayedToItsEndAndProved)
{
    json("new west-1643 --own post --enemy post --seed 3 -o club");
    QStringList kept;
    QJsonObject state;
    while (!state["finished"].toBool() && !HasFailure()) {
        const int played = state["months_played"].toInt();
        const QStringList files = answers("club");
        ASSERT_EQ(files.size(), 2);
        kept << dispatch << files.back();
        EXPECT_EQ(json("receive club " + files.front())["awaited"].toArray(), QJsonArray{"enemy"});
        state = json("receive club " + files.back());
        EXPECT_EQ(state["months_played"], played + 1);
        EXPECT_EQ(state["awaited"], QJsonValue(QJsonArray()));
    }
    const QJsonObject seen = json("status " + dispatch);
    EXPECT_EQ(seen["side"], "enemy");
    EXPECT_TRUE(seen["seed"].isNull());
    EXPECT_EQ(json("check " + dispatch)["kind"], "dispatch");
    EXPECT_EQ(json("check " + kept.back())["kind"], "orders");
    json("report " + dispatch + " -o diary.md");
    expectRefused("play " + dispatch, "by post");
    expectRefused("dispatch -o out " + dispatch, "keeper's save");

    const QString last = json("dispatch club -o out")["dispatches"].toArray().last().toObject()["file"].toString();
    EXPECT_LT(bytesOf(last).size(), 1'000'000);
    expectRefused("orders -o late.orders " + last, "asks for no orders");
    EXPECT_TRUE(json("check " + last + ' ' + kept.join(' '))["proved"].toBool());
    const std::string forged =
        replaced(unpackedDispatch(bytesOf(last).toStdString()), R"("seed":"3")", R"("seed":"4")");
    writeFile(folder.filePath("forged"), QByteArray::fromStdString(forged));
    expectRefused("check forged", "The record is false");
}

TEST_F(ByPost, RefusedOrdersAreNamedAndChangeNothing)
{
    json("new zell --enemy post --seed 1 -o other");
    const QString foreign = answers("other").front();
    json("new zell --enemy post --enemy-players \"Bob, <b>Carl\" --seed 1 -o game");
    const QStringList files = answers("game");
    ASSERT_EQ(files.size(), 2);
    const QByteArray sound = bytesOf(files.front());
    writeFile(folder.filePath("altered"), QByteArray(sound).replace("\"weeks\": 6", "\"weeks\": 7"));
    writeFile(folder.filePath("cut"), sound.left(sound.size() / 2));
    const QByteArray before = bytesOf("game");
    expectRefused("receive game " + files.front() + " altered", "altered");
    expectRefused("receive game cut", "broken");
    expectRefused("receive game " + foreign, "another game");
    expectRefused("receive game " + dispatch, "is a dispatch");
    expectRefused("receive game " + files.front() + ' ' + files.front(), "twice");
    expectRefused("status " + files.front(), "These are orders");
    expectRefused("orders -o game " + dispatch, "exists already");
    EXPECT_EQ(bytesOf("game"), before);
    EXPECT_EQ(json("status game")["awaited_players"].toArray(), QJsonArray{"Bob"});

    // As a mail program or Notepad may leave it.
    writeFile(folder.filePath("mailed"), "\xef\xbb\xbf" + QByteArray(sound).replace("\n", "\r\n"));
    EXPECT_EQ(json("receive game mailed")["months_played"], 1);
    expectRefused("receive game " + files.back(), "another month");
    EXPECT_EQ(json("receive game --without-the-rest")["months_played"], 2);
}

TEST_F(ByPost, ACrashOrAFullDiskWhileReceivingLosesNeitherTheGameNorTheOrders)
{
    if (onWindows())
        GTEST_SKIP() << noFullDisk;
    json("new zell --enemy post -o game");
    const QString orders = answers("game").front();
    const QByteArray before = bytesOf("game");
    {
        const Mishap full = fullDisk(before.size());
        expectRefused("receive game " + orders, "cannot be written");
    }
    EXPECT_EQ(bytesOf("game"), before);
    json("receive game " + orders);
    const QByteArray after = bytesOf("game");

    // Each kill comes once the new save has been begun, and a little later than the last.
    for (const int microseconds : {0, 200, 2000, 20'000}) {
        writeFile(folder.filePath("game"), before);
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.start(PROGRAM, {"receive", "game", orders});
        while (QDir(folder.path()).entryList({"*unfinished*"}, QDir::Files | QDir::Hidden).isEmpty()
               && !program.waitForFinished(0) && program.state() != QProcess::NotRunning)
            QThread::usleep(50);
        QThread::usleep(microseconds);
        program.kill();
        program.waitForFinished();
        if (bytesOf("game") != after)
            json("receive game " + orders);
        EXPECT_EQ(bytesOf("game"), after);
    }
}

} // namespace
} // namespace scoutmaster
