#include "ui/pages/print/briefing.h"

#include "core/base/arithmetic.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/tables/ruletablemodel.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/print/tablesheets.h"
#include "ui/views/field/fieldpainter.h"
#include "ui/views/tabletop/playersprofile.h"

#include <QLocale>

namespace scoutmaster {
namespace {

/// So many squares of a side that has `of`, on the player's table, which a profile may stretch.
QString tableMeasure(const PrintOptions &options, int squares, int of, int TableProfile::*side)
{
    const double length = options.profile ? 1.0 * squares * (*options.profile.*side) / of
                                          : squares * options.baseWidth / (options.inches ? 25.4 : 10.0);
    return QLocale().toString(std::round(2 * length) / 2, 'g', 5);
}

QString across(const PrintOptions &options, const Ground &ground, int squares)
{
    return tableMeasure(options, squares, ground.width, &TableProfile::width);
}

QString deep(const PrintOptions &options, int squares)
{
    return tableMeasure(options, squares, fieldSize.y, &TableProfile::depth);
}

std::vector<Item> numberedItems(const Ground &ground)
{
    return Ground{ground.landscape, ground.items}.everything();
}

QString terrainTable(const Ground &ground, const PrintOptions &options)
{
    const std::vector<Item> items = numberedItems(ground);
    if (items.empty())
        return Page::paragraph(Text::tr("The field is bare."));
    QList<QStringList> rows;
    for (const Item &item : items) {
        const Square size = item.extent();
        const bool isItem = rows.size() < countOf(ground.items);
        rows.append({number(rows.size() + 1),
                     isItem && ground.isLarge(item) ? Text::tr("%1 (half of a large feature)").arg(term(item.kind))
                                                    : term(item.kind),
                     isItem ? term(item.sector()) : QString(), across(options, ground, item.at.x),
                     deep(options, fieldSize.y - item.at.y - size.y),
                     across(options, ground, size.x) + " × " + deep(options, size.y)});
    }
    return Page::table("lllrrr",
                       {"", Text::tr("Terrain"), Text::tr("Sector"), Text::tr("From your left"),
                        Text::tr("From your edge"), Text::tr("Width × depth")},
                       rows);
}

QString encounterRules(const Rules &rules, const PrintOptions &options)
{

    const auto exploring = [&](const char *name) { return signedNumber(rules.value(TableId::Exploration, name)); };
    return Page::heading(Text::tr("Exploring"))
           + Page::paragraph(
               Text::tr(
                   "Areas are %1 square, and your own third starts explored. As each move closes, each regiment of yours that crossed or borders unexplored ground "
                   "rolls 1D12: %2 if light, %3 if it stood still, %4 if cavalry. On %5 or more, draw a card. Then mark what it can see as explored.")
                   .arg(deep(options, areaSide), exploring("light"), exploring("stationary"), exploring("cavalry"),
                        number(rules.value(TableId::Exploration, "event_at"))))
           + wordTableHtml(rules, TableId::Events) + Page::heading(Text::tr("Who acts"))
           + Page::paragraph(
               Text::tr(
                   "Until the first shot, dice for who goes first and move formations by turns. After it, put in a tub a token for each general, brigadier and battery, "
                   "and a command token for every two brigades of a side. Draw until the tub is down to %1. A leader's regiments take two actions each: move, fire, reload or rally. "
                   "For arrivals, roll a die for each road and use the highest.")
                   .arg(number(rules.value(TableId::Encounter, "tokens_left"))))
           + wordTableHtml(rules, TableId::Actions)
           + Page::paragraph(
               Text::tr(
                   "Roll 1D6 for formations without orders: +1 if stronger than the enemy in sight, −1 if weaker, −1 if half disordered, +1 under a Bold general, −1 under a Cautious one, %1 for an enemy who was deployed when the armies met.")
                   .arg(signedNumber(rules.value(TableId::Encounter, "deployed"))));
}

QString rollsToMake(const Rules &rules, const Engagement &battle)
{
    QString html = Page::heading(Text::tr("Rolls to make on each move"));
    if (battle.posture.own == Posture::Marching || battle.posture.enemy == Posture::Marching) {
        QStringList needs;
        for (int move = 1; move <= lastArrivalMove(rules); ++move)
            needs << Text::tr("%1+ on move %2").arg(number(arrivalNeeds(rules, move)), number(move));
        return html
               + Page::paragraph(
                   (battle.betweenGenerals
                        ? Text::tr(
                              "A side on the march begins with its largest regiment. Each of the others rolls 1D6 out of the enemy's sight, and comes on at its own edge on %1. One that still fails misses the battle.")
                        : Text::tr(
                              "Each regiment of a side on the march rolls 1D6, and arrives on %1. One that still fails misses the battle."))
                       .arg(needs.join(", ")));
    }
    if (battle.flanks.eachMove == 0)
        return html + Page::paragraph(Text::tr("None: there is no danger of outflanking."));
    return html
           + Page::paragraph(
               Text::tr(
                   "On each of moves %1 to %2, until they come, enemy flankers arrive on a D100 of %3 or less. They number 2D6 × %4 men. "
                   "Roll a die for the flank: 1 to 3 your left, 4 to 6 your right.")
                   .arg(number(flankingMoves.least), number(flankingMoves.most), number(battle.flanks.eachMove),
                        QLocale().toString(battle.flanks.shortfall / 10.0, 'g', 8)));
}

QString orderOfBattle(const Rules &rules, const Regiments &regiments)
{
    QList<QStringList> rows;
    int bases = 0;
    int figures = 0;
    for (const Regiment &regiment : regiments) {
        const int itsBases = basesFor(rules, regiment.troops.type, regiment.men);
        const int itsFigures = rounded(regiment.men, menInFigure);
        bases += itsBases;
        figures += itsFigures;
        rows.append({qs(regiment.name), troopsName(regiment.troops), number(regiment.men), number(itsBases),
                     number(itsFigures), QString(14, '_')});
    }
    rows.append({Text::tr("In all"), "", number(menIn(regiments)), number(bases), number(figures), ""});
    return Page::table("llrrrr",
                       {Text::tr("Regiment"), Text::tr("Troops"), Text::tr("Men"), Text::tr("Bases"),
                        Text::tr("Figures"), Text::tr("Men lost")},
                       rows, true);
}

QString resultForm()
{
    QStringList boxes;
    for (const BattleOutcome outcome : allOf<BattleOutcome>())
        boxes << QString(QChar(0x2610)) + QChar(0xa0) + capitalised(term(outcome));
    return Page::heading(Text::tr("The result")) + Page::paragraph(boxes.join(QString(4, QChar(0xa0)) + ' '));
}

} // namespace

Figure fieldFigure(const Ground &ground, bool roads, const PrintOptions &options)
{
    const QRectF sheet(-3, -2, ground.width + 4, 34.5);
    const QRect whole({}, (sheet.size() * 20).toSize());
    const Camera camera = Camera::fitting(sheet, whole);
    return Figure::painted(whole.size(), [=](QPainter &painter) {
        const Square size{ground.width, fieldSize.y};
        const QRectF table = camera.toScreen(QRectF(0, 0, size.x, size.y));
        FieldPicture(ground.everything(), size, roads, camera.toMap(table)).paint(painter, camera, table);
        // The table ends where the field does.
        for (const QRect &margin : QRegion(whole) - table.toRect().adjusted(-1, -1, 1, 1))
            painter.fillRect(margin, Qt::white);
        paintGrid(painter, camera, size);
        painter.setRenderHint(QPainter::Antialiasing);
        if (ground.width == fieldSize.x)
            paintSectorLines(painter, camera);
        const auto write = [&](double x, double y, const QString &text, const QColor &colour = Qt::black) {
            drawLettering(painter, camera.toScreen(QPointF(x, y)), text, periodFont(0.95 * camera.scale), colour);
        };
        for (int x = 0; x <= ground.width; x += 5)
            write(x, fieldSize.y + 0.8, across(options, ground, x));
        for (int y = 5; y <= fieldSize.y; y += 5)
            write(-1.4, fieldSize.y - y, deep(options, y));
        write(ground.width / 2.0, -0.9, Text::tr("The enemy's edge"), ink::enemy);
        write(ground.width / 2.0, fieldSize.y + 1.9, Text::tr("Your edge"), ink::own);
        const std::vector<Item> items = numberedItems(ground);
        for (int i = 0; i < countOf(items); ++i)
            drawPlate(painter, camera.toScreen(boxOf(items[i]).center()), number(i + 1), 0.8 * camera.scale, ink::dark);
    });
}

Page briefingPage(const Game &game, Side general, const PrintOptions &options)
{
    return briefingPage(game.viewAtTheTable(general), options, game.preferences().seats.keepSecrets());
}

Page briefingPage(const View &view, const PrintOptions &options, bool againstAPerson)
{
    const Board &board = view.board;
    const Engagement &battle = *view.briefing;
    const Host &host = *board.host(battle.host);
    const Ground &ground = host.contact->ground;
    const QString date = board.scenario->isCampaign()
                             ? scenarioName(*board.scenario) + ", " + monthName(*board.scenario, board.month)
                             : Text::tr("Against %1").arg(qs(host.general.name));
    Page page(battleName(board, countOf(board.battles), host.location), options);

    page.addTitle(page.title(), againstAPerson
                                    ? Text::tr("%1. For %2 alone").arg(date, qs(board.force(battle.army)->general.name))
                                    : date);
    page.add(page.picture(fieldFigure(ground, battle.isEncounter(), options), 2, {page.width(), 470},
                          Text::tr("The field")));
    page.add(Page::heading(Text::tr("The field")));
    if (const auto &profile = options.profile)
        page.add(Page::paragraph(Text::tr("Your table is %1 × %2 %3, and all measures are in those.")
                                     .arg(number(profile->width), number(profile->depth), term(profile->measure))));
    else
        page.add(Page::paragraph(Text::tr("For bases %1 mm wide, the table is %2 × %3 %4. All measures are in %4.")
                                     .arg(number(options.baseWidth), across(options, ground, ground.width),
                                          deep(options, fieldSize.y),
                                          options.inches ? Text::tr("inches") : Text::tr("centimetres"))));
    page.add(terrainTable(ground, options));
    page.add(Page::heading(Text::tr("The meeting")));
    if (board.scenario->has(Chapter::War))
        page.add(Page::paragraph(sentence(Message(said::weather, {.weather = board.weather}), nullptr)));
    page.add(Page::paragraph(
        Text::tr("You are %1; the enemy is %2.").arg(term(battle.posture.own), term(battle.posture.enemy)) + ' '
        + (battle.closer == Side::Own ? Text::tr("You closed the range.") : Text::tr("He closed the range."))));
    if (board.scenario->isCampaign())
        page.add(
            Page::paragraph(Text::tr("You expected %1 men, on %2.")
                                .arg(number(battle.believed.estimate), counted("reports", battle.believed.reports))));
    if (!board.scenario->dicesForces())
        page.add(rollsToMake(*board.rules, battle));

    page.add(stakesHtml(board, battle));

    const TableArmies armies =
        options.profile ? tableArmies(*board.rules, *options.profile, battle.regiments) : TableArmies();
    const auto troopsOf = [&](Side side, const General &general) {
        return Page::heading(Text::tr("%1 (ability %2), %3")
                                 .arg(qs(general.name), number(general.ability), term(battle.posture[side])))
               + (options.profile ? unitsHtml(*options.profile, armies.units[side], battle.regiments[side])
                                  : orderOfBattle(*board.rules, battle.regiments[side]));
    };
    const auto labelsOf = [&](Side side) {
        return options.profile ? labelsHtml(*options.profile, armies.units[side], side) : QString();
    };
    page.newSheet();
    page.addTitle(Text::tr("Orders of battle"), date);
    page.add(troopsOf(Side::Own, board.force(battle.army)->general));
    if (battle.isEncounter()) {
        page.add(labelsOf(Side::Own) + resultForm() + encounterRules(*board.rules, options));
        if (battle.regiments.enemy.empty())
            return page;
        page.newSheet();
        page.addTitle(Text::tr("The enemy's sheet"), Text::tr("Keep it face down until his troops are found"));
    }
    const bool stillToCome = battle.betweenGenerals && battle.posture.enemy == Posture::Marching;
    if (againstAPerson) {
        page.add(stillToCome ? Page::heading(qs(host.general.name))
                                   + Page::paragraph(Text::tr(
                                       "He is on the march. You will learn his strength as his regiments come on."))
                             : troopsOf(Side::Enemy, host.general));
        page.add(resultForm() + labelsOf(Side::Own));
        return page;
    }
    if (stillToCome) {
        page.newSheet();
        page.addTitle(Text::tr("The enemy's sheet"), Text::tr("Keep it face down until you have deployed"));
    }
    page.add(troopsOf(Side::Enemy, host.general));
    if (options.profile)
        page.add(Page::paragraph(scaleText(*board.rules, *options.profile, armies, battle.regiments)));
    if (battle.flanks.eachMove > 0)
        page.add("<br>"
                 + Page::paragraph(Text::tr("Flankers who arrived: %1    Flankers lost: %1").arg(QString(14, '_'))));
    if (battle.isEncounter()) {
        page.add(labelsOf(Side::Enemy));
        return page;
    }
    page.add(resultForm());
    addEnemysOrders(page, board, battle, armies.units.enemy);
    if (options.profile) {
        page.newSheet();
        page.addTitle(Text::tr("Labels to cut out"), date);
        page.add(labelsOf(Side::Own) + labelsOf(Side::Enemy));
    }
    return page;
}

} // namespace scoutmaster
