#include "ui/pages/print/pagepreview.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace scoutmaster {
namespace {

constexpr int previewGap = 14;

} // namespace

PagePreview::PagePreview(Pagination &pages) : m_pages(pages)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
}

QSize PagePreview::paperSize() const
{
    const QSizeF paper = m_pages.page().options().layout().fullRect().size();
    const int width = std::max(1, viewport()->width() - 2 * previewGap);
    return {width, qRound(width * paper.height() / paper.width())};
}

int PagePreview::pitch() const
{
    return paperSize().height() + previewGap;
}

void PagePreview::extend()
{
    QScrollBar &bar = *verticalScrollBar();
    const double pagesDown = static_cast<double>(bar.value()) / std::exchange(m_pitch, pitch());
    bar.setPageStep(viewport()->height());
    bar.setMaximum(std::max(0, m_pages.pageCount() * m_pitch + previewGap - viewport()->height()));
    bar.setValue(qRound(pagesDown * m_pitch));
    viewport()->update();
}

void PagePreview::redraw()
{
    m_pictures.clear();
    extend();
}

const QPixmap &PagePreview::pictureOf(int number)
{
    if (!m_pictures.contains(number)) {
        // At twice the size, since a painter reduces a large map coarsely.
        QImage paper(paperSize() * 2 * devicePixelRatioF(), QImage::Format_RGB32);
        paper.fill(Qt::white);
        const QPageLayout layout = m_pages.page().options().layout();
        const double pixelsPerUnit = paper.width() / layout.fullRect().width();
        const double scale = pixelsPerUnit * layout.paintRect().width() / m_pages.page().sheetSize().width();
        QPainter painter(&paper);
        painter.translate(layout.paintRect().topLeft() * pixelsPerUnit);
        painter.scale(scale, scale);
        m_pages.paint(painter, number);
        painter.end();
        QImage reduced = paper.scaled(paper.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        reduced.setDevicePixelRatio(devicePixelRatioF());
        m_pictures.insert(number, new QPixmap(QPixmap::fromImage(std::move(reduced))));
    }
    return *m_pictures[number];
}

void PagePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().color(QPalette::Window).darker(150));
    const int scrolled = verticalScrollBar()->value();
    for (int number = scrolled / pitch();
         number < m_pages.pageCount() && number * pitch() < scrolled + viewport()->height(); ++number)
        painter.drawPixmap(previewGap, previewGap + number * pitch() - scrolled, pictureOf(number));
}

void PagePreview::resizeEvent(QResizeEvent *)
{
    if (pitch() != m_pitch)
        m_pictures.clear();
    extend();
}

void PagePreview::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace scoutmaster
