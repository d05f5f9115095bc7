#include "app/files/gamefiles.h"

#include "core/base/limits.h"
#include "ui/common/text/wording.h"
#include "ui/post/posting.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

namespace scoutmaster {

LastGame GameFiles::lastGame(const QString &path) const
{
    const bool interrupted = wasAbandoned(path);
    try {
        return {readGame(path), interrupted};
    } catch (const FileError &error) {
        if (error.isOfNewerVersion())
            throw;
        for (const QString &copy : generationsOf(path)) {
            try {
                return {readGame(copy), interrupted, copy};
            } catch (const FileError &) {
                continue;
            }
        }
        throw;
    }
}

void GameFiles::restore(const QString &path, const QString &earlierCopy) const
{
    m_writing.finish();
    const auto lock = lockOther(path);
    const Game game = readGame(earlierCopy);
    writeFile(path + ".damaged", readBytes(path, limits::saveBytes));
    writeGame(path, game.record());
}

std::shared_ptr<const Scenario> GameFiles::scenario(const QString &nameOrPath) const
{
    auto found = findScenario(nameOrPath);
    noticeMissingPicture(*found);
    return found;
}

QString GameFiles::folderOfPost(const std::string &game) const
{
    // Reading a file has made sure that this is a hash, and so a plain name.
    return m_folder + "/post/" + qs(game).left(16);
}

QString GameFiles::keepDispatch(const QString &path) const
{
    const Game dispatch = readGame(path);
    if (!dispatch.isDispatch())
        throw FileError(Text::tr("%1 is not a dispatch.").arg(path));
    // By its contents too, so that the same one finds its draft again, and another never does.
    const QString contents = qs(programsSealer().hash(readBytes(path, limits::saveBytes).toStdString())).left(4);
    const QDir folder(folderOfPost(dispatch.post()->game));
    const QString copy = folder.filePath(postFileName(dispatch.record(), contents + ".scoutmaster"));
    if (!QFile::exists(copy) && folder.mkpath("."))
        writeGame(copy, dispatch.record());
    return copy;
}

void GameFiles::sendOrders(const QString &path, const WrittenOrders &orders) const
{
    const QDir folder(folderOfPost(orders.game));
    folder.mkpath(".");
    writeOrdersFile(folder.filePath(qs(orders.hash).left(16) + '.' + ordersEnding), orders);
    writeOrdersFile(path, orders);
}

KeptPost GameFiles::keptPost(const std::string &game) const
{
    KeptPost kept;
    for (const QFileInfo &file :
         QDir(folderOfPost(game)).entryInfoList({"*.scoutmaster", QString("*.") + ordersEnding})) {
        try {
            addKeptFile(kept, file.filePath(), game);
        } catch (const FileError &) {
            // The finding says how many were compared.
            continue;
        }
    }
    return kept;
}

Game GameFiles::open(const QString &given)
{
    m_writing.finish();
    const QString path = isDispatchFile(given) ? keepDispatch(given) : given;
    auto other = lockOther(path);
    try {
        Game game = readGame(path);
        adopt(std::move(other));
        m_writing.start([this, record = game.record()](const Background::Job &) {
            m_save->takeUp(record);
            return nullptr;
        });
        noticeMissingPicture(*game.view().board.scenario);
        return game;
    } catch (const FileError &error) {
        const QStringList copies = generationsOf(path);
        if (copies.isEmpty() || error.isOfNewerVersion())
            throw;
        throw FileError(Text::tr("%1\n\nAn earlier copy of the game is kept as %2.").arg(error.what(), copies.front()));
    }
}

void GameFiles::begin(const GameRecord &record)
{
    static const QRegularExpression unsafe("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption);
    m_writing.finish();
    QDir().mkpath(m_folder);
    const QString stem = m_folder + '/' + qs(record.state.board.scenario->name).left(40).toLower().replace(unsafe, "-")
                         + '-' + QDate::currentDate().toString(Qt::ISODate);
    QString path = stem + ".scoutmaster";
    for (int copy = 2; QFile::exists(path) || QFile::exists(path + ".lock"); ++copy)
        path = stem + '-' + QString::number(copy) + ".scoutmaster";
    adopt(std::make_unique<OpenSave>(path));
    autosave(record);
}

void GameFiles::saveAs(const QString &path, const GameRecord &record)
{
    m_writing.finish();
    auto other = lockOther(path);
    if (other)
        other->replaceWith(record);
    else
        m_save->write(record);
    adopt(std::move(other));
}

void GameFiles::autosave(const GameRecord &record)
{
    // One write at a time, so that the file is never more than one answer behind.
    m_writing.finish();
    m_writing.start([this, record](const Background::Job &) {
        QString failure;
        try {
            m_save->write(record);
        } catch (const FileError &error) {
            failure = error.what();
        }
        emit saved(failure);
        return [this, failure] { m_safe = failure.isEmpty(); };
    });
}

void GameFiles::release()
{
    m_writing.finish();
    m_save.reset();
}

bool GameFiles::flush() const
{
    m_writing.finish();
    return m_safe;
}

void GameFiles::noticeMissingPicture(const Scenario &scenario) const
{
    if (const QString text = missingPictureNotice(scenario); !text.isEmpty())
        emit notice(text);
}

std::unique_ptr<OpenSave> GameFiles::lockOther(const QString &path) const
{
    const bool isOurs = m_save && QFileInfo(path) == QFileInfo(m_path) && (QFile::exists(path) || path == m_path);
    return isOurs ? nullptr : std::make_unique<OpenSave>(path);
}

void GameFiles::adopt(std::unique_ptr<OpenSave> save)
{
    if (save)
        m_save = std::move(save);
    m_path = m_save->path();
    m_safe = true;
}

} // namespace scoutmaster
