// The main window's menus.

#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"
#include "ui/editors/rules/umpiretable.h"
#include "ui/views/tabletop/profiledialog.h"
#include "ui/window/about.h"
#include "ui/window/figures.h"
#include "ui/window/mainwindow.h"
#include "ui/window/manual.h"
#include "ui/window/playarea.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenuBar>
#include <QSettings>

namespace scoutmaster {

QAction *MainWindow::addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys,
                                const std::function<void()> &run, const std::function<bool()> &enabled)
{
    QAction *action = menu->addAction(text, keys, this, run);
    action->setObjectName(name);
    if (enabled)
        m_refreshers << [this, action, enabled] { action->setEnabled(m_play && enabled()); };
    return action;
}

void MainWindow::refreshCommands()
{
    for (const auto &refresh : m_refreshers)
        refresh();
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    QAction *anew = addCommand(menu, "new", tr("&New Game…"), QKeySequence::New,
                               [this] { leaveGame([this] { showStartPage(); }); });
    m_refreshers << [this, anew] { anew->setEnabled(openDocument()); };
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { askForGame(); });
    addCommand(
        menu, "save", tr("&Save"), QKeySequence::Save, [this] { saveAs(m_store.path()); },
        [this] { return m_hasFile; });
    addCommand(
        menu, "save-as", tr("Save &As…"), tr("Ctrl+Shift+S"),
        [this] {
            chooseFileToWrite(this, tr("Save the game"), tr("Scoutmaster games (*.scoutmaster)"),
                              (m_hasFile ? QFileInfo(m_store.path()).completeBaseName() : "Keilig") + ".scoutmaster",
                              [this](const QString &path) { saveAs(path); });
        },
        [this] { return !m_play->document().guided(); });
    menu->addSeparator();
    addCommand(
        menu, "print", tr("&Print This Month…"), QKeySequence::Print,
        [this] { m_play->previewSummary(m_play->document().board().month); },
        [this] { return m_play->document().scenario().isCampaign(); });
    QMenu *earlier = menu->addMenu(tr("Print an &Earlier Month"));
    m_refreshers << [this, earlier] { earlier->setEnabled(m_play && m_play->document().board().month > 0); };
    connect(earlier, &QMenu::aboutToShow, this, [this, earlier] {
        earlier->clear();
        for (int month = 0; month < m_play->document().board().month; ++month)
            earlier->addAction(monthName(m_play->document().scenario(), month), this,
                               [this, month] { m_play->previewSummary(month); });
    });
    QMenu *reports = menu->addMenu(tr("Print a Battle's &Report"));
    m_refreshers << [this, reports] { reports->setEnabled(m_play && !m_play->document().board().battles.empty()); };
    connect(reports, &QMenu::aboutToShow, this, [this, reports] {
        reports->clear();
        const Board &board = m_play->document().board();
        for (int i = 0; i < countOf(board.battles); ++i)
            reports->addAction(literal(capitalised(landName(*board.scenario, board.battles[i].place)) + ", "
                                       + monthName(*board.scenario, board.battles[i].month)),
                               this, [this, i] { m_play->previewReport(i); });
    });
    addCommand(
        menu, "review", tr("Print the Campaign's Re&view…"), {}, [this] { m_play->previewReview(); },
        [this] { return m_play->document().scenario().isCampaign(); });
    addCommand(
        menu, "diary", tr("Print or Save the &Diary…"), tr("Ctrl+D"), [this] { m_play->previewDiary(); },
        [this] { return m_play->document().scenario().isCampaign(); });
    addCommand(
        menu, "briefing", tr("Print the &Briefing…"), {}, [this] { m_play->previewBriefing(); },
        [this] { return m_play->document().view().briefing.has_value(); });
    addFigureMenu(menu, "save-picture", tr("Save a Pi&cture"),
                  [this](const QString &name, const Figure &figure) { askToSave(name, figure); });
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::addEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    addCommand(
        menu, "undo", tr("&Undo"), QKeySequence::Undo, [this] { undo(); },
        [this] { return m_play->document().game().canUndo(); });
    addCommand(
        menu, "redo", tr("&Redo"), {}, [this] { m_play->document().redo(); },
        [this] { return m_play->document().game().canRedo(); })
        ->setShortcuts(QKeySequence::Redo);
    menu->addSeparator();
    addFigureMenu(menu, "copy-picture", tr("&Copy a Picture"), [](const QString &, const Figure &figure) {
        QGuiApplication::clipboard()->setImage(figure.image(figureDensity));
    });
}

