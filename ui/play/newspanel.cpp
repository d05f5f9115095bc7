#include "ui/play/newspanel.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/entryview.h"

#include <QEvent>
#include <QStackedWidget>

namespace scoutmaster {

NewsPanel::NewsPanel(GameDocument &document)
    : m_document(document),
      m_pages(new QStackedWidget),
      m_news(new QTextBrowser),
      m_blows(new EntryView(EntryView::Detail::Brief)),
      m_workings(new EntryView(EntryView::Detail::Full)),
      m_showsDice(button("show-dice", tr("All of it, with the dice"), [this] { showLatest(); }))
{
    m_news->setObjectName("news");
    m_news->setAccessibleName(tr("News"));
    m_news->setOpenLinks(false);
    m_news->setFrameShape(QFrame::NoFrame);
    m_news->document()->setDocumentMargin(6);
    m_pages->addWidget(m_news);
    m_pages->setMinimumHeight(70);
    // The choices beneath come first.
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    for (EntryView *view : {m_blows, m_workings}) {
        m_pages->addWidget(view);
        connect(view, &EntryView::tableWanted, this, &NewsPanel::tableWanted);
    }
    m_showsDice->setCheckable(true);
    // A click must leave Enter to the blue button.
    m_showsDice->setFocusPolicy(Qt::TabFocus);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_showsDice);

    connect(m_news, &QTextBrowser::highlighted, this, [this](const QUrl &link) { emit pointedAt(placesOf(link)); });
    connect(m_news, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { emit placesWanted(placesOf(link)); });
    connect(&document, &GameDocument::changed, this, &NewsPanel::showLatest);
    showLatest();
}

void NewsPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &NewsPanel::showLatest, Qt::QueuedConnection);
}

void NewsPanel::showLatest()
{
    const Journal &journal = m_document.journal();
    const bool inOrder =
        m_document.view().battle || m_document.asks(PromptKind::Dice) || !m_document.scenario().isCampaign();
    // An answer that made no news leaves what was in view, or failing that the last few lines, but none that would link
    // to a table which has since been changed.
    const int earliest = m_document.game().firstUnderPresentRules();
    const auto isTold = [inOrder](const auto &entry) { return inOrder || gravityOf(entry->message) != Gravity::None; };
    int start = std::max(earliest, std::min(m_document.newsStart(), countOf(journal)));
    const auto isSilentFrom = [&](int first) {
        return std::ranges::none_of(std::span(journal).subspan(first), isTold);
    };
    // But the last march's news would make it seem that the turn had not ended.
    const Board &board = m_document.board();
    const bool isNewMarch = std::exchange(m_march, board.march).value_or(board.march) < board.march;
    if (isSilentFrom(start) && !isNewMarch) {
        start = std::max(earliest, std::min(m_start.value_or(start), start));
        if (isSilentFrom(start) && (board.march == 0 || !m_start))
            for (int wanted = 3; wanted > 0 && start > earliest;)
                wanted -= isTold(journal[--start]) ? 1 : 0;
    }
    m_start = start;
    const auto latest = std::span(journal).subspan(start);

    if (m_showsDice->isChecked() || inOrder) {
        EntryView *view = m_showsDice->isChecked() ? m_workings : m_blows;
        m_pages->setCurrentWidget(view);
        view->showEntries(m_document.scenario(), latest, m_document.game().rollsInHand());
    } else {
        m_pages->setCurrentWidget(m_news);
        showNews(latest);
    }
}

void NewsPanel::showNews(std::span<const std::shared_ptr<const Entry>> entries)
{
    m_items = newsOf(m_document.board(), entries);
    // An event that asks for a choice is told by the question.
    if (m_document.asks(PromptKind::Event))
        std::erase_if(m_items, [told = question(m_document.prompt()->question, &m_document.scenario())](
                                   const NewsItem &item) { return item.text == told; });
    QString rows;
    for (int i = 0; i < countOf(m_items); ++i) {
        const NewsItem &item = m_items[i];
        const QColor colour =
            palette().color(item.gravity == Gravity::Routine ? QPalette::PlaceholderText : QPalette::Text);
        QString text = QString("<span style='color: %1; font-weight: %2'>%3</span>")
                           .arg(colour.name(), item.gravity <= Gravity::Grave && i == 0 ? "bold" : "normal",
                                item.text.toHtmlEscaped());
        if (!item.places.empty())
            text = QString("<a href='#%1' style='text-decoration: none'>%2&nbsp;◎</a>").arg(QString::number(i), text);
        rows += "<p style='margin: 0 0 7px 0'>" + text
                + (item.sequel.isEmpty() ? "" : "<br>" + item.sequel.toHtmlEscaped()) + "</p>";
    }
    m_news->setHtml(m_items.empty() ? tr("There is no news.").toHtmlEscaped() : rows);
    markTerms(*m_news->document());
}

std::vector<LocationId> NewsPanel::placesOf(const QUrl &link) const
{
    const int line = link.fragment().toInt();
    return link.hasFragment() && line < countOf(m_items) ? m_items[line].places : std::vector<LocationId>();
}

} // namespace scoutmaster
