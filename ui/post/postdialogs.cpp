#include "ui/post/postdialogs.h"

#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/post/ordersform.h"
#include "ui/post/posting.h"
#include "ui/post/routelayer.h"
#include "ui/views/map/mapview.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>

namespace scoutmaster {
namespace {

/// `finish` may throw InputError, and then the dialog says why, and stays.
QLayout *footOf(QDialog *dialog, const QString &label, const std::function<void()> &finish)
{
    auto *row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(button("cancel", Text::tr("Cancel"), [dialog] { dialog->reject(); }));
    row->addWidget(mainButton("main", label, [dialog, finish] {
        try {
            finish();
            dialog->accept();
        } catch (const InputError &error) {
            showMessage(dialog, dialog->windowTitle(), errorText(error));
        }
    }));
    return row;
}

QDialog *keepersDialog(QWidget *parent, const QString &title, const QString &explanation)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(headingLabel(title));
    layout->addWidget(plainLabel(explanation));
    return dialog;
}

QLineEdit *playersNameField(const QString &name, const QString &text)
{
    auto *field = new QLineEdit(text);
    field->setObjectName(name);
    field->setMinimumWidth(170);
    return field;
}

/// One side's people, and who has each general.
class SideDealing : public QGroupBox
{
public:
    SideDealing(const Keeper &keeper, Side side)
        : QGroupBox(literal(Text::tr("The side of %1").arg(qs(keeper.generalsOf(side).front())))),
          m_generals(keeper.generalsOf(side))
    {
        const std::vector<Correspondent> &people = keeper.book().people[side];
        auto *form = new QFormLayout(this);
        for (int player = 0; player < mostPlayers; ++player) {
            QLineEdit *field = playersNameField("player-" + qs(nameOf(side)) + QString::number(player),
                                                player < countOf(people) ? qs(people[player].name) : QString());
            field->setPlaceholderText(player > 0 ? Text::tr("Nobody") : QString());
            connect(field, &QLineEdit::textChanged, this, [this] { showNames(true); });
            m_names << field;
            form->addRow(keeper.ownSeat() == Addressee{side, player} ? Text::tr("You")
                         : player == 0                               ? Text::tr("In chief")
                                                                     : Text::tr("With him"),
                         field);
        }
        for (const std::string &general : m_generals) {
            m_holders << new QComboBox;
            QLabel *label = plainLabel(qs(general));
            label->setWordWrap(false);
            form->addRow(label, m_holders.back());
        }
        showNames(false);
        for (int i = 0; i < countOf(m_generals); ++i)
            for (int player = 0; player < countOf(people); ++player)
                if (std::ranges::count(people[player].generals, m_generals[i]) > 0)
                    m_holders[i]->setCurrentIndex(player);
    }

    std::vector<Correspondent> people() const
    {
        std::vector<Correspondent> people;
        for (const QString &name : names())
            people.push_back({name.toStdString()});
        for (int i = 0; i < countOf(m_generals) && people.size() > 1; ++i)
            people[m_holders[i]->currentIndex()].generals.push_back(m_generals[i]);
        return people;
    }

private:
    QStringList names() const
    {
        QStringList typed;
        for (const QLineEdit *field : m_names)
            if (const QString name = field->text().simplified(); !name.isEmpty() || typed.isEmpty())
                typed << name;
        return typed;
    }

    /// When somebody comes or goes, the generals are dealt round afresh.
    void showNames(bool deals)
    {
        const QStringList typed = names();
        for (int i = 0; i < m_holders.size(); ++i) {
            QComboBox &holder = *m_holders[i];
            const int chosen = holder.count() == typed.size() ? holder.currentIndex() : deals ? i % countOf(typed) : 0;
            holder.clear();
            holder.addItems(typed);
            holder.setCurrentIndex(chosen);
            static_cast<QFormLayout *>(layout())->setRowVisible(&holder, typed.size() > 1);
        }
    }

