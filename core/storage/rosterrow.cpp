#include "core/storage/rosterrow.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <charconv>
#include <cmath>
#include <regex>

namespace scoutmaster {

namespace {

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

} // namespace

bool RowReader::isTotal() const
{
    const auto saysTotal = [](const SheetCell &cell) {
        static const std::regex words("total.*|.*total|sum|in-all|summe|gesamt|insgesamt|zusammen|en-tout");
        return cell.kind == CellKind::Text && !cell.text.empty() && cell.text.size() < limits::nameBytes
               && std::regex_match(bareWord(cell.text), words);
    };
    return saysTotal(at(RosterColumn::Type))
           || (cell(RosterColumn::Type).empty()
               && (std::ranges::any_of(m_row.cells, saysTotal) || (cell(RosterColumn::Name).empty() && !loneText())));
}

bool RowReader::continuesAbove() const
{
    const auto addsNothing = [this](RosterColumn column) { return at(column).fromAbove || cell(column).empty(); };
    return at(RosterColumn::Name).fromAbove && addsNothing(RosterColumn::Type) && addsNothing(strengthColumn());
}

std::optional<SkippedRow> RowReader::loneText() const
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

Regiment RowReader::regiment(int menPer, PikesIn pikesIn)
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

int RowReader::positionOf(RosterColumn column) const
{
    return static_cast<int>(std::ranges::find(m_roster.columns, column) - m_roster.columns.begin());
}

int RowReader::firstFilled() const
{
    const auto isFilled = [](const SheetCell &cell) { return !cell.text.empty(); };
    return static_cast<int>(std::ranges::find_if(m_row.cells, isFilled) - m_row.cells.begin());
}

const SheetCell &RowReader::at(RosterColumn column) const
{
    const int position = positionOf(column);
    return m_row.at(position < countOf(m_roster.columns) ? position : m_row.cells.size());
}

bool RowReader::blameFormulas()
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

void RowReader::blame(RosterColumn column, Phrase phrase, Arguments arguments, std::string word)
{
    m_roster.faults.push_back({InputError(phrase, arguments, m_row.line), positionOf(column), std::move(word)});
}

void RowReader::readUnlessBlank(RosterColumn column, const std::function<void(const std::string &)> &read)
{
    try {
        if (!bareWord(cell(column)).empty() && cell(column) != "-")
            read(textInCell(cell(column)));
    } catch (const InputError &error) {
        m_roster.faults.push_back({error, positionOf(column)});
    }
}

int RowReader::pikes(PikesIn plain) const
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

std::string RowReader::text(RosterColumn column, const char *key)
{
    std::string read = textInCell(cell(column));
    if (charactersIn(read) > limits::nameCharacters || (read.empty() && column == RosterColumn::Name))
        blame(column, Phrase("{key} must have from 1 to {limit} characters."),
              {{"key", key}, {"limit", static_cast<int>(limits::nameCharacters)}});
    return read;
}

Troops RowReader::troops()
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
void RowReader::qualify(Troops &troops, RosterColumn column)
{
    if (const std::string word = cell(column);
        !bareWord(word).empty() && word != "-" && !qualifyBy(troops, word, column, m_options))
        blame(column, Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
              {{"text", word}, {"key", wordsFor<Enum>.family}, {"choices", listed(wordsFor<Enum>.names)}}, word);
}

int RowReader::men(int menPer)
{
    const RosterColumn column = strengthColumn();
    const double all = std::round(numberIn(at(column)).value_or(0) * menPer);
    if (all >= 1 && all <= limits::men)
        return static_cast<int>(all);
    blame(column, Phrase("\"{text}\" is not a number of men. It must be a whole number from 1 to {most}."),
          {{"text", cell(column)}, {"most", limits::men / menPer}});
    return 0;
}

} // namespace scoutmaster
