#include "ui/pages/print/pagebreaks.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>
#include <algorithm>
#include <map>

namespace scoutmaster {
namespace {

/// Lines are measured in whole pixels, so neighbours may overlap by a part of one.
constexpr double roundingOfLines = 0.9;

/// In order, and with those that overlap made one.
std::vector<Strip> mergedStrips(std::vector<Strip> strips)
{
    std::ranges::sort(strips, {}, &Strip::top);
    std::vector<Strip> merged;
    for (const Strip strip : strips) {
        if (merged.empty() || strip.top >= merged.back().bottom - roundingOfLines)
            merged.push_back(strip);
        else
            merged.back().bottom = std::max(merged.back().bottom, strip.bottom);
    }
    return merged;
}

/// The lowest place, down to `limit`, that is in no strip.
double cutAbove(const std::vector<Strip> &merged, double limit)
{
    const auto first = std::ranges::upper_bound(merged, limit, {}, &Strip::bottom);
    return first == merged.end() ? limit : std::min(limit, first->top);
}

struct SheetMeasure {
    SheetMeasure(const QTextDocument &sheet, double pageHeight);

    std::vector<Strip> lines;
    std::vector<Strip> passages; ///< The lines, and whatever else is better kept on one page.
    std::vector<PageCut> tables; ///< Those of the sheet's whole width that have headings.
};

SheetMeasure::SheetMeasure(const QTextDocument &sheet, double pageHeight)
{
    const QAbstractTextDocumentLayout &layout = *sheet.documentLayout();
    std::map<const QTextTable *, std::map<int, Strip>> rows;
    double heading = 0;
    int linesToKeep = 0;
    for (QTextBlock block = sheet.begin(); block.isValid(); block = block.next()) {
        if (block.length() <= 1)
            continue;
        const QRectF box = layout.blockBoundingRect(block);
        for (int i = 0; i < block.layout()->lineCount(); ++i) {
            const QRectF line = block.layout()->lineAt(i).rect().translated(0, box.top());
            lines.push_back({line.top(), line.bottom()});
            if (linesToKeep > 0) {
                passages.push_back({heading, line.bottom()});
                --linesToKeep;
            }
        }
        if (const int level = block.blockFormat().headingLevel(); level > 0) {
            heading = box.top();
            // A title has a subtitle under it.
            linesToKeep = level == 1 ? 2 : 1;
        }
        for (const QTextFrame *frame = sheet.frameAt(block.position()); frame; frame = frame->parentFrame()) {
            if (const auto *table = qobject_cast<const QTextTable *>(frame)) {
                Strip &row = rows[table]
                                 .try_emplace(table->cellAt(block.position()).row(), Strip{box.top(), box.bottom()})
                                 .first->second;
                row = {std::min(row.top, box.top()), std::max(row.bottom, box.bottom())};
            }
        }
    }
    for (const auto &[table, its] : rows) {
        for (const auto &[number, row] : its)
            if (row.height() < pageHeight / 3)
                passages.push_back(row);
        if (table->format().headerRowCount() == 0 || its.size() < 2)
            continue;
        const Strip headings = its.begin()->second;
        const Strip first = std::next(its.begin())->second;
        passages.push_back({headings.top, first.bottom});
        if (layout.frameBoundingRect(const_cast<QTextTable *>(table)).width() > 0.9 * sheet.textWidth())
            tables.push_back({{headings.top, first.top}, {first.top, its.rbegin()->second.bottom}});
    }
    passages.insert(passages.end(), lines.begin(), lines.end());
    lines = mergedStrips(std::move(lines));
    passages = mergedStrips(std::move(passages));
}

} // namespace

std::vector<PageCut> cutIntoPages(const QTextDocument &sheet, double pageHeight, double taken)
{
    const SheetMeasure measure(sheet, pageHeight);
    const double end = measure.lines.empty() ? 0 : measure.lines.back().bottom;
    std::vector<PageCut> pages;
    if (taken > 0 && end > 0) {
        const double cut = cutAbove(measure.passages, pageHeight - taken);
        pages.push_back({{}, {0, cut > measure.lines.front().top + roundingOfLines ? cut : 0}});
    }
    while (pages.empty() || pages.back().body.bottom < end) {
        const double top = pages.empty() ? 0 : pages.back().body.bottom;
        PageCut &page = pages.emplace_back();
        for (const PageCut &table : measure.tables)
            if (top > table.body.top && top < table.body.bottom - roundingOfLines
                && table.headings.height() < pageHeight / 3)
                page.headings = table.headings;
        const double limit = top + pageHeight - page.headings.height();
        double cut = cutAbove(measure.passages, limit);
        if (cut <= top + pageHeight / 10)
            cut = cutAbove(measure.lines, limit);
        // Only what is taller than a page leaves no choice.
        page.body = {top, cut > top + roundingOfLines ? cut : limit};
    }
    return pages;
}

} // namespace scoutmaster
