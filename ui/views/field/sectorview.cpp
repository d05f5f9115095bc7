#include "ui/views/field/sectorview.h"

#include "core/contact/groundchanges.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/map/hoststrength.h"

#include "core/base/umpire/options.h"
#include "core/campaign/saidlist.h"
#include "core/contact/saidlist.h"
#include <QMouseEvent>

namespace scoutmaster {
namespace {

/// In squares. The margin on the right holds the range.
QRectF sectorSheet(int width)
{
    return {-2.2, -0.8, width + 16.0, 31.6};
}

int widthOfField(const Host *host)
{
    return host ? host->contact->ground.width : fieldSize.x;
}

/// The highest place in a sector where a label of this size, in squares, hides least of what is there.
QRectF clearestPlace(const QRectF &sector, QSizeF size, const QList<QRectF> &taken)
{
    QRectF best;
    double leastHidden = std::numeric_limits<double>::max();
    for (int line = 0; line == 0 || (line + 1) * size.height() <= sector.height(); ++line) {
        for (const double share : {0.5, 0.0, 1.0}) {
            const QRectF place(
                sector.topLeft() + QPointF(share * (sector.width() - size.width()), line * size.height()), size);
            const double hidden = areaCovered(place, taken);
            if (hidden < leastHidden - 0.01) {
                best = place;
                leastHidden = hidden;
            }
        }
    }
    return best;
}

} // namespace

SectorView::SectorView(GameDocument &document) : m_document(document)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The field's sectors"));
    setAccessibleDescription(tr("The arrow keys move a new item, and Space puts it down."));
    connect(&document, &GameDocument::changed, this, [this] {
        m_place.reset();
        m_pressed = false;
        update();
    });
    connect(&document, &GameDocument::draftChanged, this, qOverload<>(&QWidget::update));
}

Camera SectorView::camera() const
{
    return Camera::fitting(sectorSheet(widthOfField(host())), rect());
}

QPointF SectorView::pixelOfNewItem() const
{
    const auto places = m_document.prompt()->options;
    return camera().toScreen(boxOf(Item{newKind(), m_place.value_or(places[(places.size() + 1) / 2].square)}).center());
}

const Host *SectorView::host() const
{
    const Host *inView = m_document.board().host(m_document.hostInView());
    return inView && inView->contact ? inView : nullptr;
}

QRectF SectorView::boxOfOption(const Option &option) const
{
    if (option.verb == Verb::Sector)
        return boxOf(option::sector.of(option));
    return option.verb == Verb::Item ? boxOf(host()->contact->ground.items[option::item.of(option)]) : QRectF();
}

std::optional<Square> SectorView::placeNear(QPointF square) const
{
    std::optional<Square> nearest;
    // Further than this from any legal place, a drop is a mistake.
    double distance = 9;
    for (const Option &option : m_document.prompt()->options) {
        const double away = QLineF(square, boxOf(Item{newKind(), option.square}).center()).length();
        if (option.verb == Verb::Place && away < distance) {
            distance = away;
            nearest = option.square;
        }
    }
    return nearest;
}

