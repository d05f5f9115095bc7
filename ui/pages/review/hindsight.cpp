#include "ui/pages/review/hindsight.h"

#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/hiding.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/piecepainter.h"

#include <map>

namespace scoutmaster {

namespace {

const Host &lostIn(const Hindsight &hindsight)
{
    return *hindsight.believed.host(hindsight.march.host);
}

Board believedBoard(const Review &review, const Guess &guess)
{
    Board board = *review.boards[guess.march.month + 1];
    board.stacks = guess.stacks;
    board.marches.clear();
    board.approach.reset();
    for (Host &host : board.hosts) {
        host.destroyed = host.id != guess.march.host;
        host.hiding = host.destroyed ? std::nullopt : std::optional(guess.hiding);
    }
    return board;
}

/// The chronicle would not do: it lacks the stacks that were searched in the month in which they came.
std::vector<Guess> guessesOf(const Board &board, const Journal &journal)
{
    std::vector<Guess> guesses;
    std::map<HostId, Hiding> lastSeen;
    auto entry = journal.begin();
    for (const UnseenMarch &march : board.unseenMarches) {
        std::vector<Stack> stacks;
        OfficerId general;
        for (; entry != journal.end() && (*entry)->month <= march.month; ++entry) {
            const auto told = (*entry)->message.as(said::mayBeAt);
            if (!stacks.empty() && (!told || told->general.officer != general))
                break;
            if (const auto lost = (*entry)->message.as(said::touchLost))
                lastSeen[march.host] = {lost->place, march.month};
            if (told && (*entry)->month == march.month) {
                general = told->general.officer;
                stacks.push_back({told->place, 1, false, march.host, std::max(1, told->percent)});
            }
        }
        if (lastSeen.contains(march.host) && !march.path.empty()
            && std::ranges::count(stacks, march.path.back(), &Stack::location) > 0)
            guesses.push_back({march, lastSeen[march.host], std::move(stacks)});
    }
    return guesses;
}

} // namespace

OpenReview openReviewOf(const Game &game)
{
    const Board &board = game.view().board;
    if (!board.ending || !board.scenario->has(Chapter::Fog))
        return {reviewOf(game), {}, {}, {}};
    if (board.scenario->general) {
        Game other = game.snapshot();
        Journal sealed = other.openSealedDice();
        other.lookAs(opposite(game.viewer()));
        return {reviewOf(game), guessesOf(board, game.journal()), std::move(sealed),
                game.hasBothSides() ? boardsOf(other) : Boards()};
    }
    return {reviewOf(game), guessesOf(board, game.journal()), sealedAmong(game.journal(Side::Enemy)), {}};
}

std::vector<Hindsight> hindsightOf(const OpenReview &review, int most)
{
    std::vector<Guess> guesses = review.guesses;
    std::erase_if(guesses, [](const Guess &guess) { return guess.stacks.size() < 2; });
    std::ranges::stable_sort(guesses, {}, [](const Guess &guess) {
        return std::ranges::find(guess.stacks, guess.march.path.back(), &Stack::location)->share;
    });
    guesses.resize(std::min(most, countOf(guesses)));
    std::ranges::stable_sort(guesses, {}, [](const Guess &guess) { return guess.march.month; });
    std::vector<Hindsight> all;
    all.reserve(guesses.size());
    for (const Guess &guess : guesses)
        all.push_back({guess.march, believedBoard(review, guess)});
    return all;
}

QString hindsightText(const Hindsight &hindsight)
{
    const Board &board = hindsight.believed;
    return byLand(Text::tr("%1: %2 was at %3, where the chance was %4.")
                      .arg(monthName(*board.scenario, hindsight.march.month), qs(lostIn(hindsight).general.name),
                           placeMark(*board.scenario, hindsight.truth().location),
                           percent(chanceOfHiding(board, hindsight.truth()))),
                  *board.scenario);
}

Figure detailFigure(const MapSheet &sheet, const std::vector<LocationId> &places, QSize size,
                    const std::function<void(QPainter &, const Camera &)> &paint)
{
    QRectF shown;
    for (const LocationId place : places)
        shown |= squareAbout(toQt(sheet.map()[place].position), 2.2);
    const QPointF middle = shown.center();
    shown.setSize(QSizeF(size).scaled(shown.size().expandedTo({6, 4}), Qt::KeepAspectRatioByExpanding));
    shown.moveCenter(keptWithin(sheet.land, middle, shown.size()));
    const QRect whole({}, size);
    const Camera camera = Camera::fitting(shown, whole);
    return Figure::painted(size, [paint, sheet, whole, camera](QPainter &painter) {
        painter.fillRect(whole, ink::paper);
        paintLand(painter, sheet, camera, whole);
        painter.fillRect(whole, faded(ink::cream, 85));
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter, camera);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(ink::faint, whole.width() / 150.0));
        painter.drawRect(whole);
    });
}

Figure hindsightFigure(const Hindsight &hindsight, const MapSheet &sheet, QSize size)
{
    std::vector<LocationId> places = hindsight.march.path;
    places.push_back(lostIn(hindsight).hiding->lastSeen);
    std::ranges::transform(hindsight.believed.stacks, std::back_inserter(places), &Stack::location);
    return detailFigure(sheet, places, size, [hindsight, sheet, size](QPainter &painter, const Camera &camera) {
        paintTrack(painter, sheet.map(), camera, hindsight.march.path, ink::unseen, Qt::SolidLine);
        const double reach = 0.78 * counterSize(camera);
        painter.setPen(QPen(ink::unseen, 0.12 * reach));
        painter.setBrush(faded(ink::unseen, 70));
        for (const Piece &piece : piecesOf(hindsight.believed))
            if (piece.location == hindsight.truth().location && !piece.force && !piece.host)
                painter.drawEllipse(camera.toScreen(piece.at), reach, reach);
        paintPieces(painter, hindsight.believed, sheet, camera, QRect({}, size));
    });
}

} // namespace scoutmaster
