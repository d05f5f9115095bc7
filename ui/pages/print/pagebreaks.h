// Where a sheet is cut into pages. Qt's own pagination slices through the lines of a table within a table.
#pragma once

#include <QtGlobal>
#include <vector>

class QTextDocument;

namespace scoutmaster {

/// A band across a sheet.
struct Strip {
    double height() const { return bottom - top; }

    double top = 0;
    double bottom = 0;
};

struct PageCut {
    Strip headings; ///< Of a table that runs on from the page before, to be repeated. Otherwise of no height.
    Strip body;
};

/// The sheet must be laid out as one long page. A cut falls between lines and, where it can, neither in a table's row
/// nor under a heading. If so much of the first page is `taken` that nothing fits there, the first cut has no height.
std::vector<PageCut> cutIntoPages(const QTextDocument &sheet, double pageHeight, double taken = 0);

} // namespace scoutmaster
