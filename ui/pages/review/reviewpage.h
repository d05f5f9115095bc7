// The whole review, laid out once for the window and for paper.
#pragma once

#include "ui/pages/print/page.h"
#include "ui/pages/review/hindsight.h"

namespace scoutmaster {

/// Keeps a picture, and gives the HTML that shows it within this size.
using PictureKeeper = std::function<QString(const Figure &, double density, QSize, const QString &caption)>;

/// In parts, each of which begins a page on paper. The map is drawn with `density` pixels to each of the page's.
QStringList reviewHtml(const OpenReview &review, int width, double density, const PictureKeeper &keep);

/// On a new sheet.
void addReview(Page &page, const OpenReview &review, double density = 3.5);
/// Likewise, and then its sealed dice, if it has any.
void addWholeReview(Page &page, const OpenReview &review);
/// On a new sheet.
void addSealedDice(Page &page, const Scenario &scenario, const Journal &sealed);

} // namespace scoutmaster
