#include "core/storage/rosterfile.h"

#include "core/base/arithmetic.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/rostercolumns.h"
#include "core/storage/rulesfile.h"

#include <algorithm>
#include <regex>

namespace scoutmaster {

namespace {

constexpr int mostFaults = 200;
/// An army of so many regiments, none of so many men, has most likely been counted in figures.
constexpr int regimentsToJudgeBy = 3;
constexpr int absurdlyFewMen = 65;

class RowReader
{
public:
    RowReader(Roster &roster, const CsvRow &row, const RosterOptions &options)
        : m_roster(roster),
          m_row(row),
          m_options(options)
    {
    }

    bool isTotal() const
    {
        const auto saysTotal = [](const std::string &cell) {
            static const std::regex words("total.*|.*total|sum|in-all|summe|gesamt|insgesamt|zusammen|en-tout");
            return cell.size() < limits::nameBytes && std::regex_match(bareWord(cell), words);
        };
        const std::string type = cell(RosterColumn::Type);
        return saysTotal(type)
               || (type.empty()
                   && (std::ranges::any_of(m_row.cells, saysTotal)
                       || (cell(RosterColumn::Name).empty() && !heading())));
    }

    /// Its one text, if it has only that, as a row that heads a brigade has. A merged cell may have repeated it.
    std::optional<std::string> heading() const
    {
        std::vector<std::string> texts = m_row.cells;
        std::erase(texts, std::string());
        const bool one = !texts.empty() && std::ranges::count(texts, texts.front()) == countOf(texts);
        return one && !wholeNumber(texts.front()) && charactersIn(texts.front()) <= limits::nameCharacters
                   ? std::optional(texts.front().find_first_not_of("-=_*. ") == std::string::npos
                                       ? ""
                                       : textInCell(texts.front()))
                   : std::nullopt;
    }

    Regiment regiment(int menPer)
    {
        Regiment read;
        read.name = text(RosterColumn::Name, "Regiment");
        read.corps = text(RosterColumn::Corps, "Corps");
        read.colonel = text(RosterColumn::Colonel, "Colonel");
        read.notes = text(RosterColumn::Notes, "Notes");
        read.troops = troops();
        if (const std::string formation = cell(RosterColumn::Formation);
            !bareWord(formation).empty() && formation != "-") {
            try {
                read.formation = readFormation(formation, read.troops.type, m_row.line);
            } catch (const InputError &error) {
                m_roster.faults.push_back({error, positionOf(RosterColumn::Formation)});
            }
        }
        qualify<Grade>(read.troops, RosterColumn::Grade);
        qualify<Quality>(read.troops, RosterColumn::Quality);
        read.men = read.establishment = men(menPer);
        return read;
    }

private:
    int positionOf(RosterColumn column) const
    {
        return static_cast<int>(std::ranges::find(m_roster.columns, column) - m_roster.columns.begin());
    }

    std::string cell(RosterColumn column) const
    {
        const int position = positionOf(column);
        return position < std::min(countOf(m_roster.columns), countOf(m_row.cells)) ? m_row.cells[position]
                                                                                    : std::string();
    }

    void blame(RosterColumn column, Phrase phrase, Arguments arguments = {}, std::string word = {})
    {
        m_roster.faults.push_back({InputError(phrase, arguments, m_row.line), positionOf(column), std::move(word)});
    }

    std::string text(RosterColumn column, const char *key)
    {
        std::string read = textInCell(cell(column));
        if (charactersIn(read) > limits::nameCharacters || (read.empty() && column == RosterColumn::Name))
            blame(column, Phrase("{key} must have from 1 to {limit} characters."),
                  {{"key", key}, {"limit", static_cast<int>(limits::nameCharacters)}});
        return read;
    }

    Troops troops()
    {
        const std::string word = cell(RosterColumn::Type);
        const std::optional<Troops> known = troopsCalled(word, m_options);
        if (word.empty())
            blame(RosterColumn::Type, Phrase("This row has no troop type. Give it one, or leave the row out."));
        else if (!known)
            blame(RosterColumn::Type, Phrase("\"{text}\" is not a troop type. The types are: {choices}."),
                  {{"text", word}, {"choices", listed(wordsFor<TroopType>.names)}}, word);
        return known.value_or(Troops());
    }

    template <Named Enum>
    void qualify(Troops &troops, RosterColumn column)
    {
        if (const std::string word = cell(column);
            !bareWord(word).empty() && word != "-" && !qualifyBy(troops, word, column, m_options))
            blame(column, Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                  {{"text", word}, {"key", wordsFor<Enum>.family}, {"choices", listed(wordsFor<Enum>.names)}}, word);
    }

    int men(int menPer)
    {
        const RosterColumn column =
            std::ranges::min(std::array{RosterColumn::Men, RosterColumn::Figures, RosterColumn::Bases}, {},
                             [this](RosterColumn each) { return positionOf(each); });
        const std::int64_t all = std::int64_t{wholeNumber(cell(column)).value_or(0)} * menPer;
        if (all >= 1 && all <= limits::men)
            return static_cast<int>(all);
        blame(column, Phrase("\"{text}\" is not a number of men. It must be a whole number from 1 to {most}."),
              {{"text", cell(column)}, {"most", limits::men / menPer}});
        return 0;
    }