void MainWindow::addGameMenu()
{
    const auto current = [this] { return m_play->document().game().preferences(); };
    // A choice holds for this game, and is where the next one starts.
    const auto prefer = [this](Preferences preferences) {
        QSettings settings;
        settings.setValue("play/typedDice", qs(nameOf(preferences.typedDice)));
        settings.setValue(m_play->document().scenario().general ? "play/placesFeints" : "play/placesMarkers",
                          preferences.placesMarkers);
        settings.setValue("play/drawsCards", preferences.drawsCards);
        Preferences changed = m_play->document().game().preferences();
        changed.typedDice = preferences.typedDice;
        changed.placesMarkers = preferences.placesMarkers;
        changed.drawsCards = preferences.drawsCards;
        m_play->document().setPreferences(changed);
    };
    const auto addTick = [this](QMenu *menu, const QString &name, const QString &text, const std::function<void()> &run,
                                const std::function<bool()> &ticked, bool campaignOnly = false) {
        QAction *action = addCommand(menu, name, text, {}, run, [this, campaignOnly] {
            const Game &game = m_play->document().game();
            // By post nobody is asked for dice, and only the keeper corrects.
            if (game.post())
                return campaignOnly && !game.isDispatch();
            return !m_play->document().guided() && (!campaignOnly || m_play->document().scenario().isCampaign());
        });
        action->setCheckable(true);
        m_refreshers <<
            [this, action, ticked] { action->setChecked(m_play && !m_play->document().guided() && ticked()); };
        return action;
    };
    QMenu *menu = menuBar()->addMenu(tr("&Game"));
    addCommand(
        menu, "show-briefing", tr("The Campaign's &Briefing"), {}, [this] { m_play->showCampaignBriefing(); },
        [this] { return m_play->document().scenario().isCampaign() && !m_play->document().guided(); });
    addCommand(
        menu, "write-diary", tr("Read and &Write the Diary…"), {}, [this] { m_play->openDiary(); },
        [this] { return m_play->document().scenario().isCampaign() && !m_play->document().guided(); });
    addCommand(
        menu, "people", tr("O&fficers and Regiments…"), {}, [this] { m_play->previewPeople(); },
        [this] { return m_play->document().board().story.has_value(); });
    QAction *curtain = addCommand(menu, "curtain", tr("Draw the &Curtain"), tr("Ctrl+L"),
                                  [this] { m_play->document().drawCurtain(); });
    m_refreshers << [this, curtain] { curtain->setVisible(m_play && m_play->document().hasCurtain()); };
    menu->addSeparator();
    auto *who = new QActionGroup(this);
    const QStringList labels{tr("The &Program Rolls All the Dice"), tr("I Roll for My &Own Side"),
                             tr("I Roll &Everything Not Sealed")};
    for (const TypedDice dice : allOf<TypedDice>())
        who->addAction(addTick(
            menu, "dice-" + qs(nameOf(dice)), labels[static_cast<int>(dice)],
            [=] { prefer({dice, current().placesMarkers, current().drawsCards}); },
            [=] { return current().typedDice == dice; }));
    menu->addSeparator();
    QAction *markers = addTick(
        menu, "place-markers", tr("I Place New &Markers"),
        [=] { prefer({current().typedDice, !current().placesMarkers, current().drawsCards}); },
        [=] { return current().placesMarkers; });
    m_refreshers << [this, markers] {
        markers->setText(m_play && m_play->document().scenario().general ? tr("I Place &My Feints")
                                                                         : tr("I Place New &Markers"));
    };
    addTick(
        menu, "draw-cards", tr("I &Draw Cards and Tokens"),
        [=] { prefer({current().typedDice, current().placesMarkers, !current().drawsCards}); },
        [=] { return current().drawsCards; });
    menu->addSeparator();
    QAction *umpire = addTick(
        menu, "umpire-mode", tr("&Umpire Mode"),
        [this] { m_play->document().setUmpiring(!m_play->document().umpiring()); },
        [this] { return m_play->document().umpiring(); }, true);
    umpire->setShortcut(tr("Ctrl+U"));
    addCommand(
        menu, "sealed-dice", tr("Open the &Sealed Dice…"), {}, [this] { m_play->previewSealedDice(); },
        [this] {
            const GameDocument &document = m_play->document();
            return document.scenario().has(Chapter::Fog)
                   && ((document.umpiring() && !document.scenario().general) || !document.prompt());
        });

    menu->addSeparator();
    QAction *seed = menu->addAction(QString());
    seed->setEnabled(false);
    m_refreshers << [this, seed] {
        const bool told = m_play && mayTellSeed(m_play->document().game());
        seed->setVisible(told);
        seed->setText(told ? tr("Seed of this game: %1").arg(m_play->document().game().seed()) : QString());
    };
}

