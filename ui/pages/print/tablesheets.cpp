#include "ui/pages/print/tablesheets.h"

#include "core/battle/blocks.h"
#include "core/battle/commander/plans.h"
#include "core/battle/deployment.h"
#include "core/campaign/centres.h"
#include "core/campaign/marching.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/tables/ruletablemodel.h"
#include "ui/common/text/wording.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/battle/plans.h"
#include "ui/views/field/troopspainter.h"
#include "ui/views/tabletop/playersprofile.h"

namespace scoutmaster {

namespace {

/// For each body on the field, the player's units that stand for it.
using UnitsByBody = std::map<int, std::vector<const TableUnit *>>;

/// A unit goes with the regiment that has most men in it, and those of a large regiment are shared among its bodies.
UnitsByBody unitsByBody(const Battle &field, const std::vector<TableUnit> &units)
{
    std::map<int, std::vector<const TableUnit *>> byRegiment;
    for (const TableUnit &unit : units)
        byRegiment[std::ranges::max(unit.parts, {}, &TableUnit::Part::men).regiment].push_back(&unit);
    UnitsByBody byBody;
    for (const auto &[regiment, its] : byRegiment) {
        std::vector<int> bodies;
        for (int body = 0; body < countOf(field.units); ++body)
            if (field.units[body].regiment == regiment || std::ranges::count(field.units[body].brigaded, regiment) > 0)
                bodies.push_back(body);
        for (std::size_t i = 0; i < its.size() && !bodies.empty(); ++i)
            byBody[bodies[i * bodies.size() / its.size()]].push_back(its[i]);
    }
    return byBody;
}

/// The same field, where each body is called by the labels of its units.
Battle labelled(Battle field, const UnitsByBody &units)
{
    Regiments &regiments = field.regiments.enemy;
    for (const auto &[body, its] : units) {
        QStringList labels;
        for (const TableUnit *unit : its)
            labels << qs(unit->label);
        Regiment named = regiments[field.units[body].regiment];
        named.name = labels.join(", ").toStdString();
        field.units[body].regiment = countOf(regiments);
        field.units[body].brigaded.clear();
        regiments.push_back(named);
    }
    return field;
}

QString corpsTable(const Battle &field, const UnitsByBody &units)
{
    QList<QStringList> rows;
    for (int corps = 0; corps < countOf(field.corps); ++corps) {
        QStringList names;
        for (int body = 0; body < countOf(field.units) && units.empty(); ++body)
            if (field.units[body].corps == corps)
                names << nameOfUnit(field, body);
        for (const auto &[body, its] : units)
            if (field.units[body].corps == corps)
                for (const TableUnit *unit : its)
                    names << qs(unit->label) + QChar::Nbsp + qs(unit->name);
        names.removeDuplicates();
        if (!names.isEmpty())
            rows.append({corpsName(field.corps[corps]), names.join(", ")});
    }
    return Page::table("ll", {Text::tr("Corps"), Text::tr("Troops")}, rows);
}

} // namespace

QString wordTableHtml(const Rules &rules, TableId id, const QString &title)
{
    const Table &table = rules[id];
    QStringList headings{headingText(table.heading)};
    for (const TableColumn &column : table.columns)
        headings << headingText(column.name);
    QList<QStringList> rows;
    for (const TableRow &row : table.rows) {
        rows << QStringList{headingText(row.name)};
        for (const int cell : row.cells)
            rows.last() << term(table.family, table.words[cell]);
    }
    return Page::heading(Text::tr("%1 (%2)").arg(title.isEmpty() ? term(id) : title, markOf(table)))
           + Page::table(QString(headings.size(), 'l'), headings, rows);
}

QString unitsHtml(const TableProfile &profile, const std::vector<TableUnit> &units, const Regiments &regiments)
{
    QList<QStringList> rows;
    for (const TableUnit &unit : units) {
        QStringList names;
        for (const TableUnit::Part &part : unit.parts)
            names << qs(regiments[part.regiment].name);
        QStringList boxes;
        for (const Gradation &state : profile.states)
            boxes << QString(QChar(0x2610)) + QChar::Nbsp + qs(state.name).replace(' ', QChar::Nbsp);
        rows.append({qs(unit.label), names.join(" + "), hisTroopsName(profile, unit.troops), hisSizeName(profile, unit),
                     number(unit.men()), boxes.isEmpty() ? QString(10, '_') : boxes.join(' ')});
    }
    return Page::table("llllrl",
                       {"", Text::tr("Regiment"), Text::tr("Troops"), Text::tr("Size"), Text::tr("Men"),
                        profile.states.empty() ? Text::tr("Lost") : Text::tr("At the end")},
                       rows);
}

QString labelsHtml(const TableProfile &profile, const std::vector<TableUnit> &units, Side side)
{
    constexpr int inRow = 4;
    QString html = "<table width='100%' cellspacing='0' style='border-collapse: collapse; margin-top: 6px'>";
    for (int i = 0; i < roundedUp(countOf(units), inRow) * inRow; ++i) {
        const QString size = i < countOf(units) ? hisSizeName(profile, units[i]) : QString();
        html += i % inRow == 0 ? "<tr>" : "";
        html +=
            i >= countOf(units)
                ? "<td width='25%'></td>"
                : QString(
                      "<td width='25%' style='border: 1px dashed #777; padding: 4px'><b style='color: %1'>%2</b><br><span style='font-size: 10px'>%3</span></td>")
                      .arg(colourOf(side).name(),
                           (qs(units[i].label) + ' ' + shortName(qs(units[i].name))).toHtmlEscaped(),
                           (hisTroopsName(profile, units[i].troops) + (size.isEmpty() ? "" : "; " + size))
                               .toHtmlEscaped());
        html += i % inRow == inRow - 1 ? "</tr>" : "";
    }
    return html + "</table>";
}

QString stakesHtml(const Board &board, const Engagement &battle)
{
    if (!board.scenario->isCampaign())
        return {};
    const Host &host = *board.host(battle.host);
    QStringList lines;
    if (const CentreId id = centreWithinReach(board, host.location))
        lines << Text::tr("Whoever holds the field gains %1 of loyalty in %2, which stands at %3.")
                     .arg(counted("points", board.rules->value(TableId::Control, "field_held")),
                          qs(board.site(id).name), signedNumber(board.centre(id).balance));
    if (board.siegeWorksAt(host.location))
        lines << Text::tr("The siege ends if the besieger is beaten.");
    lines << (canRetreat(board, *board.force(battle.army))
                  ? Text::tr("If you lose, you must fall back.")
                  : Text::tr("If you lose, you have nowhere to fall back to."));
    if (!battle.betweenGenerals)
        lines << Text::tr("His host is destroyed if it is left with less than %1% of its greatest strength.")
                     .arg(number(board.rules->value(TableId::Recovery, "destroyed_percent")));
    if (board.costOfDefeat() > 0)
        lines << (board.scenario->victory.byDenial ? Text::tr("Each battle that he loses gives you a point.")
                                                   : Text::tr("A defeat costs you a victory point."));
    return Page::heading(Text::tr("What is at stake")) + Page::paragraph(lines.join(' '));
}

void addEnemysOrders(Page &page, const Board &board, const Engagement &battle, const std::vector<TableUnit> &units)
{
    const Rules &rules = *board.rules;
    const Host &host = *board.host(battle.host);
    const std::optional<Temper> temper = host.character.temper;
    const Battle field = drawUp(board.rules, host.contact->ground, {General(), host.general},
                                {{}, battle.regiments.enemy}, battle.closer, scaleFor(rules, battle.regiments));
    const QString title = Text::tr("The orders of %1").arg(qs(host.general.name));
    page.newSheet();
    page.addTitle(title,
                  temper ? Text::tr("His temper: %1").arg(term(*temper)) : Text::tr("His temper is not yet known"));
    const UnitsByBody byBody = unitsByBody(field, units);
    page.add(page.picture(battleFigure(labelled(field, byBody), 1600, PlanStyle::Named), 1, {page.width(), 400}, title)
             + corpsTable(field, byBody));
    page.add(wordTableHtml(rules, TableId::Plans, Text::tr("His plan")));
    page.add(Page::paragraph(
        Text::tr(
            "When you have deployed, roll 1D6 and add %1 for the odds and his temper. On one wing, he attacks with "
            "the stronger, and the other corps hold.")
            .arg(signedNumber(planModifiers(battle.regiments, Side::Enemy, temper).sum()))));
    page.add(wordTableHtml(rules, TableId::CorpsOrders, Text::tr("Each corps, each turn")));
    page.add(Page::paragraph(
        (boldness(temper) == 0 ? Text::tr("Roll 1D6.")
                               : Text::tr("Roll 1D6, %1 for his temper.").arg(signedNumber(boldness(temper))))
        + ' ' + Text::tr("Where an order leaves you a choice, take the one that is best for him.")));
}

} // namespace scoutmaster
