#pragma once

#include "core/base/dice/odds.h"

#include <QWidget>

namespace scoutmaster {

/// A bar divided by the exact chance of each outcome, with a key beneath.
class OddsBar : public QWidget
{
    Q_OBJECT
public:
    struct Share {
        QString label;
        double chance = 0;
        QColor colour;
    };

    explicit OddsBar(const QList<Share> &shares = {});

    void setShares(const QList<Share> &shares);
    /// From a decisive defeat to a decisive victory.
    static QList<Share> sharesOfEdges(const Odds &edges);

protected:
    void paintEvent(QPaintEvent *event) override;

    void resizeEvent(QResizeEvent *event) override;

private:
    QFont labelFont() const;
    /// Gives the labels a second line if any needs it.
    void fitLabels();

    QList<Share> m_shares;
};

} // namespace scoutmaster
