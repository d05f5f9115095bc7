#include "core/base/umpire/options.h"
#include "core/campaign/board/board.h"
#include "core/campaign/chapters/winter/saidlist.h"
#include "ui/common/text/checkedlines.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {
namespace {

OptionText winterOption(const Board &board, const Prompt &, const Option &option, const Force *)
{
    switch (option.verb) {
    case Verb::WinterQuarters:
        return {
            Text::tr("Winter quarters"),
            Text::tr(
                "Recruits fill %1% of the gaps each month. As soon as every army is in quarters, the months pass until "
                "something happens.")
                .arg(number(board.rules->value(TableId::Winter, "quarters_recruits")))};
    default: return {};
    }
}

QString winterTableNote(TableId id)
{
    switch (id) {
    case TableId::Winter: return Text::tr("Quarters may be taken from November to February. Spring comes in March.");
    default: return {};
    }
}

} // namespace

Wording winterWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofWinter, {
        {said::takesQuarters, Marches, Main, Phrase("{general} goes into winter quarters at {place}.")},
        {said::seeksQuarters, Marches, Main, Phrase("{general} makes for winter quarters at {place}.")},
        {said::keepsTheField, Marches, Main, Phrase("{general} keeps the field, winter or no.")},
        {said::quartersBeatenUp, Contact, Main, Phrase("{general} beats up {other}'s quarters at {place}, and takes or scatters {men} men.")},
        {said::spring, Calendar, Main, Phrase("Spring has come, and the winter's reports are stale.")},
        {said::springDraft, Supply, Main, Phrase("The spring brings {general} {men} men.")},
        {said::newYear, Calendar, Main, Phrase("The war goes on, until {month}. A win now takes {target}.")},
    });
    Wording wording{lines, winterOption, winterTableNote};
    wording.reasons = {
        {"go_into_quarters", Phrase("What is left can wait for the spring. At {centre} the army does not waste, and fills its ranks.")},
    };
    wording.terms = {
        {"roll.keeping_the_field", Phrase("Keeping the field")}, {"table.winter", Phrase("Winter and spring")},
        {"row.quarters_recruits", Phrase("percent of the gaps filled each month")},
        {"row.keeps_field_at", Phrase("a host keeps the field at")},
        {"row.winter_markers", Phrase("markers in winter, percent")},
        {"row.beaten_up", Phrase("caught in quarters, percent for each pip")},
        {"row.spring_draft", Phrase("the spring's draft, percent")},
        {"row.spring_markers", Phrase("markers in March, percent")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
