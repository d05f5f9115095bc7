#pragma once

#include "ui/pages/print/pagination.h"

#include <QAbstractScrollArea>
#include <QCache>
#include <QPixmap>

namespace scoutmaster {

/// The pages one under another, as wide as the window. Unlike QPrintPreviewWidget, it makes only those in view.
class PagePreview : public QAbstractScrollArea
{
    Q_OBJECT
public:
    explicit PagePreview(Pagination &pages);

    /// After more pages have been counted.
    void extend();
    /// After the pages themselves have changed.
    void redraw();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QSize paperSize() const;
    /// From the top of one page to the top of the next.
    int pitch() const;
    const QPixmap &pictureOf(int number);

    Pagination &m_pages;
    QCache<int, QPixmap> m_pictures{4};
    int m_pitch = 1; ///< By which the scroll bar was last set.
};

} // namespace scoutmaster
