#pragma once

#include "ui/common/document/gamedocument.h"

#include <QFrame>

namespace scoutmaster {

/// The campaign's briefing, above the news. It is up as a campaign opens, and gives way at the first move.
class BriefingBanner : public QFrame
{
    Q_OBJECT
public:
    BriefingBanner(GameDocument &document, QWidget *parent);

private:
    bool isOpening() const;

    GameDocument &m_document;
    bool m_opening;
};

} // namespace scoutmaster
