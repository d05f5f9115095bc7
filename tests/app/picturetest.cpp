#include "app/files/gamefiles.h"
#include "core/storage/rulesfile.h"
#include "tests/support/platform.h"
#include "tests/support/support.h"
#include "ui/views/map/picturepainter.h"

#include <QDir>
#include <QImageReader>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

class Pictures : public testing::Test
{
protected:
    /// Red on its left and blue on its right, as it is stored.
    QString picture(const QString &name, QSize size)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
        EXPECT_TRUE(image.save(folder.filePath(name)));
        return folder.filePath(name);
    }
    Game gameOverAPicture()
    {
        Scenario scenario = *testScenario("road");
        scenario.map.picture = {"scan.png", {0, 0}, {9, 0}, {0, 6}, files.picture(picture("scan.png", {90, 60})).file};
        files.saveDraft(folder.filePath("mine.toml"), scenario);
        return {files.scenario(folder.filePath("mine.toml")), standardRules(), 1};
    }
    static QDir shelf()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/scoutmaster/pictures";
    }
    static bool hasPicture(const Game &game) { return game.view().board.map().picture->isAtHand(); }

    QTemporaryDir folder;
    GameFiles files{folder.path()};
};

TEST_F(Pictures, OpenInEachFormatAndAreReducedWithANoticeOnlyIfHuge)
{
    for (const QString format : pictureFormats()) {
        const ImportedPicture small = files.picture(picture("small." + format, {300, 200}));
        EXPECT_EQ(Backdrop::of(small.file)->size(), QSize(300, 200));
        EXPECT_TRUE(small.notice.isEmpty());
        const ImportedPicture wide = files.picture(picture("wide." + format, {10'000, 40}));
        EXPECT_EQ(Backdrop::of(wide.file)->size(), QSize(5000, 20));
        EXPECT_TRUE(wide.notice.contains("reduced"));
    }
}

TEST_F(Pictures, OfSixteenBitsAreStillDrawnAtTheNextSitting)
{
    constexpr int qtsOwnLimit = 128;
    const QSize a3(4961, 3508);
    QImage scan(a3, QImage::Format_RGBX64);
    scan.fill(Qt::red);
    ASSERT_GT(scan.sizeInBytes(), qtsOwnLimit << 20);
    ASSERT_TRUE(scan.save(folder.filePath("scan.png")));
    const ImportedPicture imported = files.picture(folder.filePath("scan.png"));

    QImageReader::setAllocationLimit(qtsOwnLimit);
    const auto backdrop = Backdrop::of(imported.file);
    ASSERT_TRUE(backdrop);
    EXPECT_EQ(backdrop->size(), a3);
}

TEST_F(Pictures, FromAPhoneComeInTheRightWayUp)
{
    // The tag that a phone held upright leaves: orientation 6.
    const QByteArray exif =
        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
    for (const int width : {300, 6000}) {
        QFile photo(picture("photo.jpg", {width, 60}));
        ASSERT_TRUE(photo.open(QIODevice::ReadOnly));
        files.write(folder.filePath("phone.jpg"), photo.readAll().insert(2, exif));
        const auto backdrop = Backdrop::of(files.picture(folder.filePath("phone.jpg")).file);
        EXPECT_GT(backdrop->size().height(), backdrop->size().width());
        QImage shown(20, 20, QImage::Format_RGB32);
        QPainter painter(&shown);
        backdrop->paint(painter, {{}, {0, 0}, {20, 0}, {0, 20}, {}}, {1, {}});
        EXPECT_GT(shown.pixelColor(15, 3).red(), 200);
        EXPECT_GT(shown.pixelColor(5, 17).blue(), 200);
    }
}

TEST_F(Pictures, ThatAreNoneOrTooLargeAreRefusedByName)
{
    const auto refusal = [&](const QByteArray &bytes) -> std::string {
        files.write(folder.filePath("map.jpg"), bytes);
        try {
            files.picture(folder.filePath("map.jpg"));
        } catch (const FileError &error) {
            return error.what();
        }
        return {};
    };
    EXPECT_THAT(refusal("%PDF-1.4"), testing::HasSubstr("map.jpg is not a picture"));
    EXPECT_THAT(refusal(QByteArray::fromHex("00000018") + "ftypheic" + QByteArray(40, 0)),
                testing::HasSubstr("a picture in HEI"));
    if (onWindows()) {
        EXPECT_THAT(refusal("II*" + QByteArray(40, 0)), testing::HasSubstr("a picture in TIFF"));
        EXPECT_THAT(refusal("RIFF....WEBPVP8 " + QByteArray(40, 0)), testing::HasSubstr("a picture in WEBP"));
    }
    QFile file(picture("small.jpg", {16, 16}));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    QByteArray bytes = file.readAll();
    // The frame header gives the height and the width.
    bytes.replace(bytes.indexOf("\xff\xc0") + 5, 4, QByteArray::fromHex("7000 7000"));
    EXPECT_THAT(refusal(bytes), testing::HasSubstr("limit of 150 million pixels"));
}

TEST_F(Pictures, AreInEveryCopyOfASaveThatIsOpen)
{
    Game game = gameOverAPicture();
    files.begin(game.record());
    playUntil(game, playerFor(Policy::Passive, 0), [&] {
        files.autosave(game.record());
        return game.view().board.month == 2;
    });
    ASSERT_TRUE(files.flush());
    for (const QString &path : generationsOf(files.path()) + QStringList{files.path()})
        EXPECT_EQ(readGame(path).view().board.map().picture->file->bytes, game.view().board.map().picture->file->bytes);
}

TEST_F(Pictures, ThatAnEarlierReleaseKeptApartGoIntoTheSaveWhenItIsOpened)
{
    const Game game = gameOverAPicture();
    const PictureFile &picture = *game.view().board.map().picture->file;
    const QString save = folder.filePath("autosave");
    replaceSave(save, saveText(game.record()));
    QSignalSpy notices(&files, &GameStore::notice);
    EXPECT_FALSE(hasPicture(files.open(save)));
    ASSERT_EQ(notices.size(), 1);
    EXPECT_TRUE(notices[0][0].toString().contains("is missing"));

    shelf().mkpath(".");
    writeFile(shelf().filePath(QString::fromStdString(picture.digest)), QByteArray::fromStdString(picture.bytes));
    EXPECT_TRUE(hasPicture(files.open(save)));
    ASSERT_TRUE(files.flush());
    shelf().removeRecursively();
    EXPECT_TRUE(hasPicture(readGame(save)));
}

TEST_F(Pictures, MissingFromBesideAScenarioLeaveItPlayable)
{
    const Game game = gameOverAPicture();
    ASSERT_TRUE(QFile::remove(folder.filePath(QString::fromStdString(game.view().board.map().picture->name))));
    QSignalSpy notices(&files, &GameStore::notice);
    EXPECT_TRUE(Game(files.scenario(folder.filePath("mine.toml")), standardRules(), 1).prompt());
    EXPECT_EQ(notices.size(), 1);
}

} // namespace
} // namespace scoutmaster
