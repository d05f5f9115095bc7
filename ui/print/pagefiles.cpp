#include "ui/print/pagefiles.h"

#include "ui/print/markdown.h"
#include "ui/text/wording.h"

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
    const QImage image = picture.image.width() > size.width()
                             ? picture.image.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                             : picture.image;
    // A map is four times larger as a PNG. A chart is smaller, and may have a clear ground.
    const bool isChart = image.width() > 2 * image.height() || qAlpha(image.pixel(0, 0)) == 0;
    const char *format = isChart ? "png" : "jpeg";
    QBuffer buffer;
    image.save(&buffer, format, isChart ? -1 : 85);
    return {format, buffer.data()};
}

QByteArray webPage(const Page &page)
{
    // Players' text is escaped, so it cannot be taken for one of these.
    static const QRegularExpression picture(R"(<img src='picture(\d+)' width='\d+' height='\d+')");
    const QString html = page.html();
    QString body;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : picture.globalMatch(html)) {
        const PagePicture &shown = page.pictures()[match.captured(1).toInt()];
        const WebPicture file = webPicture(shown);
        body += html.sliced(copied, match.capturedStart() - copied)
                + QString("<img width='%1' src='data:image/%2;base64,").arg(shown.webSize.width()).arg(file.format)
                + file.bytes.toBase64() + '\'';
        copied = match.capturedEnd();
    }
    return QString(
               "<!DOCTYPE html>\n<html lang='%1'>\n<head>\n<meta charset='utf-8'>\n"
               "<meta name='viewport' content='width=device-width, initial-scale=1'>\n<title>%2</title>\n<style>\n"
               "body { max-width: %3px; margin: 2em auto; padding: 0 1em; color: #1d1710; background: #fffdf6;"
               " font: 15px/1.4 'Old Standard TT', Georgia, serif; overflow-wrap: anywhere; }\n"
               "h1 { margin-top: 2em !important; line-height: 1.2; }\nimg { max-width: 100%; height: auto; }\ntd { vertical-align: top; }\n"
               "td[align=right] { white-space: nowrap; }\n</style>\n</head>\n<body>\n%4\n</body>\n</html>\n")
        .arg(QLocale().bcp47Name(), page.title().toHtmlEscaped(), QString::number(page.width() + 120),
             body + html.sliced(copied))
        .toUtf8();
}

void writeMarkdown(const Page &page, const QString &path, const FileWriter &write)
{
    const QFileInfo file(path);
    const QString folder = file.completeBaseName() + "-pictures/";
    file.dir().mkdir(folder);
    int pictures = 0;
    QTextDocument document;
    document.setHtml(page.html());
    const QString text = markdownOf(document, [&](const QString &source) {
        const PagePicture &picture = page.pictures()[source.sliced(QString("picture").size()).toInt()];
        const WebPicture made = webPicture(picture);
        const QString name = folder + QString::number(++pictures) + '.' + made.format;
        write(file.dir().filePath(name), made.bytes);
        return LinkedPicture{picture.caption, name};
    });
    write(path, text.toUtf8());
}

} // namespace

bool isPageFormat(const QString &path)
{
    return QStringList{"pdf", "html", "md"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void writePage(const Page &page, const QString &path, const FileWriter &write)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "md")
        writeMarkdown(page, path, write);
    else
        write(path, ending == "html" ? webPage(page) : page.pdf());
}

} // namespace scoutmaster