    Roster &m_roster;
    const CsvRow &m_row;
    const RosterOptions &m_options;
};

SkippedRow skippedRow(CsvRow row)
{
    std::erase(row.cells, std::string());
    row.cells.erase(std::unique(row.cells.begin(), row.cells.end()), row.cells.end());
    return {row.line, listed(row.cells)};
}

/// The heading of the column of strengths, or nothing.
std::string strengthHeading(const Roster &roster, const CsvRow &top)
{
    for (std::size_t i = 0; i < roster.columns.size() && roster.headed; ++i)
        if (const RosterColumn column = roster.columns[i];
            column == RosterColumn::Men || column == RosterColumn::Figures || column == RosterColumn::Bases)
            return top.cells[i];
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

void doubtTheStrengths(Roster &roster, const std::string &heading, int line)
{
    const bool counted = std::ranges::count(roster.columns, RosterColumn::Men) == 0;
    const bool tiny = stemOf(heading) != "men" && countOf(roster.regiments) >= regimentsToJudgeBy
                      && std::ranges::max(strengthsOf(roster.regiments)) < absurdlyFewMen;
    roster.needsRatio = counted || tiny;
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

Roster withoutFault(Roster roster)
{
    if (!roster.faults.empty())
        throw InputError(roster.faults.front().cause);
    return roster;
}

} // namespace

Roster surveyRoster(const RosterSheet &sheet, const RosterOptions &said)
{
    const CsvRow &top = sheet.rows[sheet.first];
    RosterOptions options = said;
    for (const FalseFriend &each : periodIn(said).falseFriends)
        if (std::ranges::find_first_of(top.cells, each.headings, {}, keyword, keyword) != top.cells.end())
            options.words.emplace_back(each.word, each.meaning);

    Roster roster;
    roster.headed = sheet.headed;
    std::ranges::transform(std::span(sheet.rows).first(sheet.first), std::back_inserter(roster.skipped), skippedRow);
    findColumns(roster, sheet, options);
    if (!roster.faults.empty())
        return roster;

    const std::string heading = strengthHeading(roster, top);
    const int menPer = options.menPer > 0 ? options.menPer : ratioIn(heading);
    std::optional<SkippedRow> corps;
    for (const CsvRow &row : std::span(sheet.rows).subspan(sheet.first + (sheet.headed ? 1 : 0))) {
        RowReader reader(roster, row, options);
        if (reader.isTotal() || (sheet.headed && row.cells == top.cells)) {
            roster.skipped.push_back(skippedRow(row));
            continue;
        }
        if (const std::optional<std::string> name = reader.heading()) {
            // It is only a title, until a regiment follows.
            corps = roster.skipped.emplace_back(SkippedRow{row.line, *name});
            continue;
        }
        if (std::any_of(row.cells.begin() + std::min(countOf(row.cells), countOf(top.cells)), row.cells.end(),
                        [](const std::string &cell) { return !cell.empty(); }))
            roster.faults.push_back({InputError(
                sheet.headed
                    ? Phrase(
                          "This row has more cells than there are headings. A name or number with a comma in it needs quotation marks.")
                    : Phrase("This row has more cells than the first. Put a row of headings above them all."),
                {}, row.line)});
        Regiment &regiment = roster.regiments.emplace_back(reader.regiment(std::max(1, menPer)));
        regiment.id = RegimentId(countOf(roster.regiments) - 1);
        roster.lines.push_back(row.line);
        if (corps && regiment.corps.empty()) {
            regiment.corps = corps->text;
            if (std::erase_if(roster.skipped, [&](const SkippedRow &each) { return each.line == corps->line; }) > 0)
                roster.corpsRows.push_back(*corps);
        }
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
        doubtTheStrengths(roster, heading, top.line);
    return roster;
}

Roster readRosterWith(std::string_view text, const RosterOptions &options)
{
    return withoutFault(surveyRoster(rosterSheet(text, Quoting::Csv, options), options));
}

Roster readRoster(std::string_view text)
{
    return readRosterWith(text, {});
}

Roster readPastedRoster(std::string_view text)
{
    return withoutFault(surveyRoster(rosterSheet(text, Quoting::Clipboard)));
}

void checkArmySize(const Regiments &regiments, int line)
{
    if (countOf(regiments) > limits::regiments || menIn(regiments) > limits::men)
        throw InputError(Phrase("An army may have {regiments_limit} regiments and {limit} men at most."),
                         {{"regiments_limit", limits::regiments}, {"limit", limits::men}}, line);
}

std::string rosterText(const Regiments &regiments)
{
    const auto any = [&](auto has) { return std::ranges::any_of(regiments, has); };
    const bool formed = any([](const Regiment &regiment) { return regiment.formation.has_value(); });
    const bool led = any([](const Regiment &regiment) { return !regiment.colonel.empty(); });
    const bool noted = any([](const Regiment &regiment) { return !regiment.notes.empty(); });
    const auto optional = [&](const std::string &formation, const std::string &colonel, const std::string &notes) {
        return (formed ? ',' + formation : "") + (led ? ',' + colonel : "") + (noted ? ',' + notes : "") + "\r\n";
    };
    std::string text = "Regiment,Type,Men,Grade,Quality,Corps" + optional("Formation", "Colonel", "Notes");
    for (const Regiment &regiment : regiments) {
        text.append(cellForText(regiment.name)).append(",").append(nameOf(regiment.troops.type)).append(",");
        text.append(std::to_string(regiment.men)).append(",").append(nameOf(regiment.troops.grade)).append(",");
        text.append(nameOf(regiment.troops.quality)).append(",").append(cellForText(regiment.corps));
        text += optional(std::string(regiment.formation ? nameOf(formationOf(*standardRules(), regiment)) : ""),
                         cellForText(regiment.colonel), cellForText(regiment.notes));
    }
    return text;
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
