#include "ui/print/page.h"

#include "ui/parts/theme.h"
#include "ui/text/wording.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>
#include <QtMath>
#include <deque>

namespace scoutmaster {
namespace {

constexpr int cssPixelsInInch = 96;
constexpr int footerHeight = 18;

QUrl pictureUrl(qsizetype index)
{
    return {"picture" + QString::number(index)};
}

} // namespace

PrintOptions::PrintOptions()
{
    const bool american = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    paper = american ? QPageSize::Letter : QPageSize::A4;
    inches = QLocale().measurementSystem() != QLocale::MetricSystem;
}

QPageLayout PrintOptions::layout() const
{
    return {QPageSize(paper), QPageLayout::Portrait, {14, 11, 14, 10}, QPageLayout::Millimeter};
}

Page::Page(QString title, const PrintOptions &options) : m_title(std::move(title)), m_options(options) {}

int Page::width() const
{
    return m_options.layout().paintRectPixels(cssPixelsInInch).width();
}

void Page::newSheet()
{
    if (!m_sheets.last().isEmpty())
        m_sheets.emplace_back();
}

void Page::addTitle(const QString &title, const QString &subtitle)
{
    m_sheets.last() += QString("<h1 align='center' style='margin: 0'><span style='font-size: 25px'>%1</span></h1>"
                               "<p align='center' style='margin: 0 0 5px 0'><i style='font-size: 13px'>%2</i></p>")
                           .arg(title.toHtmlEscaped(), subtitle.toHtmlEscaped());
}

QString Page::heading(const QString &text)
{
    return "<h2 style='margin: 7px 0 1px 0'><span style='font-size: 15px; color: #6e1c15'>" + text.toHtmlEscaped()
           + "</span></h2>";
}

QString Page::paragraph(const QString &text)
{
    return "<p style='margin: 0 0 3px 0'>" + text.toHtmlEscaped() + "</p>";
}

QString Page::table(const QString &alignment, const QStringList &headings, const QList<QStringList> &rows,
                    bool lastIsTotal)
{
    const auto row = [&](const QStringList &cells, const QString &style) {
        QString html = "<tr>";
        for (int i = 0; i < cells.size(); ++i)
            html += QString("<td align='%1' style='padding: 0 4px; %2'>%3</td>")
                        .arg(alignment[i] == 'r' ? "right" : "left", style, cells[i].toHtmlEscaped());
        return html + "</tr>";
    };
    QString html = "<table width='100%' cellspacing='0' style='border-collapse: collapse; margin-bottom: 5px'><thead>"
                   + row(headings, "font-style: italic; border-bottom: 1px solid #333") + "</thead>";
    for (int i = 0; i < rows.size(); ++i)
        html += row(rows[i],
                    lastIsTotal && i + 1 == rows.size() ? "font-weight: bold" : "border-bottom: 1px solid #d8d8d8");
    return html + "</table>";
}

QString Page::block(const QString &html)
{
    return "<table width='100%' cellspacing='0' style='margin-top: 6px'><tr><td>" + html + "</td></tr></table>";
}

QString Page::sideBySide(const QString &leftHtml, const QString &rightHtml, int leftPercent)
{
    constexpr int mostRows = 32;
    if (std::max(leftHtml.count("<tr>"), rightHtml.count("<tr>")) > mostRows)
        return leftHtml + rightHtml;
    return QString(
               "<table width='100%' cellspacing='0' style='margin-top: 6px'><tr><td width='%1%'>%2</td><td width='3%'></td><td width='%3%'>%4</td></tr></table>")
        .arg(QString::number(leftPercent), leftHtml, QString::number(97 - leftPercent), rightHtml);
}

QString Page::picture(const QImage &image, QSize within, const QString &caption)
{
    const QSize size = image.size().scaled(within, Qt::KeepAspectRatio);
    const QSize webRoom(within.width(), std::max(within.height(), within.width()));
    m_pictures.append({image, image.size().scaled(webRoom, Qt::KeepAspectRatio), caption});
    return QString("<p align='center' style='margin: 0'><img src='%1' width='%2' height='%3' alt=\"%4\"></p>")
        .arg(pictureUrl(m_pictures.size() - 1).toString(), QString::number(size.width()),
             QString::number(size.height()), caption.toHtmlEscaped());
}

QSizeF Page::bodySize() const
{
    return m_options.layout().paintRectPixels(cssPixelsInInch).size() - QSize(0, footerHeight);
}

void Page::layOut(QTextDocument &document, const QString &html) const
{
    document.setDefaultFont(periodFont(12));
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setHtml(html);
    for (qsizetype i = 0; i < m_pictures.size(); ++i)
        document.addResource(QTextDocument::ImageResource, pictureUrl(i), m_pictures[i].image);
}

int Page::heightBeside(const QString &html, Bounds heights) const
{
    Page titled({}, m_options);
    titled.addTitle("M", "M");
    QTextDocument document;
    layOut(document, titled.html() + html);
    document.setTextWidth(bodySize().width());
    const int room = qFloor(bodySize().height() - document.size().height()) - 12;
    return room < heights.least ? heights.most : std::min(room, heights.most);
}

void Page::paintOn(QPagedPaintDevice &device) const
{
    const QSizeF body = bodySize();
    const QSizeF sheet = body + QSizeF(0, footerHeight);
    std::deque<QTextDocument> documents;
    std::vector<std::pair<const QTextDocument *, int>> pages;
    for (const QString &html : m_sheets) {
        QTextDocument &document = documents.emplace_back();
        layOut(document, html);
        document.setPageSize(body);
        for (int part = 0; part < document.pageCount(); ++part)
            pages.emplace_back(&document, part);
    }
    const int pageCount = static_cast<int>(pages.size());

    QPainter painter(&device);
    const double scale = std::min(device.width() / sheet.width(), device.height() / sheet.height());
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int page = 0; page < pageCount; ++page) {
        const auto [document, part] = pages[page];
        if (page > 0)
            device.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF(QPointF(0, part * body.height()), body);
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.save();
        painter.translate(-context.clip.topLeft());
        // A title's tallest letters rise above their line.
        painter.setClipRect(context.clip.adjusted(0, part == 0 ? -footerHeight : 0, 0, 0));
        document->documentLayout()->draw(&painter, context);
        painter.restore();

        const QRectF footer(0, body.height(), body.width(), footerHeight);
        painter.setFont(periodFont(10, false, true));
        painter.setPen(Qt::darkGray);
        painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom, "Scoutmaster");
        painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom,
                         Text::tr("Page %1 of %2").arg(page + 1).arg(pageCount));
    }
}

QByteArray Page::pdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setCreator("Scoutmaster");
    writer.setPageLayout(m_options.layout());
    paintOn(writer);
    return buffer.data();
}

} // namespace scoutmaster
