#include "core/storage/savefile.h"

#include "core/battle/record.h"
#include "core/campaign/rival.h"
#include "core/storage/migrations.h"
#include "core/storage/oldnames.h"
#include "core/storage/postfields.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savelines.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "core/storage/structure.h"

namespace scoutmaster {
namespace {

using Chronicle = std::vector<std::shared_ptr<const Board>>;

template <class Read>
auto readEmbedded(const ArchiveReader &file, const char *key, Read read)
{
    std::string text;
    file(key, text);
    try {
        return read(text);
    } catch (const InputError &error) {
        throw InputError(Phrase("The save is damaged in its {key}: {cause}"),
                         {{"key", key}, {"cause", std::string_view(error.what())}});
    }
}

/// What a save holds only once: officers, the scenario's listings, and each edition of the tables.
void restoreShared(Board &board, const GameRecord &record)
{
    copyOfficers(board);
    int listing = 0;
    for (Host &host : board.hosts)
        if (!board.scenario->general && !host.cameByEvent)
            host.listedSize = board.scenario->hosts[listing++].size;
    for (const FormerRules &former : std::span(record.formerRules).first(board.rulesVersion))
        board.earlierRules.push_back(former.rules);
    if (board.rulesVersion < countOf(record.formerRules))
        board.rules = record.formerRules[board.rulesVersion].rules;
}

Json treeOf(const auto &describe)
{
    std::string text;
    ArchiveWriter file(text);
    file.writeObject([&] { describe(file); });
    return Json::parse(text);
}

/// Each of these months, as a patch on the one before it.
std::vector<Json> chronicleFrom(const Chronicle &chronicle, std::size_t first)
{
    const auto monthAt = [&](std::size_t month) {
        EarlierBoard earlier{*chronicle[month], {}};
        earlier.past = cutHistory(earlier.board);
        return treeOf([&](ArchiveWriter &file) { fields(file, earlier); });
    };
    std::vector<Json> patches;
    Json before = first == 0 || first == chronicle.size() ? Json() : monthAt(first - 1);
    for (std::size_t month = first; month < chronicle.size(); ++month) {
        Json after = monthAt(month);
        patches.push_back(Json::diff(before, after));
        before = std::move(after);
    }
    return patches;
}

std::vector<std::shared_ptr<Board>> readChronicle(Json &patches, const ArchiveReader &file, const Board &present)
{
    if (!patches.is_array() || patches.empty() || countOf(patches) > present.monthsPlayed + 2)
        throw damagedSave("chronicle");
    std::vector<std::shared_ptr<Board>> months;
    Json month;
    for (Json &patch : patches) {
        applyPatch(month, std::move(patch), "chronicle");
        EarlierBoard earlier;
        ArchiveReader(month, "chronicle", &file).read(earlier);
        restoreHistory(earlier.board, earlier.past, present);
        earlier.board.scenario = present.scenario;
        earlier.board.rules = present.rules;
        months.push_back(std::make_shared<Board>(std::move(earlier.board)));
    }
    return months;
}

/// Gives each board of a game between two generals its own side of the scenario. A dispatch has only the one.
void seatGenerals(GameRecord &record, std::optional<Side> general)
{
    Board &board = record.state.board;
    if ((board.rival && !general) || (general && (!board.scenario->isCampaign() || board.scenario->sequel))
        || (board.rival && record.undoTrail.start) || record.preferences.seats.areGenerals() != general.has_value()
        || record.preferences.seats.own == Seat::Dice)
        throw damagedSave("general");
    if (!general)
        return;
    const std::shared_ptr<const Scenario> campaign = board.scenario;
    const Rules &first = record.formerRules.empty() ? *board.rules : *record.formerRules.front().rules;
    board.scenario = forGeneral(*campaign, first, board.rival ? Side::Own : *general);
    if (board.rival) {
        board.rival->scenario = forGeneral(*campaign, first, Side::Enemy);
        board.rival->rules = board.rules;
    }
}

void restoreSecondGeneral(GameRecord &record, const std::vector<std::shared_ptr<Board>> &months)
{
    Board &second = *record.state.board.rival;
    restoreShared(second, record);
    std::vector<PastBattle> battles = second.battles.list();
    for (std::size_t i = 0; i < battles.size(); ++i)
        if (const auto &field = record.state.board.battles[i].field)
            battles[i].field = std::make_shared<const Battle>(turned(**field));
    second.battles = History(std::move(battles));
    for (const std::shared_ptr<Board> &month : months) {
        restoreShared(*month, record);
        *month = knownOf(*month, record.state);
        month->battles = second.battles.first(month->battles.size());
    }
}

void checkBeforeWriting(const GameRecord &record)
{
    try {
        checkState(record.state);
    } catch (const InputError &error) {
        throw unsavable(error.message().find("key")->text);
    }
}

void dropFields(Board &board)
{
    std::vector<PastBattle> battles = board.battles.list();
    for (PastBattle &battle : battles)
        battle.field.reset();
    board.battles = History(std::move(battles));
}

/// Whoever's turn it is, the first general's board is the outer one, so that little changes from answer to answer.
const Board &outerBoard(const Board &board)
{
    return board.rival && board.general() == Side::Enemy ? *board.rival : board;
}

/// The second's battles are the first's, turned.
void layOutForSaving(Board &board)
{
    if (&outerBoard(board) != &board)
        swapBoards(board);
    if (board.rival)
        dropFields(*board.rival);
}

/// All that play can change, but for the chronicle.
void writePlay(ArchiveWriter &file, GameRecord record)
{
    Board &board = record.state.board;
    file.unlessEmpty("general", board.scenario->general);
    layOutForSaving(board);
    file("chapters", board.scenario->chapters);
    file("sequel", board.scenario->sequel);
    file("tables", rulesText(*board.rules));
    std::optional<HistoryLength> past;
    if (record.undoTrail.start) {
        auto start = std::make_shared<Position>(**record.undoTrail.start);
        past = cutHistory(start->state.board);
        record.undoTrail.start = std::move(start);
    }
    fields(file, record);
    file("month_start_past", past);
}

std::string_view pictureDigestOf(const GameRecord &record)
{
    const std::optional<MapPicture> &picture = record.state.board.map().picture;
    return picture && picture->file ? picture->file->digest : std::string_view();
}

/// The operations of a patch, as text.
class PatchWriter
{
public:
    explicit PatchWriter(const Json &first) : m_text(first.dump()) { m_text.pop_back(); }

