#include "app/files/pictures.h"
#include "tests/support/platform.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/diary/diarydialog.h"

#include <QBuffer>
#include <QImageWriter>

namespace scoutmaster {
namespace {

QByteArray withItsPlaceWritten(const char *format, QSize size, bool progressive = false)
{
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgb(x * y % 256, 7 * x % 256, 13 * y % 256));
    image.setText("Description", "Greenwich");
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setProgressiveScanWrite(progressive);
    EXPECT_TRUE(writer.write(image));
    return buffer.data();
}

QByteArray cleaned(const QByteArray &bytes)
{
    return QByteArray::fromStdString(cleanPicture(bytes)->bytes);
}

TEST(CameraData, GoesWithoutChangingAPixel)
{
    const QByteArray xmp = QByteArray::fromHex("ffe1 000b") + "Greenwich";
    for (const QByteArray &file :
         {withItsPlaceWritten("png", {90, 60}), withItsPlaceWritten("jpeg", {90, 60}).insert(2, xmp),
          withItsPlaceWritten("jpeg", {90, 60}, true)}) {
        // A phone appends a second picture, or a film, with data of its own.
        const QByteArray clean = cleaned(file + "\xff\xd8" + xmp);
        EXPECT_TRUE(file.contains("Greenwich"));
        EXPECT_FALSE(clean.contains("Greenwich"));
        EXPECT_FALSE(QImage::fromData(clean).isNull());
        EXPECT_TRUE(QImage::fromData(clean) == QImage::fromData(file));
        EXPECT_TRUE(cleaned(clean) == clean);
        for (qsizetype length = 0; length < file.size(); length += 1 + length / 40)
            EXPECT_FALSE(cleaned(file.left(length)).contains("Greenwich"));
    }
}

TEST_F(Window, NoCameraDataComesInWithAPictureOfAnyFormatOrSize)
{
    for (const char *format : pictureFormats()) {
        for (const int width : {90, 6000}) {
            files.write(folder.filePath("map"), withItsPlaceWritten(format, {width, 20}));
            EXPECT_EQ(files.picture(folder.filePath("map")).file->bytes.find("Greenwich"), std::string::npos) << format;
        }
    }
}

TEST_F(Window, APhonesPortraitIsUprightAndTellsNothingOfThePhone)
{
    const QString path = TEST_DATA "/phone-portrait.jpg";
    const QByteArray kept = QByteArray::fromStdString(files.picture(path).file->bytes);
    EXPECT_EQ(QImage::fromData(kept).size(), QSize(600, 800));
    EXPECT_FALSE(kept.contains("Exif") || kept.contains("TestPhone"));

    play(zell(5));
    trigger("write-diary");
    static_cast<DiaryDialog &>(front()).addPhotograph(path);
    static_cast<DiaryDialog &>(front()).saveSite(folder.filePath("site"));
    const QImage published(folder.filePath("site/pictures/1-2.jpeg"));
    EXPECT_GT(published.height(), published.width());
}

} // namespace
} // namespace scoutmaster
