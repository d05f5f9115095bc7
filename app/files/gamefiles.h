#pragma once

#include "app/files/files.h"
#include "app/files/opensave.h"
#include "app/files/pictures.h"
#include "app/files/postfiles.h"
#include "app/files/streaming.h"
#include "core/base/limits.h"
#include "core/storage/rulesfile.h"
#include "ui/common/background.h"

namespace scoutmaster {

/// The window's game on disk: locked, written in the background at every answer, with earlier generations beside it.
class GameFiles : public GameStore
{
public:
    /// New games go into this folder.
    explicit GameFiles(QString folder) : m_folder(std::move(folder)) {}

    LastGame lastGame(const QString &path) const override;
    void restore(const QString &path, const QString &earlierCopy) const override;
    Game open(const QString &path) override;
    std::shared_ptr<const Scenario> scenario(const QString &nameOrPath) const override;
    std::shared_ptr<const Scenario> draft(const QString &path) const override { return readDraftFile(path); }
    void saveDraft(const QString &path, const Scenario &scenario) const override { writeDraftFile(path, scenario); }
    ImportedPicture picture(const QString &path) const override { return readPictureFile(path); }
    std::vector<Worksheet> worksheets(const QString &path, const QString &encoding) const override
    {
        return readWorksheets(path, encoding);
    }
    std::string text(const QString &path) const override { return readText(path, limits::unpackedBytes); }
    std::shared_ptr<const Rules> tables(const QString &path) const override
    {
        return readRulesFile(path, standardRules());
    }
    void write(const QString &path, const QByteArray &bytes) const override { writeFile(path, bytes); }
    void stream(const QString &path, const FileFiller &fill) const override { streamFile(path, fill); }
    bool holdsOrders(const QString &path) const override { return isOrdersFile(path); }
    WrittenOrders orders(const QString &path) const override { return readOrdersFile(path); }
    void sendOrders(const QString &path, const WrittenOrders &orders) const override;
    QString sendDispatch(const QString &folder, const GameRecord &dispatch) const override
    {
        return writeDispatch(folder, dispatch);
    }
    KeptPost keptPost(const std::string &game) const override;
    void begin(const GameRecord &record) override;
    void saveAs(const QString &path, const GameRecord &record) override;
    void autosave(const GameRecord &record) override;
    bool flush() const override;
    void release() override;
    QString path() const override { return m_path; }

private:
    QString folderOfPost(const std::string &game) const;
    /// The path of its copy.
    QString keepDispatch(const QString &path) const;
    void noticeMissingPicture(const Scenario &scenario) const;
    /// nullptr if it is the file already held.
    std::unique_ptr<OpenSave> lockOther(const QString &path) const;
    void adopt(std::unique_ptr<OpenSave> save);

    QString m_folder;
    QString m_path;
    std::unique_ptr<OpenSave> m_save; ///< It belongs to m_writing while that runs.
    bool m_safe = true;
    mutable Background m_writing;
};

} // namespace scoutmaster
