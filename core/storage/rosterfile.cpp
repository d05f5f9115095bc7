#include "core/storage/rosterfile.h"

#include "core/base/arithmetic.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/rostercolumns.h"
#include "core/storage/rulesfile.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <regex>
#include <utility>

namespace scoutmaster {

namespace {

constexpr int mostFaults = 200;
/// An army of so many regiments, none of so many men, has most likely been counted in figures.
constexpr int regimentsToJudgeBy = 3;
constexpr int absurdlyFewMen = 65;

/// As "Left Wing" and "The Horse" do, and "Essex" does not.
bool namesACorps(const std::string &text, const RosterOptions &options)
{
    static const std::regex words(
        "(^|-)(wing|brigade|corps|cent(re|er)|left|right|reserve|(van|rear)(guard)?|division|command|army|line|train"
        "|mitte|zentrum|vorhut|nachhut|aile|gauche|droite|réserve|(avant|arrière)-garde)s?($|[-,:])|flügel|treffen|korps");
    static const std::regex article("^(the-|die-|das-|la-|les-|l')");
    const std::string word = bareWord(text);
    return word.empty() || text.ends_with(':') || std::regex_search(word, words)
           || troopsCalled(std::regex_replace(word, article, ""), options);
}

/// Per cent, from "40%", "0.4", "2/5", or "2:3" for two pikes to three shot. None for a plain whole number.
std::optional<double> shareIn(const std::string &cell)
{
    static const std::regex share("([0-9]{0,4})(?:[.,]([0-9]{1,20}))?(?: |\u00a0|\u202f)*(%?)");
    static const std::regex parts("([0-9]{1,3}) *([/:]) *([0-9]{1,3})(?::00)?");
    std::smatch found;
    if (cell.size() < limits::nameBytes && std::regex_match(cell, found, parts)) {
        const int pikes = *wholeNumber(found.str(1));
        const int all = *wholeNumber(found.str(3)) + (found.str(2) == ":" ? pikes : 0);
        return all > 0 ? std::optional(100.0 * pikes / all) : std::nullopt;
    }
    if (cell.size() >= limits::nameBytes || !std::regex_match(cell, found, share)
        || found.length(1) + found.length(2) == 0)
        return std::nullopt;
    double number = 0;
    const std::string digits = '0' + found.str(1) + '.' + found.str(2) + '0';
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return found.length(3) > 0 ? std::optional(number) : number <= 1 ? std::optional(100 * number) : std::nullopt;
}

/// What a plain number under Pikes stands for.
enum class PikesIn { Percent, Strength, Doubt };

class RowReader
{
public:
    RowReader(Roster &roster, const SheetRow &row, const RosterOptions &options)
        : m_roster(roster),
          m_row(row),
          m_options(options)
    {
    }

    bool isTotal() const
    {
        const auto saysTotal = [](const SheetCell &cell) {
            static const std::regex words("total.*|.*total|sum|in-all|summe|gesamt|insgesamt|zusammen|en-tout");
            return cell.kind == CellKind::Text && !cell.text.empty() && cell.text.size() < limits::nameBytes
                   && std::regex_match(bareWord(cell.text), words);
        };
        return saysTotal(at(RosterColumn::Type))
               || (cell(RosterColumn::Type).empty()
                   && (std::ranges::any_of(m_row.cells, saysTotal)
                       || (cell(RosterColumn::Name).empty() && !loneText())));
    }

    /// The lower part of a regiment whose cells are merged down several rows.
    bool continuesAbove() const
    {
        const auto addsNothing = [this](RosterColumn column) { return at(column).fromAbove || cell(column).empty(); };
        return at(RosterColumn::Name).fromAbove && addsNothing(RosterColumn::Type) && addsNothing(strengthColumn());
    }

    /// Its one text, if it has only that, as a row that heads a brigade has. A merged cell may have been saved as
    /// several.
    std::optional<SkippedRow> loneText() const
    {
        const SheetCell &first = m_row.at(firstFilled());
        if (first.text.empty() || first.kind != CellKind::Text || numberIn(first)
            || charactersIn(first.text) > limits::nameCharacters
            || std::ranges::count(m_row.cells, first.text, &SheetCell::text) < m_row.filled())
            return std::nullopt;
        std::string text = first.text.find_first_not_of("-=_*.~` ") == std::string::npos ? "" : textInCell(first.text);
        const bool plain = beginsIn(RosterColumn::Corps) || m_row.filled() > 1 || (first.wide && beginsByTheNames())
                           || (!beginsIn(RosterColumn::Notes) && namesACorps(text, m_options));
        if (text.ends_with(':'))
            text = trimmed(std::string_view(text).substr(0, text.size() - 1));
        return SkippedRow{m_row.line, text, plain ? RowKind::Title : RowKind::LoneText};
    }