void MainWindow::addViewMenu()
{
    const auto inAnyGame = [] { return true; };
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    addCommand(menu, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn, [this] { m_play->zoom(1.25); }, inAnyGame);
    addCommand(menu, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut, [this] { m_play->zoom(0.8); }, inAnyGame);
    addCommand(menu, "whole-map", tr("&Whole Map"), tr("Ctrl+0"), [this] { m_play->showWholeMap(); }, inAnyGame);
    menu->addSeparator();
    const auto addDressing = [&](const QString &name, const QString &text, const QKeySequence &keys,
                                 bool usual = false) {
        const QString setting = "window/" + name;
        QAction *action = addCommand(
            menu, name, text, keys,
            [this, setting, usual] {
                QSettings().setValue(setting, !QSettings().value(setting, usual).toBool());
                m_play->dressMap();
            },
            inAnyGame);
        action->setCheckable(true);
        action->setChecked(QSettings().value(setting, usual).toBool());
    };
    addDressing("map-key", tr("The Map's &Key"), QKeySequence(Qt::CTRL | Qt::Key_K));
    addDressing("hex-numbers", tr("Hexes by &Number"), {});
    addDressing("animate", tr("&Animate"), {}, true);
    QAction *dark = addCommand(menu, "dark", tr("&Dark Theme"), {}, [this] {
        const bool toDark = !isDark(palette());
        QSettings().setValue("window/dark", toDark);
        applyTheme(toDark ? Theme::Dark : Theme::Light);
    });
    dark->setCheckable(true);
    dark->setChecked(isDark(palette()));
    addLanguageMenu(menu);
}

void MainWindow::addLanguageMenu(QMenu *view)
{
    QMenu *menu = view->addMenu(tr("&Language"));
    auto *group = new QActionGroup(this);
    for (const QString &code : QStringList{QString()} + languages()) {
        const QString name = code.isEmpty() ? tr("As the Desktop")
                             : code == "en"
                                 ? "English"
                                 : tr("%1 (model-translated)").arg(capitalised(QLocale(code).nativeLanguageName()));
        QAction *action = group->addAction(addCommand(menu, "language-" + code, name, {}, [this, code] {
            // The tick goes back until the change is certain.
            refreshCommands();
            leaveGame([this, code] { reopenIn(code); });
        }));
        action->setCheckable(true);
        m_refreshers << [action, code] { action->setChecked(code == chosenLanguage()); };
    }
}

void MainWindow::reopenIn(const QString &language)
{
    m_closing = true;
    m_closing = close();
    if (!m_closing)
        return;
    chooseLanguage(language);
    m_reopen = openDocument() && m_hasFile ? m_store.path() : QString();
}

void MainWindow::addToolsMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Tools"));
    QAction *rules = addCommand(menu, "house-rules", tr("&House Rules…"), tr("Ctrl+R"), [this] { showHouseRules(); });
    m_refreshers << [this, rules] { rules->setEnabled(m_play ? !m_play->document().guided() : !openDocument()); };
    addCommand(menu, "umpires-table", tr("&Umpire's Table…"), tr("Ctrl+T"), [this] { showUmpireTable(); });
    m_refreshers << [this] {
        for (UmpireTable *table : findChildren<UmpireTable *>(Qt::FindDirectChildrenOnly))
            table->setRules(rulesInForce());
    };
    addCommand(menu, "my-table", tr("&My Table…"), {}, [this] { (new ProfileDialog(m_store, this))->open(); });
    addCommand(menu, "editor", tr("Scenario &Editor…"), tr("Ctrl+E"), [this] { showEditor(); });
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));

    addCommand(menu, "manual", tr("The &Manual"), QKeySequence::HelpContents, [this] { (new Manual(this))->show(); });
    addCommand(menu, "about", tr("&About Scoutmaster"), {}, [this] { showAbout(this); });
}

} // namespace scoutmaster
