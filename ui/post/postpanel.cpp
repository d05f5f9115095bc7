#include "ui/post/postpanel.h"

#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/print/printdialog.h"
#include "ui/post/paperform.h"
#include "ui/post/postdialogs.h"
#include "ui/post/posting.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>
#include <QUrl>

namespace scoutmaster {
namespace {

QString ordersFilter()
{
    return PostPanel::tr("Scoutmaster orders (*.%1)").arg(ordersEnding);
}

} // namespace

PostPanel::PostPanel(OrdersDraft &draft, const GameStore &store)
    : m_draft(draft),
      m_document(draft.document()),
      m_store(store),
      m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
    connect(&m_document, &GameDocument::changed, this,
            [this] { tell(m_document.prompt() || !m_document.game().isDispatch() ? QString() : m_told); });
    connect(&m_document, &GameDocument::ordersChanged, this, [this] {
        if (m_saved)
            tell(m_saved == m_draft.orders() ? QString() : tr("You have changed your orders since you saved them."));
    });
    if (m_document.game().isDispatch() && holdsWholeRecord(m_document.game().record()))
        prove();
    refresh();
}

void PostPanel::tell(const QString &text, const QString &folder)
{
    m_told = text;
    m_folder = folder;
    refresh();
}

void PostPanel::refresh()
{
    clearLayout(m_layout);
    if (!m_told.isEmpty()) {
        QLabel *told = plainLabel(m_told);
        told->setObjectName("told");
        told->setBackgroundRole(QPalette::AlternateBase);
        told->setAutoFillBackground(true);
        told->setMargin(5);
        told->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_layout->addWidget(told);
    }
    if (!m_folder.isEmpty())
        addButtons({button("show-folder", tr("Show the folder"),
                           [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); })});
    if (m_document.game().isDispatch())
        showDispatch();
    else
        showKeepersDesk({m_document.game(), programsSealer()});
}

void PostPanel::addHeading(const QString &text)
{
    QLabel *heading = plainLabel(text);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setObjectName("post-heading");
    m_layout->addWidget(heading);
    if (m_draft.isOpen() && m_document.board().monthsPlayed == 0 && !m_saved)
        m_layout->addWidget(plainLabel(tr("Drag a counter on the map to draw its route.")));
}

void PostPanel::addButtons(const QList<QPushButton *> &buttons)
{
    auto *row = new QHBoxLayout;
    m_layout->addLayout(row);
    for (QPushButton *each : buttons) {
        static_cast<WrappingButton *>(each)->setWrapping();
        row->addWidget(each);
    }
}

QPushButton *PostPanel::staffButton()
{
    QPushButton *made = button("staff-routes", tr("The staff's routes"), [this] { m_draft.askTheStaff(); });
    made->setToolTip(plainTip(tr("Draws the marches that your staff would make, in place of yours.")));
    return made;
}

QPushButton *PostPanel::otherSideButton()
{
    return button("other-side", tr("See the side of %1").arg(sideName(m_document.scenario(), Side::Enemy)),
                  [this] { m_document.lookAsTheOther(); });
}

void PostPanel::showDispatch()
{
    const Game &game = m_document.game();
    const QString name = qs((*game.post())[game.post()->envelope->to].name);
    if (wantsOrders(game)) {
        addHeading((m_saved == m_draft.orders() ? tr("%1, your orders for %2 are saved.")
                                                : tr("%1, your orders for %2 are awaited."))
                       .arg(name, monthOfOrders(m_document.board())));
        addButtons({staffButton(), button("paper", tr("Print, with a form…"), [this] { print(m_document.game()); })});
        addButtons({mainButton("main", tr("Save my orders…"), [this] { saveOrders(); })});
    } else if (game.prompt()) {
        addHeading(tr("A battle waits for your table. The keeper will enter its result."));
        addButtons({mainButton("main", tr("Print the briefing…"), [this] { print(m_document.game()); })});
    }
}

void PostPanel::showKeepersDesk(const Keeper &keeper)
{
    const auto writeAll = [this, people = keeper.byPost()] { writeDispatches(people); };
    if (keeper.battleWaits()) {
        addButtons({button("dispatches", tr("Write the briefings…"), writeAll),
                    button("officers", tr("Leave it to the officers"), [this] {
                        confirm(this,
                                tr("The officers will fight this battle at once, and all the players will be told."),
                                tr("Leave it to the officers"), [this] { playOn(&Keeper::leaveBattleToOfficers); });
                    })});
    } else if (!keeper.isBetweenMonths()) {
        addButtons({button("dispatches", tr("Write the last dispatches…"), writeAll)});
    } else if (keeper.hasSent()) {
        showAwaited(keeper);
    } else {
        showBeforeSending(keeper);
    }
}

