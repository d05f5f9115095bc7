#include "ui/common/widgets/entryview.h"

#include "ui/common/art/dicepicture.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QScrollBar>
#include <QUrlQuery>

namespace scoutmaster {
namespace {

constexpr std::size_t mostEntries = 80;
constexpr int mostBriefRolls = 4;

QString tableLink(const RecordedRoll &roll)
{
    QUrl url("table:");
    url.setQuery(QUrlQuery{{"name", qs(roll.table)}, {"row", qs(roll.row)}});
    return "<a href=\"" + url.toString(QUrl::FullyEncoded).toHtmlEscaped() + "\">" + rollSource(roll).toHtmlEscaped()
           + "</a>";
}

} // namespace

EntryView::EntryView(Detail detail) : m_detail(detail)
{
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("What has just happened"));
    document()->setDocumentMargin(8);
    // The controls beneath may take their room only after the news has come.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        if (m_showsEnd)
            verticalScrollBar()->setValue(end);
    });
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) {
        const QUrlQuery query(url);
        emit tableWanted(query.queryItemValue("name"), query.queryItemValue("row", QUrl::FullyDecoded));
    });
}

void EntryView::showEntries(const Scenario *scenario, std::span<const std::shared_ptr<const Entry>> entries,
                            const std::vector<RecordedRoll> &inHand)
{
    document()->clear();
    m_pictures = 0;
    QString html;
    entries = entries.last(std::min(entries.size(), mostEntries));
    // A search or an assault is a roll or two, and there is room to show its working.
    int rolls = 0;
    for (const auto &entry : entries)
        rolls += countOf(entry->rolls);
    const bool withWorkings = m_detail == Detail::Full || rolls <= mostBriefRolls;
    for (const auto &entry : entries) {
        const Weight weight = weightOf(entry->message);
        QString text = sentence(entry->message, scenario).toHtmlEscaped();
        if (weight == Weight::Heading || (weight == Weight::Main && m_detail == Detail::Full))
            text = "<b>" + text + "</b>";
        if (!withWorkings && countOf(entry->rolls) <= mostBriefRolls)
            for (const RecordedRoll &roll : entry->rolls)
                text += ' ' + picture(roll, 17, scenario);
        html += "<p style='margin: 0 0 4px 0'>" + text + "</p>";
        if (withWorkings)
            html += workings(entry->rolls, scenario);
    }
    m_showsEnd = m_detail == Detail::Brief || !inHand.empty();
    setHtml(html + workings(inHand, scenario));
    markTerms(*document());
    if (m_showsEnd)
        moveCursor(QTextCursor::End);
}

QString EntryView::picture(const RecordedRoll &roll, int side, const Scenario *scenario)
{
    const QString name = "dice" + QString::number(m_pictures++);
    document()->addResource(QTextDocument::ImageResource, QUrl(name),
                            dicePicture(roll.faces, roll.sides, roll.roller, side));
    const QString tip = plainTip(rollLine(roll, scenario));
    return QString("<img src='%1' height='%2' width='%3' style='vertical-align: middle' title=\"%4\">")
        .arg(name, QString::number(side), QString::number(side * std::min(countOf(roll.faces), mostDice)),
             tip.toHtmlEscaped());
}

QString EntryView::workings(const std::vector<RecordedRoll> &rolls, const Scenario *scenario)
{
    QString html;
    for (const RecordedRoll &roll : rolls) {
        html += "<p style='margin: 0 0 4px 14px'>" + picture(roll, 22, scenario) + "&nbsp; <span style='color:"
                + palette().color(QPalette::PlaceholderText).name() + "'>" + rollLine(roll, scenario).toHtmlEscaped()
                + ".</span> <small>" + (roll.table.empty() ? "" : tableLink(roll)) + "</small></p>";
    }
    return html;
}

} // namespace scoutmaster