    bool beginsIn(RosterColumn column) const { return !cell(column).empty() && firstFilled() == positionOf(column); }
    /// A heading stands among the names or before them, and a remark after.
    bool beginsByTheNames() const { return firstFilled() <= positionOf(RosterColumn::Name); }

    Regiment regiment(int menPer, PikesIn pikesIn)
    {
        Regiment read;
        if (blameFormulas())
            return read;
        read.name = text(RosterColumn::Name, "Regiment");
        read.corps = text(RosterColumn::Corps, "Corps");
        read.colonel = text(RosterColumn::Colonel, "Colonel");
        read.notes = text(RosterColumn::Notes, "Notes");
        read.troops = troops();
        readUnlessBlank(RosterColumn::Formation, [&](const std::string &formation) {
            read.formation = readFormation(formation, read.troops.type, m_row.line);
        });
        readUnlessBlank(RosterColumn::Traits, [&](const std::string &traits) {
            read.traits = read.repute = periodIn(m_options).readTraits(traits, m_row.line);
        });
        readUnlessBlank(RosterColumn::Pikes, [&](const std::string &) {
            read.pikes = checkedPikes(pikes(pikesIn), read.troops.type, m_row.line);
        });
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

    int firstFilled() const
    {
        const auto isFilled = [](const SheetCell &cell) { return !cell.text.empty(); };
        return static_cast<int>(std::ranges::find_if(m_row.cells, isFilled) - m_row.cells.begin());
    }

    RosterColumn strengthColumn() const { return *std::ranges::find_if(m_roster.columns, isStrength); }

    const SheetCell &at(RosterColumn column) const
    {
        const int position = positionOf(column);
        return m_row.at(position < countOf(m_roster.columns) ? position : m_row.cells.size());
    }

    const std::string &cell(RosterColumn column) const { return at(column).text; }

    /// Whether any that is needed has no value.
    bool blameFormulas()
    {
        const std::size_t before = m_roster.faults.size();
        for (const RosterColumn column : m_roster.columns) {
            if (column == RosterColumn::Unused)
                continue;
            if (at(column).kind == CellKind::Error)
                blame(column, Phrase("A formula in this row gives the error {text}"), {{"text", cell(column)}});
            if (at(column).kind == CellKind::Unsaved)
                blame(
                    column,
                    Phrase(
                        "The formula {text} has no saved value. Open the workbook in a spreadsheet, recalculate it, and save it."),
                    {{"text", cell(column)}});
        }
        return m_roster.faults.size() > before;
    }

    void blame(RosterColumn column, Phrase phrase, Arguments arguments = {}, std::string word = {})
    {
        m_roster.faults.push_back({InputError(phrase, arguments, m_row.line), positionOf(column), std::move(word)});
    }

    void readUnlessBlank(RosterColumn column, const std::function<void(const std::string &)> &read)
    {
        try {
            if (!bareWord(cell(column)).empty() && cell(column) != "-")
                read(textInCell(cell(column)));
        } catch (const InputError &error) {
            m_roster.faults.push_back({error, positionOf(column)});
        }
    }

    int pikes(PikesIn plain) const
    {
        const std::string text = textInCell(cell(RosterColumn::Pikes));
        const double strength = numberIn(at(strengthColumn())).value_or(0);
        std::optional<double> percent = shareIn(text);
        if (const std::optional<double> number = numberIn(at(RosterColumn::Pikes)); !percent && number) {
            if (plain == PikesIn::Doubt && *number <= strength)
                throw InputError(
                    Phrase("The pikes \"{text}\" may be a number or a share. Write a share, such as 40% or 1:2."),
                    {{"text", text}}, m_row.line);
            percent = plain == PikesIn::Strength && strength > 0 ? 100 * *number / strength : *number;
        }
        if (!percent || *percent < 0 || *percent > 100)
            throw InputError(Phrase("\"{text}\" is no share of pikes. Write one such as 40% or 1:2."), {{"text", text}},
                             m_row.line);
        return static_cast<int>(std::lround(*percent));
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
        const RosterColumn column = strengthColumn();
        const double all = std::round(numberIn(at(column)).value_or(0) * menPer);
        if (all >= 1 && all <= limits::men)
            return static_cast<int>(all);
        blame(column, Phrase("\"{text}\" is not a number of men. It must be a whole number from 1 to {most}."),
              {{"text", cell(column)}, {"most", limits::men / menPer}});
        return 0;
    }

    Roster &m_roster;
    const SheetRow &m_row;
    const RosterOptions &m_options;
};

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
