// Walks the screens in each language, and looks for text that is cut.
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/widgets/wrappingbutton.h"
#include "ui/play/guide/guidedexample.h"
#include "ui/post/posting.h"
#include "ui/window/startpage.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionComboBox>
#include <QTabWidget>

#include <set>

namespace scoutmaster {
namespace {

/// The text of this widget that does not fit, if there is any.
QString cutTextOf(QWidget &widget)
{
    const QFontMetrics metrics = widget.fontMetrics();
    if (const auto *wrapping = qobject_cast<WrappingButton *>(&widget))
        return wrapping->fits() ? QString() : wrapping->text();
    if (const auto *button = qobject_cast<QAbstractButton *>(&widget))
        return button->width() + 2 < button->sizeHint().width() ? button->text() : QString();
    if (const auto *label = qobject_cast<QLabel *>(&widget)) {
        const QSize needed(label->minimumSizeHint().width(),
                           label->wordWrap() ? label->heightForWidth(label->width()) : 0);
        return needed.width() > label->width() + 1 || needed.height() > label->height() + 1 ? label->text() : QString();
    }
    if (const auto *box = qobject_cast<QComboBox *>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        const int room =
            box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField).width();
        return metrics.horizontalAdvance(box->currentText()) > room ? box->currentText() : QString();
    }
    if (const auto *line = qobject_cast<QLineEdit *>(&widget))
        return line->text().isEmpty() && metrics.horizontalAdvance(line->placeholderText()) > line->width() - 6
                   ? line->placeholderText()
                   : QString();
    if (const auto *tabs = qobject_cast<QTabBar *>(&widget))
        return tabs->sizeHint().width() > tabs->width() ? tabs->tabText(tabs->count() - 1) : QString();
    if (const auto *header = qobject_cast<QHeaderView *>(&widget); header && header->orientation() == Qt::Horizontal)
        for (int i = 0; i < header->count(); ++i)
            if (const QString text = header->model()->headerData(i, Qt::Horizontal).toString();
                !header->isSectionHidden(i) && metrics.size(0, text).width() + 4 > header->sectionSize(i))
                return text;
    return {};
}

/// It comes first, so that the window is built in the language.
struct InALanguage : testing::WithParamInterface<const char *> {
    Speaking language{GetParam()};
};

class Clipping : public InALanguage, public Window
{
protected:
    ~Clipping() override { EXPECT_THAT(m_cut, testing::IsEmpty()); }

    void look(QWidget &screen, const std::string &name)
    {
        settle();
        if (screen.width() > 1366 || screen.height() > 740)
            m_cut.insert(name + " is larger than the screen");
        for (QWidget *widget : screen.findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->window() != &screen)
                continue;
            if (const QString text = cutTextOf(*widget); !text.isEmpty())
                m_cut.insert(name + ": " + text.left(60).toStdString());
            const auto *area = qobject_cast<QScrollArea *>(widget);
            if (area && area->widget()->width() > area->viewport()->width()
                && !area->horizontalScrollBar()->isVisible())
                m_cut.insert(name + " has a part that is wider than its place");
        }
    }

    void lookAtEveryTab(QWidget &screen, const std::string &name)
    {
        look(screen, name);
        for (QTabWidget *tabs : screen.findChildren<QTabWidget *>()) {
            const int shown = tabs->currentIndex();
            for (int i = 0; i < tabs->count(); ++i) {
                if (i != shown && tabs->isTabEnabled(i) && tabs->isTabVisible(i)) {
                    tabs->setCurrentIndex(i);
                    look(screen, name);
                }
            }
            tabs->setCurrentIndex(shown);
        }
    }

    /// At whatever has been opened over the window, which it then closes.
    int lookAtOthers(const std::string &name)
    {
        int seen = 0;
        for (QWidget *other : QApplication::topLevelWidgets()) {
            if (other != &window && other->isVisible()) {
                // The editor takes what the screen has.
                if (qobject_cast<QMainWindow *>(other)) {
                    other->setWindowState(Qt::WindowNoState);
                    other->resize(1366, 740);
                }
                lookAtEveryTab(*other, name);
                other->close();
                ++seen;
            }
        }
        settle();
        return seen;
    }

private:
    std::set<std::string> m_cut;
};

TEST_P(Clipping, ThereIsNoneOnTheStartPageNorInAnyDialog)
{
    look(window, "start");
    click("choose");
    auto &games = find<QListWidget>("games");
    for (int row = 0; row < games.count(); ++row) {
        games.setCurrentRow(row);
        look(window, "choice");
    }
    for (const char *place : {"", "Newport", "Kent"}) {
        emit find<StartPage>().atlasWanted(place);
        settle();
        EXPECT_EQ(lookAtOthers("atlas"), 1) << place;
    }
    play(zell(4));
    lookAtEveryTab(window, "opening");
    click("staff-month");
    for (const char *action :
         {"print", "write-diary", "review", "house-rules", "umpires-table", "my-table", "editor", "about"}) {
        trigger(action);
        EXPECT_EQ(lookAtOthers(action), 1) << action;
    }
    trigger("new");
    look(window, "start with a game");
    for (const char *example : {"example", "second-example", "battle-example"}) {
        click(example);
        for (GuidedExample &lessons = *window.playArea()->lessons(); !lessons.atEnd(); lessons.next())
            look(window, example);
        click("lesson-leave");
    }
}

TEST_P(Clipping, ThereIsNoneAtAnyQuestion)
{
    std::set<std::string> asked;
    for (const auto &[name, policy] : {std::pair{"zell", Policy::Staff},
                                       {"west-1645", Policy::Staff},
                                       {"west-1643", Policy::Random},
                                       {"zell", Policy::Random},
                                       {"kerrimans-valley", Policy::Random},
                                       {"naseby", Policy::Random}}) {
        for (int seed = 1; seed <= 3; ++seed) {
            Game game(bundledScenario(name), standardRules(), seed,
                      {seed == 3 ? TypedDice::Own : TypedDice::None, true});
            const auto lookIfNew = [&] {
                const std::string question =
                    game.prompt()
                        ? game.prompt()->question.id + std::to_string(std::min(countOf(game.prompt()->options), 4))
                        : name;
                if (!asked.insert(question).second)
                    return false;
                play(game.snapshot());
                look(window, question);
                if (document().asks(PromptKind::Skirmish))
                    click("skirmish");
                else if (document().prompt() && !document().prompt()->blanks.empty()
                         && !document().asks(PromptKind::Dice))
                    click("main");
                lookAtOthers(question);
                return false;
            };
            playUntil(game, playerFor(policy, seed), lookIfNew);
            lookIfNew();
        }
    }
    EXPECT_GT(asked.size(), 40);
}

TEST_P(Clipping, ThereIsNoneByPost)
{
    Keeper keeper = keeperOf({bundledScenario("west-1645"), standardRules(), 1, {.seats = {Seat::Here, Seat::Post}}});
    play(keeper.game());
    click("staff-routes");
    lookAtEveryTab(window, "own orders");
    click("players");
    EXPECT_EQ(lookAtOthers("players"), 1);
    keeper.send();
    play(keeper.game());
    look(window, "awaited");
    play(Game(keeper.dispatchFor({Side::Enemy})));
    lookAtEveryTab(window, "dispatch");
}

INSTANTIATE_TEST_SUITE_P(Languages, Clipping, testing::Values("en", "de", "fr"));

} // namespace
} // namespace scoutmaster
