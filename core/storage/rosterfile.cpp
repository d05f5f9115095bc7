#include "core/storage/rosterfile.h"

#include "core/base/arithmetic.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/rosterrow.h"
#include "core/storage/rulesfile.h"

#include <algorithm>
#include <regex>
#include <utility>

namespace scoutmaster {

namespace {

constexpr int mostFaults = 200;
/// An army of so many regiments, none of so many men, has most likely been counted in figures.
constexpr int regimentsToJudgeBy = 3;
constexpr int absurdlyFewMen = 65;

std::vector<std::string> textsIn(const SheetRow &row)
{
    std::vector<std::string> texts;
    for (const SheetCell &cell : row.cells)
        if (!cell.text.empty() && (texts.empty() || texts.back() != cell.text))
            texts.push_back(cell.text);
    return texts;
}

SkippedRow skippedRow(const SheetRow &row)
{
    return {row.line, listed(textsIn(row)), row.hidden ? RowKind::Hidden : RowKind::Title};
}

/// Gives each regiment that names no corps the heading that it stands under.
class CorpsHeadings
{
public:
    explicit CorpsHeadings(Roster &roster) : m_roster(roster) {}

    /// It is only skipped, until a regiment follows.
    void take(const SkippedRow &row, const RowReader &reader)
    {
        m_roster.skipped.push_back(row);
        if (row.kind == RowKind::LoneText && !reader.beginsByTheNames())
            return;
        // Where the first regiments needed no heading, a name by itself is more likely one that is unfinished.
        if (row.kind == RowKind::LoneText && reader.beginsIn(RosterColumn::Name) && m_roster.corpsRows.empty()
            && (!m_heading || m_heading->text.empty()) && !m_roster.regiments.empty())
            m_unfinished.push_back(row);
        else
            m_heading = row;
    }

