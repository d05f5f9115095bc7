#include "ui/post/posting.h"

#include "ui/common/text/wording.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace scoutmaster {
namespace {

QString partOfFileName(const std::string &text, qsizetype most)
{
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    return qs(text).left(most).toLower().split(unsafe, Qt::SkipEmptyParts).join('-');
}

} // namespace

const Sealer &programsSealer()
{
    static const Sealer sealer{
        [](std::string_view text) {
            const QByteArrayView bytes(text);
            return QCryptographicHash::hash(bytes, QCryptographicHash::Sha3_256).toHex().toStdString();
        },
        SCOUTMASTER_VERSION};
    return sealer;
}

std::string unguessableHash()
{
    std::array<quint32, 8> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), std::ssize(bits));
    return QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits).toHex().toStdString();
}

Keeper keeperOf(const Game &game)
{
    Keeper keeper(game, programsSealer());
    keeper.open(unguessableHash());
    return keeper;
}

QString postFileName(const GameRecord &dispatch, const QString &ending)
{
    const Board &board = dispatch.state.board;
    const PostBook &book = *dispatch.post;
    const Addressee to = book.envelope->to;
    QStringList parts{partOfFileName(board.scenario->name, 30),
                      qs(book.game).left(4),
                      board.ending ? "end" : QString::number(board.monthsPlayed + 1).rightJustified(2, '0'),
                      dispatch.state.engagement ? "battle" : "",
                      (to.side == Side::Own ? 'a' : 'b') + QString::number(to.player + 1),
                      partOfFileName(book[to].name, 20)};
    parts.removeAll(QString());
    return parts.join('-') + '.' + ending;
}

QString monthOfOrders(const Board &board)
{
    return monthName(*board.scenario, board.monthsPlayed);
}

QString ordersTitle(const Board &board)
{
    return Text::tr("Orders for %1").arg(monthOfOrders(board));
}

QString namesOf(const PostBook &book, const std::vector<Addressee> &people)
{
    QStringList names;
    for (const Addressee person : people)
        names << qs(book[person].name);
    return QLocale().createSeparatedList(names);
}

QString auditText(const Audit &audit, const KeptPost &kept, const Scenario &scenario)
{
    if (audit.flaw && !audit.otherVersion.empty())
        return Text::tr(
                   "Another version of Scoutmaster made this record, and this one plays %1 differently. Version %2 "
                   "can say whether it is true.")
            .arg(monthName(scenario, audit.month), qs(audit.otherVersion).simplified().left(20));
    if (audit.flaw)
        return Text::tr("The record is false in %1: %2.").arg(monthName(scenario, audit.month), term(*audit.flaw));
    const QString proof =
        Text::tr("The record is true: played again from its seed and orders, it gives the same campaign.");
    return kept.dispatches.empty() && kept.orders.empty()
               ? proof
               : proof + ' '
                     + Text::tr("It agrees with what you kept (dispatches: %1, orders: %2).")
                           .arg(countOf(kept.dispatches))
                           .arg(countOf(kept.orders));
}

} // namespace scoutmaster
