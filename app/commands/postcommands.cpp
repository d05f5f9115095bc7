// The commands of a game by post.
#include "app/commands/request.h"
#include "app/files/postfiles.h"
#include "core/opponent/standingorders.h"
#include "core/storage/periodfile.h"
#include "ui/common/text/language.h"
#include "ui/post/posting.h"

#include <QFileInfo>
#include <QJsonArray>

namespace scoutmaster {
namespace {

/// A game by post, locked for as long as a command works on it.
class KeptGame
{
public:
    explicit KeptGame(const QString &path) : m_path(path), m_lock(lockSave(path)), m_read(gameAt(path)) {}

    /// All at once, so that a crash leaves the game either as it was or as it should be.
    void save() const
    {
        if (keeper.game().post() == m_read.post())
            return;
        keepGeneration(m_path);
        writeGame(m_path, keeper.game().record());
    }

private:
    static Game gameAt(const QString &path)
    {
        Game game = readGame(path);
        if (game.isDispatch())
            throw UsageError(Text::tr("%1 is a dispatch. This command needs the keeper's save.").arg(path));
        if (!game.post())
            throw UsageError(
                Text::tr("%1 is not a game by post. To begin one, give new the option --enemy post.").arg(path));
        speakOf(periodOf(*game.view().board.scenario));
        return game;
    }

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    Game m_read;

public:
    Keeper keeper = keeperOf(m_read);
};

/// Every refusal is told, and then none of the files is taken.
void receiveAll(Keeper &keeper, const QStringList &paths, bool replaces, QStringList &lines)
{
    QStringList refusals;
    for (const QString &path : paths) {
        try {
            const WrittenOrders orders = readOrdersFile(path);
            keeper.receive(orders, replaces);
            lines << Text::tr("Received the orders of %1.").arg(qs(keeper.book()[orders.from].name));
        } catch (const RefusedOrders &refusal) {
            refusals << errorIn(path, refusal).what();
            if (refusal.fault() == OrdersFault::SecondSet)
                refusals.back() += ' ' + Text::tr("--replace takes them in place of the first.");
        } catch (const FileError &error) {
            refusals << error.what();
        }
    }
    if (!refusals.isEmpty())
        throw FileError(refusals.join('\n') + ' ' + Text::tr("Nothing was received."));
}

} // namespace

Game withPlayersNamed(const Game &game, const Request &request)
{
    const PerSide<QString> options{"own-players", "enemy-players"};
    for (const Side side : bothSides)
        if (request.has(options[side]) && (!game.post() || game.post()->people[side].empty()))
            throw UsageError(Text::tr("--%1 is for a side that people play, in a game by post.").arg(options[side]));
    if (!game.post())
        return game;
    Keeper keeper = keeperOf(game);
    for (const Side side : bothSides) {
        if (!request.has(options[side]))
            continue;
        const std::string typed = request.text(options[side]).toStdString();
        const std::vector<std::string_view> names = split(typed, ',');
        keeper.deal(side, keeper.dealtAmong(side, {names.begin(), names.end()}));
    }
    return keeper.game();
}

Reply withPostsState(Reply reply, const Game &game)
{
    if (!game.post())
        return reply;
    const PostBook &book = *game.post();
    if (game.isDispatch()) {
        reply.lines << Text::tr("This is a dispatch for %1.").arg(qs(book[book.envelope->to].name));
        reply.json["side"] = qs(nameOf(game.viewer()));

        return reply;
    }
    const std::vector<Addressee> awaited = Keeper(game, programsSealer()).awaited();
    QJsonArray sides;
    QJsonArray players;
    for (const Addressee person : awaited) {
        if (!sides.contains(qs(nameOf(person.side))))
            sides << qs(nameOf(person.side));
        players << qs(book[person].name);
    }
    if (!awaited.empty())
        reply.lines << Text::tr("Still awaited: %1.").arg(namesOf(book, awaited));
    reply.json["awaited"] = sides;
    reply.json["awaited_players"] = players;
    return reply;
}

Reply withProof(Reply reply, const Game &game, const QStringList &paths)
{
    if (!holdsWholeRecord(game.record())) {
        if (paths.size() > 1)
            throw UsageError(Text::tr("Only the last dispatch of a game by post is checked against other files."));
        return reply;
    }
    KeptPost kept;
    for (const QString &path : paths.mid(1))
        addKeptFile(kept, path, game.post()->game);
    const Audit audit = auditOf(game.record(), kept, programsSealer());
    const QString finding = auditText(audit, kept, *game.view().board.scenario);
    if (audit.flaw)
        throw FileError(Text::tr("%1: %2").arg(paths.front(), finding));
    reply.lines << finding;
    reply.json["proved"] = true;
    return reply;
}

Reply dispatchCommand(const Request &request)
{
    const QString folder = request.text("output");
    KeptGame game(request.arguments().front());
    Keeper &keeper = game.keeper;
    Reply reply;
    if (keeper.isBetweenMonths() && !keeper.hasSent() && keeper.ownSeat())
        reply.lines
            << Text::tr("Your own orders for %1 are sealed as they stand. Where they are silent, your staff will act.")
                   .arg(monthOfOrders(keeper.game().view().board));
    keeper.send();
    // First, so that no dispatch is ever abroad that the save does not know of.
    game.save();
    QJsonArray written;
    for (const Addressee person : keeper.byPost()) {
        const QString path = writeDispatch(folder, keeper.dispatchFor(person));
        const QString name = qs(keeper.book()[person].name);
        reply.lines << Text::tr("Wrote %1, for %2.").arg(path, name);
        written << QJsonObject{{"side", qs(nameOf(person.side))}, {"player", name}, {"file", path}};
    }
    reply.json = {{"dispatches", written}};
    return reply;
}

Reply ordersCommand(const Request &request)
{
    const QString path = request.text("output");
    const QString source = request.arguments().front();
    Game dispatch = readGame(source);
    if (!dispatch.isDispatch())
        throw UsageError(Text::tr("%1 is not a dispatch.").arg(source));
    if (!wantsOrders(dispatch))
        throw UsageError(Text::tr("%1 asks for no orders: the campaign is over, or a battle waits.").arg(source));
    if (QFileInfo(path).size() > 0 && !isOrdersFile(path))
        throw UsageError(Text::tr("%1 exists already, and is not a file of orders. Give another name.").arg(path));
    const Board &board = dispatch.view().board;
    GeneralsOrders orders = staffsDraft(board, dispatch.orders());
    if (request.has("letter"))
        orders.letter = request.text("letter").toStdString();
    checkOrders(board, orders);
    dispatch.setOrders(std::move(orders));
    writeOrdersFile(path, answerToDispatch(dispatch, unguessableHash(), programsSealer()));
    return {{Text::tr("Wrote %1: the staff's orders for %2.").arg(path, monthOfOrders(board))}, {{"file", path}}};
}

Reply receiveCommand(const Request &request)
{
    const QString path = request.arguments().front();
    const bool waitsNoLonger = request.has("without-the-rest");
    const QString standIn = request.has("stand-in") ? qs(keyword(request.text("stand-in").toStdString())) : "plain";
    if (standIn != "plain" && standIn != "cunning")
        throw UsageError(Text::tr("--%1 must be one of: %2.").arg("stand-in", "plain, cunning"));
    KeptGame game(path);
    Keeper &keeper = game.keeper;
    Reply reply;
    receiveAll(keeper, request.arguments().mid(1), request.has("replace"), reply.lines);
    const bool plays = keeper.isBetweenMonths() && (waitsNoLonger || (keeper.hasSent() && keeper.awaited().empty()));
    if (plays) {
        reply.lines << Text::tr("%1 has been played.").arg(monthOfOrders(keeper.game().view().board));
        keeper.playMonth(standIn == "cunning");
    }
    while (keeper.battleWaits() && (plays || waitsNoLonger))
        keeper.leaveBattleToOfficers();
    game.save();

    const Board &board = keeper.game().view().board;
    if (keeper.battleWaits())
        reply.lines << Text::tr("A battle waits for the table. Enter its result in the window, or leave it to the "
                                "officers with --without-the-rest.");
    else if (board.ending)
        reply.lines << Text::tr("The campaign is over. The last dispatches hold its whole record.");
    else if (!keeper.hasSent())
        reply.lines << Text::tr("The dispatches for %1 are still to be written.").arg(monthOfOrders(board));
    reply.json = {{"months_played", board.monthsPlayed}, {"finished", board.ending.has_value()}};
    return withPostsState(std::move(reply), keeper.game());
}

} // namespace scoutmaster