    void apply(Regiment &regiment)
    {
        for (const SkippedRow &row : std::exchange(m_unfinished, {}))
            m_roster.faults.push_back({InputError(
                Phrase(
                    "This row has only the name \"{text}\". If it is a regiment, give it a type and men. If it heads a corps, "
                    "put a colon after it."),
                {{"text", row.text}}, row.line)});
        if (!m_heading || m_heading->text.empty() || !regiment.corps.empty())
            return;
        regiment.corps = m_heading->text;
        if (std::erase_if(m_roster.skipped, [&](const SkippedRow &each) { return each.line == m_heading->line; }) > 0)
            m_roster.corpsRows.push_back(*m_heading);
    }

private:
    Roster &m_roster;
    std::optional<SkippedRow> m_heading;
    std::vector<SkippedRow> m_unfinished;
};

/// The heading of the column of strengths, or nothing.
std::string strengthHeading(const Roster &roster, const SheetRow &top)
{
    for (std::size_t i = 0; i < roster.columns.size() && roster.headed; ++i)
        if (isStrength(roster.columns[i]))
            return top.cells[i].text;
    return {};
}

/// From a heading such as "Figures (1:20)", or 0.
int ratioIn(const std::string &heading)
{
    static const std::regex ratio("\\(\\s*1\\s*[:=]\\s*([0-9]{1,4})");
    std::smatch found;
    return heading.size() < limits::nameBytes && std::regex_search(heading, found, ratio) ? *wholeNumber(found.str(1))
                                                                                          : 0;
}

/// Men, and not a word such as Strength, under which people count figures too.
bool isHeadedMen(const Roster &roster, const std::string &heading)
{
    const std::string stem = stemOf(heading.substr(0, heading.find('(')));
    return std::ranges::count(roster.columns, RosterColumn::Men) > 0 && ratioIn(heading) == 0
           && (stem == "men" || stem == "mann" || stem == "homme");
}

/// They are counted in men if any is too large for a share. Where strengths are figures, they might be either.
PikesIn meaningOfPikes(const Roster &roster, const RosterSheet &sheet)
{
    const auto cellOf = [&](const SheetRow &row, RosterColumn column) -> const SheetCell & {
        return row.at(static_cast<std::size_t>(std::ranges::find(roster.columns, column) - roster.columns.begin()));
    };
    if (std::ranges::count(roster.columns, RosterColumn::Pikes) == 0
        || cellOf(sheet.rows[sheet.first], RosterColumn::Pikes).text.find('%') != std::string::npos)
        return PikesIn::Percent;
    // A row of totals has no type.
    const auto isCount = [&](const SheetRow &row) {
        return numberIn(cellOf(row, RosterColumn::Pikes)).value_or(0) > 100
               && !cellOf(row, RosterColumn::Type).text.empty();
    };
    return std::ranges::any_of(sheet.rows, isCount) ? PikesIn::Strength
           : roster.menPer > 1                      ? PikesIn::Doubt
                                                    : PikesIn::Percent;
}

void doubtTheStrengths(Roster &roster, int line)
{
    const bool counted = std::ranges::count(roster.columns, RosterColumn::Men) == 0;
    const int most = std::ranges::max(strengthsOf(roster.regiments));
    const bool tiny = most > 0 && most < absurdlyFewMen;
    roster.mayBePieces = counted || tiny;
    roster.needsRatio = counted || (tiny && countOf(roster.regiments) >= regimentsToJudgeBy);
    if (roster.needsRatio)
        roster.faults.push_back({InputError(
            counted
                ? Phrase(
                      "The strengths are figures or bases. Say how many men each stands for (on the command line, --men-per 20).")
                : Phrase(
                      "This army would have only {men} men. If those are figures or bases, say how many men each stands for (on "
                      "the command line, --men-per 20, or 1 if they are men)."),
            {{"men", menIn(roster.regiments)}}, line)});
}

} // namespace

Roster surveyRoster(const RosterSheet &sheet, const RosterOptions &said)
{
    const SheetRow &top = sheet.rows[sheet.first];
    const std::vector<std::string> headings = textsIn(top);
    RosterOptions options = said;
    for (const FalseFriend &each : periodIn(said).falseFriends)
        if (std::ranges::find_first_of(headings, each.headings, {}, keyword, keyword) != headings.end())
            options.words.emplace_back(each.word, each.meaning);

    Roster roster;
    roster.headed = sheet.headed;
    std::ranges::transform(std::span(sheet.rows).first(sheet.first), std::back_inserter(roster.skipped), skippedRow);
    findColumns(roster, sheet, options);
    if (!roster.faults.empty())
        return roster;

    const std::string heading = strengthHeading(roster, top);
    const int menPer = isHeadedMen(roster, heading) ? 1 : options.menPer > 0 ? options.menPer : ratioIn(heading);
    roster.menPer = std::max(1, menPer);
    const PikesIn pikesIn = meaningOfPikes(roster, sheet);
    CorpsHeadings corps(roster);
    for (const SheetRow &row : std::span(sheet.rows).subspan(sheet.first + (sheet.headed ? 1 : 0))) {
        RowReader reader(roster, row, options);
        const bool isNoPart = reader.isTotal() || reader.continuesAbove() || (sheet.headed && textsIn(row) == headings);
        // A filter hides the headings of corps along with the regiments that it leaves out.
        if (const auto text = reader.loneText(); text && !isNoPart && (!row.hidden || text->kind == RowKind::Title)) {
            corps.take(*text, reader);
            continue;
        }
        if (isNoPart || row.hidden) {
            roster.skipped.push_back(skippedRow(row));
            continue;
        }
        if (std::any_of(row.cells.begin() + std::min(countOf(row.cells), countOf(top.cells)), row.cells.end(),
                        [](const SheetCell &cell) { return !cell.text.empty(); }))
            roster.faults.push_back({InputError(
                sheet.headed
                    ? Phrase(
                          "This row has more cells than there are headings. A name or number with a comma in it needs quotation marks.")
                    : Phrase("This row has more cells than the first. Put a row of headings above them all."),
                {}, row.line)});
        Regiment &regiment = roster.regiments.emplace_back(reader.regiment(roster.menPer, pikesIn));
        regiment.id = RegimentId(countOf(roster.regiments) - 1);
        roster.lines.push_back(row.line);
        corps.apply(regiment);
        try {
            checkArmySize(roster.regiments, row.line);
        } catch (const InputError &error) {
            roster.faults.push_back({error});
            return roster;
        }
        if (countOf(roster.faults) >= mostFaults)
            return roster;
    }
    if (roster.regiments.empty())
        roster.faults.push_back({InputError(Phrase("There are no regiments under the headings."), {}, top.line)});
    else if (menPer == 0)
        doubtTheStrengths(roster, top.line);
    return roster;
}

Roster readRoster(std::string_view text, const RosterOptions &options)
{
    Roster roster = surveyRoster(rosterSheet(text, Quoting::Csv, options), options);
    if (!roster.faults.empty())
        throw InputError(roster.faults.front().cause);
    return roster;
}

void checkArmySize(const Regiments &regiments, int line)
{
    if (countOf(regiments) > limits::regiments || menIn(regiments) > limits::men)
        throw InputError(Phrase("An army may have {regiments_limit} regiments and {limit} men at most."),
                         {{"regiments_limit", limits::regiments}, {"limit", limits::men}}, line);
}

std::string rosterText(const Regiments &regiments)
{
    constexpr std::array<std::string_view, 11> headings{"Regiment",  "Type",    "Men",   "Grade",  "Quality", "Corps",
                                                        "Formation", "Colonel", "Notes", "Traits", "Pikes"};
    constexpr std::size_t alwaysWritten = 6;
    using Cells = std::array<std::string, headings.size()>;
    std::vector<Cells> rows(1);
    std::ranges::copy(headings, rows.front().begin());
    for (const Regiment &regiment : regiments) {
        std::vector<std::string_view> traits;
        std::ranges::transform(regiment.repute.list(), std::back_inserter(traits), nameOf<OfficerTrait>);
        rows.push_back({cellForText(regiment.name), std::string(nameOf(regiment.troops.type)),
                        std::to_string(regiment.men), std::string(nameOf(regiment.troops.grade)),
                        std::string(nameOf(regiment.troops.quality)), cellForText(regiment.corps),
                        std::string(regiment.formation ? nameOf(formationOf(*standardRules(), regiment)) : ""),
                        cellForText(regiment.colonel), cellForText(regiment.notes), cellForText(listed(traits)),
                        regiment.pikes ? std::to_string(*regiment.pikes) + '%' : ""});
    }
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < headings.size(); ++i)
        if (i < alwaysWritten
            || std::any_of(
                rows.begin() + 1, rows.end(),
                [i, none = cellForText({})](const Cells &row) { return !row[i].empty() && row[i] != none; }))
            columns.push_back(i);
    std::string text;
    for (const Cells &row : rows)
        for (const std::size_t i : columns)
            text.append(row[i]).append(i == columns.back() ? "\r\n" : ",");
    return text;
}

