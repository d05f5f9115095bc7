// Print, preview and PDF all go through Pagination::paint(), so they cannot differ.
#pragma once

#include "ui/pages/print/page.h"
#include "ui/pages/print/pagebreaks.h"

#include <QTextDocument>
#include <memory>

class QIODevice;
class QPagedPaintDevice;
class QPainter;

namespace scoutmaster {

/// A document cut into pages, which are numbered from 0. It holds one chapter at a time, however long the document is.
class Pagination
{
public:
    explicit Pagination(Page page);

    const Page &page() const { return m_page; }

    /// Of the chapters counted so far.
    int pageCount() const { return countOf(m_pages); }
    int chaptersCounted() const { return m_chaptersCounted; }
    bool isCounted() const { return m_chaptersCounted == m_page.chapterCount(); }
    void countChapter();
    void countTheRest(const Progress &progress);

    /// In CSS pixels, from the corner of the margins. The page has no number until all are counted.
    void paint(QPainter &painter, int number);
    /// False if the device cannot be used.
    bool paintOn(QPagedPaintDevice &device, const QList<int> &numbers, const Progress &progress);
    void writePdf(QIODevice &file, const Progress &progress);

private:
    struct Part {
        int chapter;
        int sheet;
        PageCut cut;
        double top; ///< On its page.
    };

    const Page &openChapter(int chapter);
    QTextDocument &openSheet(int chapter, int sheet);

    Page m_page;
    std::vector<std::vector<Part>> m_pages;
    double m_filled = 0; ///< How far down the last page.
    int m_chaptersCounted = 0;

    int m_openChapter = -1;
    std::unique_ptr<Page> m_chapter;
    int m_openSheet = -1;
    std::unique_ptr<QTextDocument> m_sheet;
};

} // namespace scoutmaster