    std::vector<std::string> m_generals;
    QList<QLineEdit *> m_names;
    QList<QComboBox *> m_holders;
};

class PaperOrdersDialog : public QDialog
{
public:
    PaperOrdersDialog(QWidget *parent, Game dispatch, const std::function<void(const WrittenOrders &)> &take)
        : QDialog(parent),
          m_document(std::move(dispatch)),
          m_draft(m_document, nullptr),
          m_page(new QWidget)
    {
        const PostBook &book = *m_document.game().post();
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("The orders of %1 for %2")
                           .arg(qs(book[book.envelope->to].name), monthOfOrders(m_document.board())));
        auto *map = new MapView(m_document);
        map->dress(false, true, false);
        new RouteLayer(m_draft, *map);
        auto *form = new OrdersForm(m_draft);
        form->setFixedWidth(360);
        auto *columns = new QHBoxLayout(m_page);
        columns->setContentsMargins({});
        columns->addWidget(map, 1);
        columns->addWidget(form);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_page, 1);
        layout->addLayout(footOf(this, Text::tr("Hand them in"), [this, take] {
            emit m_draft.finishing();
            take(answerToDispatch(m_document.game(), unguessableHash(), programsSealer()));
        }));
        resize(parent->window()->size() * 0.94);
    }
    // The widgets refer to the document, so they must go before it.
    ~PaperOrdersDialog() override { delete m_page; }

private:
    GameDocument m_document;
    OrdersDraft m_draft;
    QWidget *m_page;
};

} // namespace

void askForPlayers(QWidget *parent, const Keeper &keeper, const std::function<void(const Keeper &)> &take)
{
    QDialog *dialog =
        keepersDialog(parent, Text::tr("The players"),
                      Text::tr("Up to three people may share a side. They all know what it knows, and each "
                               "orders the armies and scouts of his own generals."));
    auto *sheet = new QWidget;
    auto *columns = new QHBoxLayout(sheet);
    PerSide<SideDealing *> sides;
    for (const Side side : bothSides)
        if (!keeper.book().people[side].empty())
            columns->addWidget(sides[side] = new SideDealing(keeper, side));
    QScrollArea *scroll = scrolling(sheet);
    auto *layout = static_cast<QVBoxLayout *>(dialog->layout());
    layout->addWidget(scroll, 1);
    layout->addLayout(footOf(dialog, Text::tr("Seat them"), [keeper, sides, take] {
        Keeper dealt = keeper;
        for (const Side side : bothSides)
            if (sides[side])
                dealt.deal(side, sides[side]->people());
        take(dealt);
    }));
    dialog->resize((sheet->sizeHint() + QSize(90, 260)).boundedTo({1200, 680}));
    dialog->open();
}

void askForNewHolder(QWidget *parent, const Keeper &keeper, Addressee seat,
                     const std::function<void(const Keeper &)> &take)
{
    QDialog *dialog = keepersDialog(
        parent, Text::tr("Who takes the seat of %1?").arg(qs(keeper.book()[seat].name)),
        Text::tr("He will need a new dispatch, and the old one will no longer serve. All the players are told."));
    QLineEdit *name = playersNameField("holder", {});
    name->setAccessibleName(dialog->windowTitle());
    auto *layout = static_cast<QVBoxLayout *>(dialog->layout());
    layout->addWidget(name);
    layout->addLayout(footOf(dialog, Text::tr("Give him the seat"), [keeper, seat, name, take] {
        Keeper changed = keeper;
        changed.giveSeat(seat, name->text().simplified().toStdString());
        take(changed);
    }));
    dialog->open();
}

void askForPaperOrders(QWidget *parent, Game dispatch, const std::function<void(const WrittenOrders &)> &take)
{
    (new PaperOrdersDialog(parent, std::move(dispatch), take))->open();
}

} // namespace scoutmaster