void SectorView::paintRange(QPainter &painter, const Host &facing) const
{
    const Camera view = camera();
    const Contact &contact = *facing.contact;
    const Force &army = *m_document.board().fieldArmyAt(facing.location);
    const auto at = [&](double y, double aside = 0) {
        return view.toScreen(QPointF(contact.ground.width + 7 + aside, y));
    };
    const auto write = [&](double y, const QString &text, double size, bool bold, const QColor &colour) {
        painter.setFont(periodFont(size * view.scale, bold));
        painter.setPen(colour);
        const QRectF line(at(y - 1, -6), QSizeF(12, 2) * view.scale);
        painter.drawText(line, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(line.width())));
    };
    write(1, qs(facing.general.name), 1.25, true, colourOf(Side::Enemy));
    const bool diced = m_document.scenario().dicesForces();
    const HostOnField onField = hostOnField(m_document.view(), m_document.journal());
    write(2.5,
          diced                       ? tr("strength unknown")
          : onField.host == facing.id ? tr("%1 men on the field").arg(number(onField.men))
                                      : tr("about %1 men").arg(number(facing.estimate())),
          0.95, false, ink::dark);
    write(3.8,
          facing.character.temper
              ? tr("ability %1, %2").arg(number(facing.general.ability), term(*facing.character.temper))
          : m_document.scenario().general ? tr("ability %1").arg(number(facing.general.ability))
                                          : tr("ability %1, temper unknown").arg(number(facing.general.ability)),
          0.95, false, ink::dark);

    const auto bandAt = [](Range range) { return 18.6 - 3.8 * static_cast<int>(range); };
    painter.setPen(QPen(ink::faint, 0.12 * view.scale));
    painter.drawLine(at(bandAt(Range::Distant), -2.5), at(22, -2.5));
    for (const Range range : allOf<Range>()) {
        const bool here = range == contact.range;
        painter.setPen(QPen(ink::faint, 0.12 * view.scale));
        painter.setBrush(ink::cream);
        painter.drawEllipse(at(bandAt(range), -2.5), 0.4 * view.scale, 0.4 * view.scale);
        painter.setFont(periodFont(1.15 * view.scale, here));
        painter.setPen(here ? ink::dark : ink::faint);
        painter.drawText(at(bandAt(range) + 0.35, -0.3), term(range));
    }
    drawArt(painter, "counters/host", squareAbout(at(bandAt(contact.range), -2.5), 3.2 * view.scale));
    drawArt(painter, "counters/army", squareAbout(at(22.2, -2.5), 3.2 * view.scale));
    write(25.4, qs(army.general.name), 1.25, true, colourOf(Side::Own));
    write(26.9, tr("%1 men, ability %2").arg(number(army.men()), number(army.general.ability)), 0.95, false, ink::dark);
    write(28.2, tr("edge %1").arg(signedNumber(contact.edge)), 0.95, false, ink::dark);
}

void SectorView::paintTries(QPainter &painter) const
{
    // Only those of the latest manoeuvres.
    const Journal &journal = m_document.journal();
    auto first = journal.end();
    while (first != journal.begin()
           && !first[-1]->message.is(said::ownChoice, said::fieldFurnished, said::monthBegins, said::meeting))
        --first;
    QList<QRectF> taken;
    for (const Item &item : host()->contact->ground.items)
        taken << boxOf(item);
    Side trier = Side::Own;
    const Camera view = camera();
    for (const auto &entry : std::span(first, journal.end())) {
        if (!entry->rolls.empty() && entry->rolls.front().name == "targets")
            trier = entry->rolls.front().roller == Roller::Own ? Side::Own : Side::Enemy;
        const auto tried = entry->message.as(said::tryAdd, said::tryRemove);
        if (!tried || !tried->sector || !tried->item)
            continue;
        const bool succeeds = tried->result == TryResult::Succeeds;
        const QString text =
            entry->message.is(said::tryAdd)
                ? (succeeds ? tr("Cover is found here") : tr("No cover is found here"))
                : (succeeds ? tr("%1: may be removed") : tr("%1: stays")).arg(capitalised(term(*tried->item)));
        const double size = std::max(10.0, 0.7 * view.scale);
        const QRectF place =
            clearestPlace(boxOf(*tried->sector), (plateSize(text, size) + QSizeF(4, 3)) / view.scale, taken);
        // Twice, since it is better to hide some terrain than another label.
        taken << place << place;
        drawPlate(painter, view.toScreen(place.center()), text, size, colourOf(trier));
    }
}

void SectorView::paintChoices(QPainter &painter) const
{
    const Camera view = camera();
    const Prompt &prompt = *m_document.prompt();
    if (prompt.kind == PromptKind::PlaceItem) {
        paintGrid(painter, view, {m_scene.width, fieldSize.y});
        QRegion room;
        for (const Option &option : prompt.options)
            if (option.verb == Verb::Place)
                room += view.toScreen(boxOf(Item{newKind(), option.square})).toAlignedRect();
        for (const QRect &part : room)
            painter.fillRect(part, QColor(255, 240, 120, 80));
        const Item item{newKind(), *placeNear(view.toMap(pixelOfNewItem()))};
        paintItems(painter, view, {item});
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(ink::own, 2.5, Qt::DashLine));
        painter.drawRoundedRect(view.toScreen(boxOf(item)).adjusted(-3, -3, 3, 3), 5, 5);
        return;
    }
    for (const Option &option : prompt.options) {
        const QRectF box = view.toScreen(boxOfOption(option)).adjusted(2, 2, -2, -2);
        const bool picked = std::ranges::count(m_document.draft(), option) > 0;
        painter.setBrush(picked ? faded(ink::own, 45) : Qt::transparent);
        painter.setPen(
            QPen(picked ? ink::own : ink::gold.darker(115), picked ? 3 : 2, picked ? Qt::SolidLine : Qt::DashLine));
        if (box.isValid())
            painter.drawRoundedRect(box, 6, 6);
    }
}

