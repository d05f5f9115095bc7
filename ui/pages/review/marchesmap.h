#pragma once

#include "core/session/review.h"
#include "ui/pages/review/pastmap.h"

namespace scoutmaster {

/// The review's map of every march, to pan and zoom.
class MarchesMap : public PastMap
{
    Q_OBJECT
public:
    explicit MarchesMap(Review review);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Review m_review;
};

} // namespace scoutmaster
