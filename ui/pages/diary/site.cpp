#include "ui/pages/diary/site.h"

#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/diary/peoplepage.h"
#include "ui/pages/review/reviewpage.h"

#include <QLocale>

namespace scoutmaster {

namespace {

constexpr auto siteStyle =
    R"(body { max-width: 46em; margin: 0 auto; padding: 0 14px 3em; color: #1d1710; background: #fffdf6;
  font: 17px/1.5 'Old Standard TT', Georgia, serif; overflow-wrap: break-word; }
nav { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.4em; margin: .6em 0; border-block: 1px solid #c9a13b; }
nav a { padding: .55em 0; }
a { color: #27508a; }
h1 { margin-top: 1em !important; line-height: 1.15; }
h1 span { font-size: 1em !important; }
h2 span, p, p i { font-size: inherit !important; }
h2 { margin-top: 1.2em !important; font-size: 1.2em; }
p { margin-bottom: .8em !important; }
img { max-width: 100%; height: auto; }
td { vertical-align: top; }
td[align=right] { white-space: nowrap; }
td[width='40'] img { max-width: none; }
table:not(.figures):not(.pair) { table-layout: fixed; }
.figures { font-size: 14px; }
#year input { width: 100%; height: 2.4em; margin: 0; accent-color: #27508a; }
#year p { text-align: center; }
li { padding: .25em 0; }
@media (max-width: 700px) {
  .pair, .pair > tbody, .pair > tbody > tr, .pair > tbody > tr > td { display: block; width: auto; }
  .figures { display: block; overflow-x: auto; }
}
)";

/// Without a script, the list below the map leads to the same maps.
constexpr auto mapStepper = R"(<script>
const months = document.querySelectorAll('#months a'), slider = document.querySelector('#year input');
slider.hidden = false;
slider.oninput = () => {
  const month = months[slider.value], link = document.querySelector('#year a');
  document.querySelector('#year img').src = month.dataset.map;
  link.href = month.href;
  link.textContent = month.textContent;
};
</script>
)";

QString monthsFile(int month)
{
    return QString("month-%1.html").arg(month + 1);
}

QString linkTo(const QString &file, const QString &text, const QString &attributes = {})
{
    return "<a href='" + file + '\'' + attributes + '>' + text.toHtmlEscaped() + "</a>";
}

class SiteWriter
{
public:
    SiteWriter(const Game &game, const QString &folder, const FileWriter &write)
        : m_game(game),
          m_folder(folder, write),
          m_name(scenarioName(*game.view().board.scenario))
    {
        m_folder.save("style.css", siteStyle);
    }

    /// The first of its pictures is then firstPicture().
    QString body(const QString &stem, const std::function<void(Page &)> &fill)
    {
        Page page(m_name, {});
        fill(page);
        m_pictures.clear();
        return webHtml(page, [&](const char *format, const QByteArray &bytes) {
            m_pictures << QString("pictures/%1-%2.%3").arg(stem, QString::number(m_pictures.size() + 1), format);
            m_folder.save(m_pictures.last(), bytes);
            return m_pictures.last();
        });
    }

    QString firstPicture() const { return m_pictures.first(); }

    void page(const QString &file, const QString &title, const QString &html, const QString &neighbours = {})
    {
        const QString menu =
            m_name.toHtmlEscaped() + "</a>"
            + (m_game.view().board.story ? linkTo("people.html", Text::tr("Officers and regiments")) : "")
            + linkTo("review.html", Text::tr("The campaign in review")) + "</nav>\n";
        m_folder.save(
            file,
            ("<!DOCTYPE html>\n<html lang='" + QLocale().bcp47Name()
             + "'>\n<head>\n<meta charset='utf-8'>\n<meta name='viewport' content='width=device-width, initial-scale=1'>\n<title>"
             + title.toHtmlEscaped() + siteHallmark + menu + html
             + (neighbours.isEmpty() ? "" : "<nav>" + neighbours + "</nav>\n") + "</body>\n</html>\n")
                .toUtf8());
    }

    void finish() { m_folder.finish(); }

private:
    const Game &m_game;
    SiteFolder m_folder;
    QString m_name;
    QStringList m_pictures;
};

} // namespace

void writeSite(const Game &game, const QString &folder, const FileWriter &write, const Progress &progress)
{
    const Scenario &scenario = *game.view().board.scenario;
    const std::vector<MonthTale> tales = narrate(game);
    const int months = countOf(tales);
    const auto titleOf = [&](int month) {
        return Text::tr("%1: %2").arg(capitalised(monthName(scenario, month)),
                                      asKept(game.diary(), month, tales[month].headline));
    };
    SiteWriter site(game, folder, write);
    QString list;
    QString stepper;
    for (int month = 0; month < months; ++month) {
        progress(month, months + 1);
        const QString html = site.body(QString::number(month + 1), [&](Page &page) {
            addMonthsNarrative(page, game, month, tales[month], DiaryForm::Site);
        });
        site.page(monthsFile(month), titleOf(month), html,
                  (month > 0 ? linkTo(monthsFile(month - 1), "‹ " + titleOf(month - 1)) : "")
                      + (month + 1 < months ? linkTo(monthsFile(month + 1), titleOf(month + 1) + " ›") : ""));
        list +=
            "<li>" + linkTo(monthsFile(month), titleOf(month), " data-map='" + site.firstPicture() + '\'') + "</li>\n";
        if (month == 0)
            stepper = "<div id='year'><img src='" + site.firstPicture() + "' alt=\""
                      + Text::tr("The map in a past month").toHtmlEscaped()
                      + "\"><input hidden type='range' min='0' value='0' max='" + QString::number(months - 1)
                      + "' aria-label=\"" + Text::tr("Month") + "\"><p>" + linkTo(monthsFile(0), titleOf(0))
                      + "</p></div>\n";
    }
    progress(months, months + 1);
    if (game.view().board.story)
        site.page("people.html", Text::tr("Officers and regiments"),
                  site.body("arms", [&](Page &page) { addPeople(page, game); }));
    site.page("review.html", Text::tr("The campaign in review"),
              site.body("review", [&](Page &page) { addWholeReview(page, openReviewOf(game)); }));
    site.page("index.html", scenarioName(scenario),
              site.body("opening",
                        [&](Page &page) {
                            page.addTitle(scenarioName(scenario),
                                          Text::tr("A diary of the campaign, from %1").arg(monthName(scenario, 0)));
                            page.add(Page::prose(scenarioStory(scenario)));
                            for (const BriefingPart &part : campaignBriefing(*game.chronicle().front()))
                                page.add(Page::paragraph(part.line()));
                        })
                  + stepper + "<ol id='months'>\n" + list + "</ol>\n" + mapStepper);
    site.finish();
}

} // namespace scoutmaster