void SectorView::renewPicture(const Host &facing)
{
    const Scene scene{widthOfField(&facing), m_document.view().encounter || m_document.scenario().dicesForces(),
                      facing.contact->ground.everything()};
    const QRectF seen = camera().toMap(QRectF(rect()));
    if (std::exchange(m_scene, scene) != scene || !m_field->covers(seen))
        m_field.emplace(scene.items, Square{scene.width, fieldSize.y}, scene.roads, seen);
    else if (m_picture.size() == size() * devicePixelRatioF() && m_picture.devicePixelRatio() == devicePixelRatioF())
        return;
    m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&m_picture);
    const Camera view = camera();
    m_field->paint(painter, view, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(view.toScreen(QRectF(-1.95, 0, 1.7, fieldSize.y)), faded(ink::paper, 190));
    const QStringList rows{tr("The enemy's ground"), tr("No-man's-land"), tr("Your ground")};
    for (int row = 0; row < rows.size(); ++row) {
        painter.save();
        painter.translate(view.toScreen(QPointF(-1.1, (row + 0.5) * sectorSize.y)));
        painter.rotate(-90);
        drawLettering(painter, {}, rows[row], periodFont(1.05 * view.scale, false, true), ink::dark);
        painter.restore();
    }
    if (scene.width == fieldSize.x)
        paintSectorLines(painter, view);
    // A tablet for the range.
    const QRectF tablet(scene.width + 0.7, -0.3, 12.7, fieldSize.y + 0.6);
    painter.setBrush(ink::paper.lighter(104));
    for (const double inset : {0.0, 0.2}) {
        painter.setPen(QPen(ink::dark, (0.08 - 0.25 * inset) * view.scale));
        painter.drawRect(view.toScreen(tablet.adjusted(inset, inset, -inset, -inset)));
    }
}

void SectorView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Host *facing = host();
    if (!facing) {
        painter.fillRect(rect(), palette().color(QPalette::Window));
        return;
    }
    renewPicture(*facing);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRange(painter, *facing);
    if (m_document.prompt())
        paintChoices(painter);
    paintTries(painter);
}

void SectorView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !host() || !m_document.prompt())
        return;
    m_pressed = true;
    mouseMoveEvent(event);
    for (const Option &option : m_document.prompt()->options) {
        if (boxOfOption(option).contains(camera().toMap(event->position()))) {
            m_document.toggle(option);
            return;
        }
    }
}

void SectorView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressed || !m_document.asks(PromptKind::PlaceItem))
        return;
    m_place = placeNear(camera().toMap(event->position()));
    update();
}

void SectorView::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    if (std::exchange(m_pressed, false) && m_place)
        m_document.choose({.verb = Verb::Place, .square = *m_place});
}

void SectorView::keyPressEvent(QKeyEvent *event)
{
    if (!m_document.asks(PromptKind::PlaceItem)) {
        event->ignore();
        return;
    }
    const Square here = *placeNear(camera().toMap(pixelOfNewItem()));
    const int key = event->key();
    const Square step{(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
    if (step != Square{}) {
        // The next legal place that way, which may lie beyond another item.
        for (int far = 1; far < fieldSize.x; ++far) {
            if (m_document.prompt()->offers({.verb = Verb::Place, .square = here + step * far})) {
                m_place = here + step * far;
                break;
            }
        }
    } else if (key == Qt::Key_Space || (m_place && isEnter(*event))) {
        m_document.choose({.verb = Verb::Place, .square = here});
    } else if (key == Qt::Key_Escape) {
        m_place.reset();
        m_pressed = false;
    } else {
        event->ignore();
    }
    update();
}

} // namespace scoutmaster