void PostPanel::showBeforeSending(const Keeper &keeper)
{
    const QString month = monthOfOrders(m_document.board());
    addHeading(keeper.ownSeat() ? tr("Write your own orders for %1 first. The dispatches seal them.").arg(month)
                                : tr("The dispatches for %1 are still to be written.").arg(month));
    if (m_document.board().monthsPlayed == 0)
        m_layout->addWidget(
            plainLabel(tr("A dispatch is a file that you mail to a player. He answers with a file of orders.")));
    QList<QPushButton *> buttons{button("players", tr("The players…"), [this] {
        askForPlayers(this, keeperOf(m_document.game()), [this](const Keeper &dealt) { takeUp(dealt); });
    })};
    if (keeper.ownSeat())
        buttons.prepend(staffButton());
    else if (m_document.game().hasBothSides())
        buttons.prepend(otherSideButton());
    addButtons(buttons);
    addButtons({mainButton("main", tr("Write the dispatches…"), [this, people = keeper.byPost()] {
        if (finishOrders())
            writeDispatches(people);
    })});
}

void PostPanel::showAwaited(const Keeper &keeper)
{
    const QString month = monthOfOrders(m_document.board());
    const std::vector<Addressee> awaited = keeper.awaited();
    addHeading(awaited.empty() ? tr("All the orders for %1 are in.").arg(month)
                               : tr("%1 waits for orders. Drop their files on this window.").arg(month));
    for (const Addressee person : keeper.byPost())
        m_layout->addWidget(rowFor(keeper, person));
    QList<QPushButton *> buttons;
    if (!keeper.ownSeat() && m_document.game().hasBothSides())
        buttons << otherSideButton();
    if (!awaited.empty())
        buttons << button("without", tr("Go on without them"), [this] { askToGoOn(); });
    addButtons(buttons);
    addButtons({awaited.empty() ? mainButton("main", tr("Play %1").arg(month), [this] { playMonth(false); })
                                : mainButton("main", tr("Receive orders…"), [this] {
                                      chooseFileToRead(this, tr("Receive orders"), ordersFilter(),
                                                       [this](const QString &path) { receive({path}); });
                                  })});
}

QWidget *PostPanel::rowFor(const Keeper &keeper, Addressee person)
{
    const QString name = qs(keeper.book()[person].name);
    QLabel *state =
        plainLabel(keeper.book().ordersFrom(person)                   ? "✓ " + tr("%1: orders received").arg(name)
                   : std::ranges::count(keeper.awaited(), person) > 0 ? "○ " + tr("%1: awaited").arg(name)
                                                                      : "– " + tr("%1: has no army yet").arg(name));
    const QString seat = qs(nameOf(person.side)) + QString::number(person.player);
    state->setObjectName("seat-" + seat);
    auto *more = new QToolButton;
    more->setObjectName("more-" + seat);
    more->setText(tr("More"));
    more->setAccessibleName(tr("More for %1").arg(name));
    more->setPopupMode(QToolButton::InstantPopup);
    auto *menu = new QMenu(more);
    more->setMenu(menu);
    const auto dispatch = [this, person] { return Game(keeperOf(m_document.game()).dispatchFor(person)); };
    menu->addAction(tr("&Write His Dispatch Again…"), this, [this, person] { writeDispatches({person}); })
        ->setObjectName("again-" + seat);
    // A keeper who plays is never shown the other side.
    if (!keeper.ownSeat() || keeper.ownSeat()->side == person.side) {
        menu->addAction(tr("&Print It, with a Form…"), this, [this, dispatch] { print(dispatch()); })
            ->setObjectName("print-" + seat);
        menu->addAction(tr("&Enter His Orders from Paper…"), this,
                        [this, dispatch] {
                            askForPaperOrders(this, dispatch(), [this](const WrittenOrders &orders) {
                                Keeper changed = keeperOf(m_document.game());
                                changed.receive(orders, true);
                                takeUp(changed);
                            });
                        })
            ->setObjectName("paper-" + seat);
    }
    menu->addAction(tr("&Give the Seat to Another…"), this,
                    [this, person] {
                        askForNewHolder(
                            this, keeperOf(m_document.game()), person, [this, person](const Keeper &changed) {
                                takeUp(changed);
                                QMetaObject::invokeMethod(
                                    this, [this, person] { writeDispatches({person}); }, Qt::QueuedConnection);
                            });
                    })
        ->setObjectName("give-" + seat);
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(state, 1);
    layout->addWidget(more);
    return row;
}

bool PostPanel::finishOrders()
{
    emit m_draft.finishing();
    try {
        if (m_draft.isOpen())
            checkOrders(m_document.board(), m_draft.orders());
        return true;
    } catch (const InputError &error) {
        showMessage(this, tr("The orders cannot be sent"), errorText(error));
        return false;
    }
}