    void put(std::string_view operation, const std::string &path, const auto &...value)
    {
        if (m_text.size() > 1)
            m_text += ',';
        ArchiveWriter file(m_text);
        file.writeObject([&] {
            file("op", operation);
            file("path", path);
            (file("value", value), ...);
        });
    }
    /// Removes from a list all that follows what it has in common with the new one, and gives the length of that.
    std::size_t keepCommon(const std::string &path, const auto &before, const auto &after)
    {
        const std::size_t kept = std::ranges::mismatch(before, after).in1 - before.begin();
        for (std::size_t i = before.size(); i > kept; --i)
            put("remove", path + '/' + std::to_string(i - 1));
        return kept;
    }
    std::string line() const { return m_text.size() > 1 ? m_text + "]\n" : std::string(); }

private:
    std::string m_text;
};

} // namespace

std::string saveText(const GameRecord &record, std::string_view pictureInBase64)
{
    checkBeforeWriting(record);
    std::string text;
    ArchiveWriter file(text);
    file.writeObject([&] {
        // First, so that a file cut short can still be recognised.
        file("$program", programName);
        file("format", saveFormat);
        file("scenario", record.state.board.scenario->texts.source);
        writePlay(file, record);
        file("chronicle", chronicleFrom(record.chronicle, 0));
        file.unlessEmpty("second_chronicle", chronicleFrom(record.secondChronicle, 0));
        if (const std::string_view digest = pictureDigestOf(record); !digest.empty()) {
            file("picture_digest", digest);
            file("picture", pictureInBase64);
        }
    });
    return text + '\n';
}

/// The save without its bulk, which is shared from one record to the next and so can be compared by its pointers.
struct SavedGame::Outline {
    Json tree;
};

SavedGame::SavedGame(GameRecord record) : m_record(std::move(record))
{
    checkBeforeWriting(m_record);
    GameRecord lean = m_record;
    lean.journal.clear();
    dropFields(lean.state.board);
    if (lean.state.board.rival)
        dropFields(*lean.state.board.rival);
    lean.secondDiary.photographs.clear();
    for (auto &photograph : lean.diary.photographs)
        photograph = std::make_shared<const Photograph>(
            Photograph{photograph->month, photograph->battle, photograph->caption, {}});
    m_outline = std::make_shared<const Outline>(
        Outline{treeOf([&](ArchiveWriter &file) { writePlay(file, std::move(lean)); })});
}

std::optional<std::string> SavedGame::changesSince(const SavedGame &earlier) const
{
    const GameRecord &before = earlier.m_record;
    const auto &photographs = m_record.diary.photographs;
    const auto sameJpeg = [](const auto &one, const auto &other) {
        return one == other || one->jpegInBase64 == other->jpegInBase64;
    };
    if (before.state.board.scenario->texts.source != m_record.state.board.scenario->texts.source
        || pictureDigestOf(before) != pictureDigestOf(m_record)
        || before.secondDiary.photographs != m_record.secondDiary.photographs
        || std::ranges::mismatch(before.diary.photographs, photographs, sameJpeg).in1 != before.diary.photographs.end())
        return std::nullopt;

    PatchWriter patch(Json::diff(earlier.m_outline->tree, m_outline->tree));
    for (std::size_t i = before.diary.photographs.size(); i < photographs.size(); ++i)
        patch.put("replace", "/photographs/" + std::to_string(i) + "/jpeg", photographs[i]->jpegInBase64);
    const History<PastBattle> &fought = outerBoard(before.state.board).battles;
    const History<PastBattle> &battles = outerBoard(m_record.state.board).battles;
    for (std::size_t i = 0; i < battles.size(); ++i)
        if (i >= fought.size() || battles[i].field != fought[i].field)
            patch.put("replace", "/state/board/battles/" + std::to_string(i) + "/field", battles[i].field);
    for (const auto &entry :
         std::span(m_record.journal).subspan(patch.keepCommon("/journal", before.journal, m_record.journal)))
        patch.put("add", "/journal/-", entry);
    for (const auto &[path, months] :
         {std::pair<std::string, Chronicle GameRecord::*>{"/chronicle", &GameRecord::chronicle},
          {"/second_chronicle", &GameRecord::secondChronicle}})
        for (const Json &month :
             chronicleFrom(m_record.*months, patch.keepCommon(path, before.*months, m_record.*months)))
            patch.put("add", path + "/-", month);
    return patch.line();
}

GameRecord readSave(std::string_view json, const PictureFinder &findPicture)
{
    Json document = parseSave(json);
    int format = 0;
    ArchiveReader(document, "")("format", format, {1, saveFormat});
    const ArchiveReader file(document, format);
    migrate(document, format);

    GameRecord record;
    file.read(record);
    record.state.board.scenario = readEmbedded(file, "scenario", readScenario);
    std::vector<Chapter> chapters;
    file.since(2, "chapters", chapters);
    record.state.board.scenario = withChapters(record.state.board.scenario, chapters);
    std::optional<Sequel> sequel;
    file.since(2, "sequel", sequel);
    if (sequel) {
        checkSequel(*record.state.board.scenario, *sequel);
        record.state.board.scenario = withSequel(record.state.board.scenario, *sequel);
    }
    if (record.state.board.map().picture && document.contains("picture_digest") && findPicture) {
        SavedPicture saved;
        file("picture_digest", saved.digest);
        file("picture", saved.base64);
        record.state.board.scenario = withPictureFile(*record.state.board.scenario, findPicture(saved));
    }
    record.state.board.rules = readEmbedded(file, "tables", readRules);
    std::optional<Side> general;
    file.unlessEmpty("general", general);
    seatGenerals(record, general);
    std::vector<std::shared_ptr<Board>> months = readChronicle(document["chronicle"], file, record.state.board);
    record.chronicle.assign(months.begin(), months.end());
    std::vector<std::shared_ptr<Board>> secondMonths;
    if (record.state.board.rival) {
        secondMonths = readChronicle(document["second_chronicle"], file, *record.state.board.rival);
        record.secondChronicle.assign(secondMonths.begin(), secondMonths.end());
    }
    const bool isTurned = record.state.board.rival && general == Side::Enemy;
    std::shared_ptr<Position> start;
    if (record.undoTrail.start) {
        record.undoTrail.start = start = std::make_shared<Position>(**record.undoTrail.start);
        start->state.board.scenario = record.state.board.scenario;
        start->state.board.rules = record.state.board.rules;
    }
    if (isTurned)
        swapBoards(record.state.board);
    checkStructure(record);
    if (isTurned)
        swapBoards(record.state.board);
    try {
        if (start) {
            HistoryLength past;
            file("month_start_past", past);
            restoreHistory(start->state.board, past, record.state.board);
        }
        checkUndoTrail(record);
    } catch (const InputError &) {
        // It costs only the undo.
        record.undoTrail = {};
        start.reset();
    }
    Board &board = record.state.board;
    restoreShared(board, record);
    keepKnownScenario(record.state);
    for (const std::shared_ptr<Board> &month : months) {
        restoreShared(*month, record);
        *month = knownOf(*month, record.state);
    }
    if (record.state.battle)
        record.state.battle->index(board.rules);
    std::vector<PastBattle> battles = board.battles.list();
    for (PastBattle &past : battles) {
        if (past.field) {
            auto field = std::make_shared<Battle>(**past.field);
            field->kind = past.encounter ? BattleKind::Encounter : BattleKind::SetPiece;
            field->index(board.rulesOf(past.rulesVersion));
            past.field = std::move(field);
        }
    }
    board.battles = History(std::move(battles));
    if (start) {
        restoreShared(start->state.board, record);
        start->state.knownScenario = record.state.knownScenario;
        if (start->state.battle)
            start->state.battle->index(start->state.board.rules);
        months.emplace_back(start, &start->state.board);
    }
    for (const std::shared_ptr<Board> &month : months)
        month->battles = board.battles.first(month->battles.size());
    if (board.rival)
        restoreSecondGeneral(record, secondMonths);
    if (isTurned)
        swapBoards(board);
    if (format < 3)
        identifyPeople(record);
    return record;
}

std::string stateText(const State &state)
{
    std::string text;
    ArchiveWriter(text).write(state);
    return text;
}

} // namespace scoutmaster
