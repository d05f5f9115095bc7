#include "ui/pages/print/pagination.h"

#include "ui/common/text/wording.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>
#include <numeric>

namespace scoutmaster {
namespace {

constexpr double gapBetweenChapters = 20;

/// Its pictures are drawn when it is painted, so that to count its pages costs little.
class IllustratedSheet : public QTextDocument
{
public:
    explicit IllustratedSheet(const Page &chapter) : m_chapter(chapter) {}

protected:
    QVariant loadResource(int, const QUrl &source) override { return m_chapter.pictureAt(source.toString()).image(); }

private:
    const Page &m_chapter;
};

void paintStrip(QPainter &painter, const QTextDocument &sheet, Strip strip, double y)
{
    if (strip.height() <= 0)
        return;
    const QRectF box(0, strip.top, sheet.textWidth(), strip.height());
    QAbstractTextDocumentLayout::PaintContext context;
    // Only the lines that reach into this are drawn, so those of the neighbouring pages are left out.
    context.clip = box.adjusted(0, 3, 0, -3);
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(0, y - strip.top);
    // The tallest letters rise above their line.
    painter.setClipRect(box.adjusted(0, strip.top > 0 ? -4 : -18, 0, 2));
    sheet.documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace

Pagination::Pagination(Page page) : m_page(std::move(page)) {}

const Page &Pagination::openChapter(int chapter)
{
    if (chapter != m_openChapter) {
        m_sheet.reset();
        m_chapter = std::make_unique<Page>(m_page.chapter(chapter));
        m_openChapter = chapter;
    }
    return *m_chapter;
}

QTextDocument &Pagination::openSheet(int chapter, int sheet)
{
    const Page &open = openChapter(chapter);
    if (!m_sheet || sheet != m_openSheet) {
        m_sheet = std::make_unique<IllustratedSheet>(open);
        Page::layOut(*m_sheet, open.sheets()[sheet]);
        m_sheet->setTextWidth(open.bodySize().width());
        m_openSheet = sheet;
    }
    return *m_sheet;
}

void Pagination::countChapter()
{
    if (isCounted())
        return;
    const int chapter = m_chaptersCounted++;
    for (int sheet = 0; sheet < openChapter(chapter).sheets().size(); ++sheet) {
        const QTextDocument &text = openSheet(chapter, sheet);
        double top = sheet == 0 && m_chapter->runsOn() && !m_pages.empty() ? m_filled + gapBetweenChapters : 0;
        for (const PageCut &cut : cutIntoPages(text, m_page.bodySize().height(), top)) {
            if (top == 0)
                m_pages.emplace_back();
            if (cut.body.height() > 0)
                m_pages.back().push_back({chapter, sheet, cut, top});
            m_filled = std::exchange(top, 0) + cut.headings.height() + text.size().height() - cut.body.top;
        }
    }
}

void Pagination::countTheRest(const Progress &progress)
{
    while (!isCounted()) {
        progress(m_chaptersCounted, m_page.chapterCount());
        countChapter();
    }
}

void Pagination::paint(QPainter &painter, int number)
{
    const QSizeF body = m_page.bodySize();
    const QRectF footer(0, body.height(), body.width(), m_page.sheetSize().height() - body.height());
    for (const auto &[chapter, sheet, cut, top] : m_pages[number]) {
        paintStrip(painter, openSheet(chapter, sheet), cut.headings, top);
        paintStrip(painter, openSheet(chapter, sheet), cut.body, top + cut.headings.height());
    }

    painter.setFont(Page::font(10, true));
    painter.setPen(Qt::darkGray);
    painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom, "Scoutmaster");
    if (isCounted())
        painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom,
                         Text::tr("Page %1 of %2").arg(number + 1).arg(pageCount()));
}

bool Pagination::paintOn(QPagedPaintDevice &device, const QList<int> &numbers, const Progress &progress)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const QSizeF sheet = m_page.sheetSize();
    const double scale = std::min(device.width() / sheet.width(), device.height() / sheet.height());
    painter.scale(scale, scale);
    for (int done = 0; done < numbers.size(); ++done) {
        progress(done, static_cast<int>(numbers.size()));
        if (done > 0)
            device.newPage();
        paint(painter, numbers[done]);
    }
    return painter.end();
}

void Pagination::writePdf(QIODevice &file, const Progress &progress)
{
    countTheRest(progress);
    QPdfWriter writer(&file);
    writer.setTitle(m_page.title());
    writer.setCreator("Scoutmaster");
    writer.setPageLayout(m_page.options().layout());
    QList<int> all(pageCount());
    std::iota(all.begin(), all.end(), 0);
    paintOn(writer, all, progress);
}

} // namespace scoutmaster
