#include "core/storage/savefile.h"

#include "core/storage/migrations.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefields.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "core/storage/structure.h"

namespace scoutmaster {
namespace {

constexpr std::string_view programName = "scoutmaster";

InputError notASave()
{
    return InputError(Phrase("This is not a Scoutmaster save."));
}

Json parseJson(std::string_view text)
{
    if (text.size() > limits::saveBytes)
        throw InputError(Phrase("The file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(limits::saveBytes >> 20)}});
    // The library's own depth callback takes time that grows with the square of a list, so the brackets are counted
    // here.
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '\\')
            ++i;
        else if (letter == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
        if (depth > limits::nesting)
            throw notASave();
    }
    try {
        return Json::parse(text);
    } catch (const Json::exception &) {
        if (text.substr(0, 200).find(programName) == std::string_view::npos)
            throw notASave();
        throw InputError(Phrase("The save is damaged: it is cut short or is no longer valid JSON."));
    }
}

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
    for (Host &host : board.hosts)
        host.listedSize = board.scenario->hosts[host.id.index()].size;
    for (const FormerRules &former : std::span(record.formerRules).first(board.edition))
        board.earlierRules.push_back(former.rules);
    if (board.edition < countOf(record.formerRules))
        board.rules = record.formerRules[board.edition].rules;
}

void writeSave(ArchiveWriter file, const GameRecord &record, std::string_view pictureInBase64)
{
    try {
        checkState(record.state);
    } catch (const InputError &error) {
        throw unsavable(error.message().find("key")->text);
    }
    const Board &board = record.state.board;
    file.writeObject([&] {
        // First, so that a file cut short can still be recognised.
        file("$program", programName);
        file("format", saveFormat);
        file("scenario", board.scenario->source);
        file("chapters", board.scenario->chapters);
        file("sequel", board.scenario->sequel);
        file("tables", rulesText(*board.rules));
        fields(file, const_cast<GameRecord &>(record));
        if (const auto &picture = board.map().picture; picture && picture->file) {
            file("picture_digest", picture->file->digest);
            file("picture", pictureInBase64);
        }
    });
}

} // namespace

std::string saveText(const GameRecord &record, std::string_view pictureInBase64)
{
    std::string text;
    writeSave(ArchiveWriter(text), record, pictureInBase64);
    text += '\n';
    return text;
}

std::string_view SaveWriter::text(const GameRecord &record)
{
    std::erase_if(m_kept, [](const auto &kept) { return kept.first.use_count() == 1; });
    m_text.clear();
    writeSave(ArchiveWriter(m_text, &m_kept), record, {});
    return m_text += '\n';
}

GameRecord readSave(std::string_view json, const PictureFinder &findPicture)
{
    Json document = parseJson(json);
    if (!document.contains("$program") || document["$program"] != programName)
        throw notASave();
    const ArchiveReader file(document, "");
    int format = 0;
    file("format", format, {1, limits::number});
    if (format > saveFormat)
        throw NewerFormat(format, saveFormat);

    migrate(document, format);

    GameRecord record;
    file.read(record);
    record.state.board.scenario = readEmbedded(file, "scenario", readScenario);
    std::vector<Chapter> chapters;
    file.orDefault("chapters", chapters);
    record.state.board.scenario = withChapters(record.state.board.scenario, chapters);
    std::optional<Sequel> sequel;
    file.orDefault("sequel", sequel);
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
    std::vector<std::shared_ptr<Board>> months;
    for (std::shared_ptr<const Board> &month : record.chronicle) {
        auto board = months.emplace_back(std::make_shared<Board>(*month));
        board->scenario = record.state.board.scenario;
        board->rules = record.state.board.rules;
        month = std::move(board);
    }
    std::shared_ptr<MonthStart> start;
    if (record.wayBack.start) {
        record.wayBack.start = start = std::make_shared<MonthStart>(**record.wayBack.start);
        start->state.board.scenario = record.state.board.scenario;
        start->state.board.rules = record.state.board.rules;
    }
    checkStructure(record);
    try {
        checkWayBack(record);
    } catch (const InputError &) {
        // It costs only the undo.
        record.wayBack = {};
        start.reset();
    }
    Board &board = record.state.board;
    restoreShared(board, record);
    keepKnownScenario(record.state);
    for (const std::shared_ptr<Board> &month : months) {
        restoreShared(*month, record);
        *month = knownOf(std::move(*month), record.state);
    }
    if (record.state.battle)
        record.state.battle->index(board.rules);
    for (PastBattle &past : board.battles) {
        if (past.field) {
            auto field = std::make_shared<Battle>(**past.field);
            field->kind = past.encounter ? BattleKind::Encounter : BattleKind::SetPiece;
            field->index(board.rulesOf(past.edition));
            past.field = std::move(field);
        }
    }
    if (start) {
        restoreShared(start->state.board, record);
        start->state.knownScenario = record.state.knownScenario;
        if (start->state.battle)
            start->state.battle->index(start->state.board.rules);
        months.emplace_back(start, &start->state.board);
    }
    // Each month's board shares the fields of the battles fought by then.
    for (const std::shared_ptr<Board> &month : months)
        for (std::size_t i = 0; i < month->battles.size(); ++i)
            month->battles[i].field = i < board.battles.size() ? board.battles[i].field : std::nullopt;
    return record;
}

std::string stateText(const State &state)
{
    std::string text;
    ArchiveWriter(text).write(state);
    return text;
}

} // namespace scoutmaster
