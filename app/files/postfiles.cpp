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

bool isDispatchFile(const QString &path)
{
    return QFileInfo(path).suffix() == dispatchEnding || isGzip(firstBytesOf(path));
}

bool isOrdersFile(const QString &path)
{
    return QFileInfo(path).suffix() == ordersEnding || looksLikeOrders(firstBytesOf(path));
}

WrittenOrders readOrdersFile(const QString &path)
{
    if (isDispatchFile(path))
        throw FileError(
            Text::tr("%1 is a dispatch, or some other packed file. Only orders can be received.").arg(path));
    return naming(path, [&] { return readOrders(readText(path, mostOrdersBytes)); });
}

void writeOrdersFile(const QString &path, const WrittenOrders &orders)
{
    writeFile(path, QByteArray::fromStdString(naming(path, [&] { return ordersText(orders); })));
}

void addKeptFile(KeptPost &kept, const QString &path, const std::string &game)
{
    const auto requireSameGame = [&](bool isSame) {
        if (!isSame)
            throw FileError(
                Text::tr("%1 is neither a dispatch nor orders of the game that is being checked.").arg(path));
    };
    if (isOrdersFile(path)) {
        const WrittenOrders orders = readOrdersFile(path);
        naming(path, [&] { checkHash(orders, programsSealer()); });
        requireSameGame(orders.game == game);
        kept.orders.push_back(orders);
        return;
    }
    const Game dispatch = readGame(path);
    requireSameGame(dispatch.isDispatch() && dispatch.post()->game == game);
    if (wantsOrders(dispatch))
        kept.dispatches.push_back(dispatch.record());
}

} // namespace scoutmaster
