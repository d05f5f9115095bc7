#include "ui/pages/print/pagefiles.h"

#include "ui/common/text/wording.h"
#include "ui/pages/print/markdown.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>
#include <QTextDocument>

namespace scoutmaster {
namespace {

struct WebPicture {
    const char *format;
    QByteArray bytes;
};

/// Twice the size at which it is shown, which is sharp on any screen.
WebPicture webPicture(const PagePicture &picture)
{
    const QSize size = 2 * picture.webSize;
    QImage image = picture.image();
    if (image.width() > size.width())
        image = image.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    // A map is four times larger as a PNG. A chart is smaller, and has a white or a clear ground.
    const QColor ground = image.pixelColor(0, 0);
    const bool isChart = ground.alpha() == 0 || (ground == Qt::white && image.width() > 2 * image.height());
    const char *format = isChart ? "png" : "jpeg";
    QBuffer buffer;
    image.save(&buffer, format, isChart ? -1 : 85);
    return {format, buffer.data()};
}

void writeWebPage(const Page &page, QIODevice &file, const Progress &progress)
{
    file.write(
        QString(
            "<!DOCTYPE html>\n<html lang='%1'>\n<head>\n<meta charset='utf-8'>\n"
            "<meta name='viewport' content='width=device-width, initial-scale=1'>\n<title>%2</title>\n<style>\n"
            "body { max-width: %3px; margin: 2em auto; padding: 0 1em; color: #1d1710; background: #fffdf6;"
            " font: 15px/1.4 'Old Standard TT', Georgia, serif; overflow-wrap: anywhere; }\n"
            "h1 { margin-top: 2em !important; line-height: 1.2; }\nimg { max-width: 100%; height: auto; }\ntd { vertical-align: top; }\n"
            "td[align=right] { white-space: nowrap; }\n</style>\n</head>\n<body>\n")
            .arg(QLocale().bcp47Name(), page.title().toHtmlEscaped(), QString::number(page.width() + 120))
            .toUtf8());
    for (int index = 0; index < page.chapterCount(); ++index) {
        progress(index, page.chapterCount());
        file.write(webHtml(page.chapter(index), [](const char *format, const QByteArray &bytes) {
                       return QString("data:image/%1;base64,").arg(format) + bytes.toBase64();
                   }).toUtf8());
    }
    file.write("</body>\n</html>\n");
}

void writeMarkdown(const Page &page, QIODevice &file, const QFileInfo &place, const FileWriter &write,
                   const Progress &progress)
{
    const QString folder = place.completeBaseName() + "-pictures/";
    place.dir().mkdir(folder);
    QStringList pictures;
    for (int index = 0; index < page.chapterCount(); ++index) {
        progress(index, page.chapterCount());
        const Page chapter = page.chapter(index);
        QTextDocument document;
        document.setHtml(chapter.html());
        const QString text = markdownOf(document, [&](const QString &source) {
            const PagePicture &picture = chapter.pictureAt(source);
            const WebPicture made = webPicture(picture);
            pictures << QString::number(pictures.size() + 1) + '.' + made.format;
            const QString name = folder + pictures.last();
            write(place.dir().filePath(name), [&](QIODevice &pictureFile) { pictureFile.write(made.bytes); });
            return LinkedPicture{picture.caption, name};
        });
        file.write((index == 0 ? text : '\n' + text).toUtf8());
    }
    // Those of an earlier, longer document would be passed on with this one.
    static const QRegularExpression numbered(R"(^[1-9]\d*\.(png|jpeg)$)");
    QDir kept(place.dir().filePath(folder));
    for (const QString &name : kept.entryList(QDir::Files).filter(numbered))
        if (!pictures.contains(name))
            kept.remove(name);
}

} // namespace

QString webHtml(const Page &chapter, const PictureSource &sourceFor)
{
    // Players' text is escaped, so it cannot be taken for one of these.
    static const QRegularExpression picture(R"(<img src='(picture\d+)' width='\d+' height='\d+')");
    const QString html = chapter.html();
    QString body;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : picture.globalMatch(html)) {
        const PagePicture &shown = chapter.pictureAt(match.captured(1));
        const WebPicture file = webPicture(shown);
        body += html.sliced(copied, match.capturedStart() - copied)
                + QString("<img width='%1' src='").arg(shown.webSize.width()) + sourceFor(file.format, file.bytes)
                + '\'';
        copied = match.capturedEnd();
    }
    return body + html.sliced(copied) + '\n';
}

bool isPageFormat(const QString &path)
{
    return QStringList{"pdf", "html", "md"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void writePage(Pagination &pages, const QString &path, const FileWriter &write, const Progress &progress)
{
    const QFileInfo place(path);
    const QString ending = place.suffix().toLower();
    write(path, [&](QIODevice &file) {
        if (ending == "md")
            writeMarkdown(pages.page(), file, place, write, progress);
        else if (ending == "html")
            writeWebPage(pages.page(), file, progress);
        else
            pages.writePdf(file, progress);
    });
}

void writePage(const Page &page, const QString &path, const FileWriter &write)
{
    Pagination pages(page);
    writePage(pages, path, write, [](int, int) {});
}

} // namespace scoutmaster
