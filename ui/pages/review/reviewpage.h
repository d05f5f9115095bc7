// The whole review, laid out once for the window and for paper.
#pragma once

#include "core/session/review.h"
#include "ui/pages/print/page.h"

namespace scoutmaster {

/// Keeps a picture, and gives the HTML that shows it within this size.
using PictureKeeper = std::function<QString(const Figure &, double density, QSize, const QString &caption)>;

/// In parts, each of which begins a page on paper. The map is drawn with `density` pixels to each of the page's.
QStringList reviewHtml(const Review &review, int width, double density, const PictureKeeper &keep);

/// On a new sheet.
void addReview(Page &page, const Review &review);

} // namespace scoutmaster