std::optional<int> checkedPikes(int percent, TroopType type, int line)
{
    if (type == TroopType::Foot)
        return percent;
    if (percent != 0 && (type != TroopType::Pikes || percent != 100))
        throw InputError(Phrase("Only a regiment of foot has a share of pikes."), {}, line);
    return std::nullopt;
}

Formation readFormation(std::string_view text, TroopType type, int line)
{
    static const std::map<std::string, Formation, std::less<>> otherNames{
        {"brigade", Formation::Brigade},      {"swedish", Formation::Brigade}, {"battalia", Formation::Battalion},
        {"stand-of-pikes", Formation::Stand}, {"pike-keil", Formation::Keil},  {"unlimbered", Formation::Battery}};
    const std::string word = bareWord(text);
    const std::optional<Formation> formation = otherNames.contains(word) ? otherNames.at(word) : named<Formation>(word);
    std::vector<std::string_view> choices;
    for (const Formation each : formationsFor(*standardRules(), type)) {
        if (each == formation)
            return each;
        choices.push_back(nameOf(each));
    }
    throw InputError(Phrase("\"{text}\" is no formation for {type}. The choices are: {choices}."),
                     {{"text", text}, {"type", nameOf(type)}, {"choices", listed(choices)}}, line);
}

} // namespace scoutmaster
