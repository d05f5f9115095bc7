#include "ui/pages/review/reviewview.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/pages/review/marchesmap.h"
#include "ui/pages/review/reviewpage.h"

#include <QDialog>
#include <QGridLayout>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextFrame>

namespace scoutmaster {

ReviewView::ReviewView(const GameDocument &document) : m_document(document)
{
    setAccessibleName(tr("The campaign in review"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPalette paper;
    paper.setColor(QPalette::Base, ink::cream);
    paper.setColor(QPalette::Text, ink::dark);

    setPalette(paper);
    setFont(periodFont(16));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link == QUrl("sealed"))
            emit sealedDiceWanted();
        else
            showMarches();
    });

    // The pictures are drawn again only once the window has stopped changing size.
    m_resized.setSingleShot(true);
    m_resized.setInterval(120);
    connect(&m_resized, &QTimer::timeout, this, &ReviewView::layOut);
    connect(&document, &GameDocument::changed, this, &ReviewView::layOut, Qt::QueuedConnection);
}

void ReviewView::showEvent(QShowEvent *event)
{
    QTextBrowser::showEvent(event);
    layOut();
}

void ReviewView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        m_resized.start();
}

void ReviewView::showMarches()
{
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *map = new MarchesMap(reviewOf(m_document.game()));
    dialog->setWindowTitle(map->accessibleName());
    auto *layout = new QGridLayout(dialog);
    layout->addWidget(map, 0, 0, 1, 2);
    layout->addWidget(plainLabel(tr("The wheel zooms, and a drag pans.")), 1, 0);
    layout->addWidget(mainButton("main", tr("Close"), [dialog] { dialog->accept(); }), 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);
    dialog->resize(window()->size() * 0.92);
    dialog->open();
}

std::vector<TurningMonth> ReviewView::turningMonthsSoFar()
{
    const Boards chronicle = m_document.board().ending ? m_document.game().chronicle() : Boards();
    if (std::exchange(m_judged, chronicle) != chronicle) {
        m_turningMonths.clear();
        m_judging.abandon();
        if (!chronicle.empty())
            m_judging.start([this, chronicle](const Background::Job &job) {
                return [this, months = turningMonths(chronicle, job.workers)] {
                    m_turningMonths = months;
                    layOut();
                };
            });
    }
    return m_turningMonths;
}

std::vector<TurningMonth> ReviewView::monthsThatTurned()
{
    turningMonthsSoFar();
    m_judging.finish();
    return m_turningMonths;
}

void ReviewView::layOut()
{
    constexpr int widest = 1180;
    m_resized.stop();
    if (!isVisible())
        return;
    const int scrolled = verticalScrollBar()->value();
    const int width = std::clamp(viewport()->width() - 48, 240, widest);
    QTextDocument &sheet = *document();
    sheet.clear();
    int pictures = 0;
    const auto keep = [&](const Figure &figure, double density, QSize within, const QString &caption) {
        const QImage image = figure.image(density);
        const QString link = caption == Text::tr("The campaign's marches")
                                 ? "<br><a href='marches' style='color: " + ink::own.name() + "'>"
                                       + tr("Look closer").toHtmlEscaped() + "</a>"
                                 : QString();
        const QSize size = image.size().scaled(within, Qt::KeepAspectRatio);
        const QString name = "picture" + QString::number(pictures++);
        sheet.addResource(QTextDocument::ImageResource, QUrl(name),
                          image.scaled(size * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        return QString("<p align='center' style='margin: 0'><img src='%1' width='%2' height='%3'>%4</p>")
            .arg(name, QString::number(size.width()), QString::number(size.height()), link);
    };
    OpenReview review = openReviewOf(m_document.game());
    review.turningMonths = turningMonthsSoFar();
    QStringList parts = reviewHtml(review, width, devicePixelRatioF(), keep);
    if (!review.sealed.empty())
        parts.insert(parts.size() - 1, "<p align='center'><a href='sealed' style='color: " + ink::own.name() + "'>"
                                           + tr("Read the sealed dice").toHtmlEscaped() + "</a></p>");
    sheet.setHtml(parts.join('\n'));

    QTextFrameFormat margins = sheet.rootFrame()->frameFormat();
    margins.setMargin((viewport()->width() - width) / 2.0);
    margins.setTopMargin(8);
    margins.setBottomMargin(16);
    sheet.rootFrame()->setFrameFormat(margins);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace scoutmaster
