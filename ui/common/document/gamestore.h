#pragma once

#include "core/session/game.h"
#include "core/storage/imports/workbook.h"
#include "core/storage/rosterfile.h"

#include <QObject>
#include <functional>
#include <stdexcept>

class QIODevice;

namespace scoutmaster {

struct KeptPost;
struct WrittenOrders;

/// A file could not be used. The message names it and the cause.
class FileError : public std::runtime_error
{
public:
    explicit FileError(const QString &message, bool ofNewerVersion = false)
        : std::runtime_error(message.toStdString()),
          m_newer(ofNewerVersion)
    {
    }
    /// Then it is not damaged, and no earlier copy should take its place.
    bool isOfNewerVersion() const { return m_newer; }

private:
    bool m_newer;
};

using FileFiller = std::function<void(QIODevice &)>;

struct ImportedPicture {
    std::shared_ptr<const PictureFile> file;
    QString notice; ///< Empty unless it was reduced.
};

/// A save as the start page finds it.
struct LastGame {
    Game game;
    bool interrupted = false; ///< The Scoutmaster that had it open was never closed.
    QString earlierCopy{};    ///< Where `game` was found, if the save itself does not open.
};

/// Where the window keeps its game. Every game has a file, which is written at every answer.
/// Whatever throws FileError leaves the present game and its file as they were.
class GameStore : public QObject
{
    Q_OBJECT
public:
    /// Reads a save without taking it up. For a damaged one it gives the newest earlier copy that opens.
    virtual LastGame lastGame(const QString &path) const = 0;
    /// Puts an earlier copy in the place of a damaged save, which is kept beside it.
    virtual void restore(const QString &path, const QString &earlierCopy) const = 0;
    /// A dispatch is left as it came: the game is a copy of it, which is kept with any orders that answer it.
    virtual Game open(const QString &path) = 0;
    virtual std::shared_ptr<const Scenario> scenario(const QString &nameOrPath) const = 0;
    /// A scenario file that may be unfinished.
    virtual std::shared_ptr<const Scenario> draft(const QString &path) const = 0;
    /// With its picture in a file beside it.
    virtual void saveDraft(const QString &path, const Scenario &scenario) const = 0;
    /// A scan or a photograph of a map, reduced if it is very large.
    virtual ImportedPicture picture(const QString &path) const = 0;
    /// The sheets of a workbook, or a text file as one without a name. An empty encoding means Unicode.
    virtual std::vector<Worksheet> worksheets(const QString &path, const QString &encoding) const = 0;
    /// A period, a profile or a Tiled map.
    virtual std::string text(const QString &path) const = 0;
    /// A table file, laid over the standard tables.
    virtual std::shared_ptr<const Rules> tables(const QString &path) const = 0;
    /// Any file but a save. A failure leaves the earlier file as it was.
    virtual void write(const QString &path, const QByteArray &bytes) const = 0;
    /// Likewise, for one that is written a piece at a time.
    virtual void stream(const QString &path, const FileFiller &fill) const = 0;
    virtual bool holdsOrders(const QString &path) const = 0;
    virtual WrittenOrders orders(const QString &path) const = 0;
    virtual void sendOrders(const QString &path, const WrittenOrders &orders) const = 0;
    /// It gives the file's path.
    virtual QString sendDispatch(const QString &folder, const GameRecord &dispatch) const = 0;
    /// The dispatches of this game that were opened here, and the orders that were saved. It never throws.
    virtual KeptPost keptPost(const std::string &game) const = 0;
    /// Finds a new game a file of its own.
    virtual void begin(const GameRecord &record) = 0;
    virtual void saveAs(const QString &path, const GameRecord &record) = 0;
    /// Returns at once, and reports through saved().
    virtual void autosave(const GameRecord &record) = 0;
    /// Waits for the last autosave, and says whether it worked.
    virtual bool flush() const = 0;
    /// Finishes with the game, so that another Scoutmaster may have it.
    virtual void release() = 0;
    virtual QString path() const = 0;

signals:
    /// The failure is empty if all went well.
    void saved(const QString &failure);
    /// Something that the player should know, though the game goes on: its picture is missing, say.
    void notice(const QString &text) const;
};

} // namespace scoutmaster
