#include "ui/pages/review/marchesmap.h"

#include "ui/pages/review/reviewpictures.h"

#include <QPainter>

namespace scoutmaster {

MarchesMap::MarchesMap(Review review) : PastMap(review.boards.back()), m_review(std::move(review))
{
    setAccessibleName(tr("The campaign's marches"));
}

void MarchesMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBackground(painter);
    paintMarches(painter, m_review, sheet(), camera(), rect());
}

} // namespace scoutmaster