void PostPanel::saveOrders()
{
    if (!finishOrders())
        return;
    chooseFileToWrite(
        this, tr("Save my orders"), ordersFilter(), postFileName(m_document.game().record(), ordersEnding),
        [this](const QString &path) {
            m_store.sendOrders(path, answerToDispatch(m_document.game(), unguessableHash(), programsSealer()));
            m_saved = m_draft.orders();
            tell(tr("Send the keeper this file: %1").arg(QDir::toNativeSeparators(path)), QFileInfo(path).path());
        });
}

void PostPanel::print(const Game &dispatch)
{
    const bool isBriefing = !wantsOrders(dispatch);
    const auto maker = [game = dispatch.snapshot(), isBriefing](const PrintOptions &options) {
        return isBriefing ? briefingPage(game, game.viewer(), options) : paperDispatch(game, options);
    };
    (new PrintDialog(m_store, maker, isBriefing ? PrintDialog::Extras::Scale : PrintDialog::Extras::None, this))
        ->open();
}

void PostPanel::prove()
{
    m_told = tr("The record is being played again, to prove it…");
    m_proving.start([this, record = m_document.game().record()](const Background::Job &) -> Background::Reply {
        const KeptPost kept = m_store.keptPost(record.post->game);
        const Audit audit = auditOf(record, kept, programsSealer());
        return [this, kept, audit] { tell(auditText(audit, kept, m_document.scenario())); };
    });
}

void PostPanel::writeDispatches(const std::vector<Addressee> &people)
{
    chooseFolder(this, tr("Write the dispatches into a folder"), [this, people](const QString &folder) {
        Keeper keeper = keeperOf(m_document.game());
        keeper.send();
        // First, so that no dispatch is ever abroad that the save does not know of.
        if (!takeUp(keeper))
            throw FileError(tr("No dispatch was written, because the game itself could not be saved."));
        QString path;
        for (const Addressee person : people)
            path = m_store.sendDispatch(folder, keeper.dispatchFor(person));
        tell(people.size() == 1
                 ? tr("Send %1 this file: %2").arg(namesOf(keeper.book(), people), QDir::toNativeSeparators(path))
                 : tr("Send each player the file with his name, from %1.").arg(QDir::toNativeSeparators(folder)),
             folder);
    });
}

void PostPanel::receive(const QStringList &paths)
{
    m_document.finishThinking();
    emit m_draft.finishing();
    QStringList refusals;
    for (const QString &path : paths)
        refusals << receiveFrom(path, false);
    refusals.removeAll(QString());
    if (!refusals.isEmpty())
        showMessage(this, tr("Not received"), refusals.join("\n\n"));
}

QString PostPanel::receiveFrom(const QString &path, bool inPlaceOfFirst)
{
    try {
        Keeper keeper = keeperOf(m_document.game());
        keeper.receive(m_store.orders(path), inPlaceOfFirst);
        takeUp(keeper);
        return {};
    } catch (const RefusedOrders &refusal) {
        QString text = Text::tr("%1: %2").arg(QFileInfo(path).fileName(), errorText(refusal));
        if (refusal.fault() != OrdersFault::SecondSet)
            return text;
        confirm(this, text, tr("Take the second set"), [this, path] {
            if (const QString cause = receiveFrom(path, true); !cause.isEmpty())
                showMessage(this, tr("Not received"), cause);
        });
        return {};
    } catch (const FileError &error) {
        return error.what();
    }
}

void PostPanel::askToGoOn()
{
    const Keeper keeper = keeperOf(m_document.game());
    const auto isCunning = std::make_shared<bool>(false);
    QMessageBox *box = confirm(this,
                               tr("The staff will act for %1 this month, and all the players will be told.")
                                   .arg(namesOf(keeper.book(), keeper.awaited())),
                               tr("Play the month"), [this, isCunning] { playMonth(*isCunning); });
    if (!keeper.isSilent(Side::Own) && !keeper.isSilent(Side::Enemy))
        return;
    auto *cunning = new QCheckBox(tr("Let a cunning general act instead"));
    cunning->setObjectName("stand-in");
    connect(cunning, &QCheckBox::toggled, cunning, [isCunning](bool on) { *isCunning = on; });
    box->setCheckBox(cunning);
}

void PostPanel::playMonth(bool cunningStandIn)
{
    const auto play = [cunningStandIn](Keeper &keeper) {
        if (keeper.isBetweenMonths() && keeper.hasSent())
            keeper.playMonth(cunningStandIn);
    };
    playOn(play, cunningStandIn);
}

void PostPanel::playOn(const std::function<void(Keeper &)> &deed, bool cunningStandIn)
{
    const auto keep = [deed](Game &game) {
        Keeper keeper = keeperOf(game);
        deed(keeper);
        game = keeper.game();
    };
    m_document.change(keep, cunningStandIn || m_document.game().hasCunningGeneral());
}

bool PostPanel::takeUp(const Keeper &keeper)
{
    m_document.replaceGame(keeper.game());
    return m_store.flush();
}

} // namespace scoutmaster
