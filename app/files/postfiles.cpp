#include "app/files/postfiles.h"

#include "app/files/files.h"
#include "core/storage/imports/gzip.h"
#include "core/storage/ordersfile.h"
#include "ui/common/text/wording.h"
#include "ui/post/posting.h"

#include <QDir>

namespace scoutmaster {
namespace {

/// Without the zeros that UTF-16 would put between its letters.
std::string firstBytesOf(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? file.read(200).replace('\0', QByteArrayView()).toStdString()
               : std::string();
}

} // namespace

QString writeDispatch(const QString &folder, const GameRecord &dispatch)
{
    const QString path = QDir(folder).filePath(postFileName(dispatch, dispatchEnding));
    const std::string text = gameText(path, dispatch);
    if (text.size() > mostDispatchBytes)
        throw FileError(Text::tr("%1 is larger than the limit of %2 MB.").arg(path).arg(mostDispatchBytes >> 20));
    QDir().mkpath(folder);
    writeFile(path, QByteArray::fromStdString(gzipped(text)));
    return path;
}

bool isOrdersFile(const QString &path)
{
    return QFileInfo(path).suffix() == ordersEnding || looksLikeOrders(firstBytesOf(path));
}

WrittenOrders readOrdersFile(const QString &path)
{
    if (isGzip(firstBytesOf(path)))
        throw FileError(
            Text::tr("%1 is a dispatch, or some other packed file. Only orders can be received.").arg(path));
    return naming(path, [&] { return readOrders(readText(path, mostOrdersBytes)); });
}

void writeOrdersFile(const QString &path, const WrittenOrders &orders)
{
    writeFile(path, QByteArray::fromStdString(naming(path, [&] { return ordersText(orders); })));
}

KeptPost readKeptPost(const QStringList &paths, const std::string &game)
{
    KeptPost kept;
    for (const QString &path : paths) {
        std::string itsGame;
        if (isOrdersFile(path)) {
            const WrittenOrders &orders = kept.orders.emplace_back(readOrdersFile(path));
            naming(path, [&] { checkHash(orders, programsSealer()); });
            itsGame = orders.game;
        } else if (const Game dispatch = readGame(path); dispatch.isDispatch()) {
            itsGame = dispatch.post()->game;
            if (wantsOrders(dispatch))
                kept.dispatches.push_back(dispatch.record());
        }
        if (itsGame != game)
            throw FileError(
                Text::tr("%1 is neither a dispatch nor orders of the game that is being checked.").arg(path));
    }
    return kept;
}

} // namespace scoutmaster
