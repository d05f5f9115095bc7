#include "ui/pages/print/page.h"

#include "ui/common/art/theme.h"
#include "ui/pages/print/pagination.h"

#include <QBuffer>
#include <QLocale>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTextFrame>
#include <QtMath>

namespace scoutmaster {
namespace {

constexpr int cssPixelsInInch = 96;
constexpr int footerHeight = 18;

constexpr QLatin1StringView pictureSource("picture");

/// QLocale knows nothing of LC_PAPER, so this reads the variables in the order that POSIX gives them.
QLocale::Territory territoryOfPaper()
{
    for (const char *variable : {"LC_ALL", "LC_PAPER", "LANG"})
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty())
            return QLocale(name).territory();
    return QLocale::system().territory();
}

bool usesLetterPaper(QLocale::Territory territory)
{
    constexpr std::array users{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,    QLocale::Belize,
                               QLocale::Chile,        QLocale::Colombia,  QLocale::CostaRica, QLocale::ElSalvador,
                               QLocale::Guatemala,    QLocale::Nicaragua, QLocale::Panama,    QLocale::Philippines,
                               QLocale::PuertoRico,   QLocale::Venezuela};
    return std::ranges::count(users, territory) > 0;
}

} // namespace

PrintOptions::PrintOptions()
    : paper(usesLetterPaper(territoryOfPaper()) ? QPageSize::Letter : QPageSize::A4),
      inches(QLocale::system().measurementSystem() != QLocale::MetricSystem)
{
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

QFont Page::font(double pixels, bool italic)
{
    QFont font = periodFont(pixels, false, italic);
    // Any spacing, even the usual, turns off ligatures, which a search of the PDF would not take for their letters.
    font.setLetterSpacing(QFont::PercentageSpacing, 100);
    return font;
}

const PagePicture &Page::pictureAt(const QString &source) const
{
    return m_pictures[source.sliced(pictureSource.size()).toInt()];
}

Page Page::chapter(int index) const
{
    if (index == 0)
        return *this;
    Page made(m_title, m_options);
    m_chapters[index - 1](made);
    return made;
}

void Page::newSheet()
{
    if (!m_sheets.last().isEmpty())
        m_sheets.emplace_back();
}

void Page::addTitle(const QString &title, const QString &subtitle, int spaceAbove)
{
    m_sheets.last() +=
        QString("<h1 align='center' style='margin: %3px 0 0 0'><span style='font-size: 25px'>%1</span></h1>"
                "<p align='center' style='margin: 0 0 5px 0'><i style='font-size: 13px'>%2</i></p>")
            .arg(title.toHtmlEscaped(), subtitle.toHtmlEscaped(), QString::number(spaceAbove));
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

QString Page::prose(const QString &text, const QString &style)
{
    static const QRegularExpression blankLine(R"([^\S\n]*\n\s*\n)");
    QString html;
    for (const QString &part : text.trimmed().split(blankLine, Qt::SkipEmptyParts))
        html += "<p style='margin-top: 0; margin-bottom: 7px; " + style + "'>"
                + part.toHtmlEscaped().replace('\n', "<br>") + "</p>";
    return html;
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
    QString html =
        "<table class='figures' width='100%' cellspacing='0' style='border-collapse: collapse; margin-bottom: 5px'><thead>"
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
               "<table class='pair' width='100%' cellspacing='0' style='margin-top: 6px'><tr><td width='%1%'>%2</td><td width='3%'></td><td width='%3%'>%4</td></tr></table>")
        .arg(QString::number(leftPercent), leftHtml, QString::number(97 - leftPercent), rightHtml);
}

QString Page::picture(const Figure &figure, double density, QSize within, const QString &caption)
{
    const QSize size = figure.size.scaled(within, Qt::KeepAspectRatio);
    const QSize webRoom(within.width(), std::max(within.height(), within.width()));
    m_pictures.append({figure, density, figure.size.scaled(webRoom, Qt::KeepAspectRatio), caption});
    return QString("<p align='center' style='margin: 0'><img src='%1' width='%2' height='%3' alt=\"%4\"></p>")
        .arg(pictureSource + QString::number(m_pictures.size() - 1), QString::number(size.width()),
             QString::number(size.height()), caption.toHtmlEscaped());
}

QSizeF Page::bodySize() const
{
    return sheetSize() - QSizeF(0, footerHeight);
}

QSizeF Page::sheetSize() const
{
    return m_options.layout().paintRectPixels(cssPixelsInInch).size();
}

void Page::layOut(QTextDocument &document, const QString &html)
{
    document.setDefaultFont(font(12));
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setHtml(html);
    // The tallest letters rise above their line, and would be cut off at the head of a page.
    QTextFrameFormat margins = document.rootFrame()->frameFormat();
    margins.setTopMargin(3);
    document.rootFrame()->setFrameFormat(margins);
}

int Page::heightOf(const QString &html, double width)
{
    QTextDocument document;
    layOut(document, html);
    document.setTextWidth(width);
    return qCeil(document.size().height());
}

int Page::heightBeside(const QString &html, Bounds heights) const
{
    Page titled({}, m_options);
    titled.addTitle("M", "M");
    const int room = qFloor(bodySize().height()) - heightOf(titled.html() + html, width()) - 12;
    return room < heights.least ? heights.most : std::min(room, heights.most);
}

QByteArray Page::pdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Pagination(*this).writePdf(buffer, [](int, int) {});
    return buffer.data();
}

} // namespace scoutmaster
