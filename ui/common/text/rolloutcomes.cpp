#include "ui/common/text/catalogue.h"

namespace scoutmaster {

const Catalogue &rollOutcomes()
{
    // clang-format off
    static const Catalogue catalogue = withChapters(&Wording::outcomes, {
        {"at_or_under", Phrase("at or under {target}")},
        {"over", Phrase("over {target}")},
        {"at_or_over", Phrase("{target} or more")},
        {"under", Phrase("under {target}")},
        {"picked", Phrase("number {pick} of {count} equal choices")},
        {"tied", Phrase("a tie, rolled again")},
        {"higher", Phrase("the higher")},
        {"lower", Phrase("the lower")},
        {"absent", Phrase("a 1, so it misses the battle")},
        {"present", Phrase("not a 1, so it is back in time")},
        {"blunder", Phrase("a natural 12 is a blunder")},
        {"smaller", Phrase("even, so {percent}% smaller than the estimate")},
        {"larger", Phrase("odd, so {percent}% larger than the estimate")},
        {"both_dice", Phrase("{reports}")},
        {"best_two", Phrase("the best two make {reports}")},
        {"worst_two", Phrase("the worst two make {reports}")},
        {"closes", Phrase("{low} or less closes the range")},
        {"opens", Phrase("{high} or more opens the range")},
        {"keeps", Phrase("between {low} and {high}, no change")},
        {"figures_lost", Phrase("at intensity {intensity}, each 1 is a loss: {figures}")},
        {"heavy_loss", Phrase("a natural {natural} is a heavy loss")},
        {"margin", Phrase("taken from {limit} (3 × ability), a margin of {margin}")},
        {"margin_bolder", Phrase("one die fewer for the more aggressive; taken from {limit} (3 × ability), a margin of {margin}")},
        {"margin_meeker", Phrase("one die more for the less aggressive; taken from {limit} (3 × ability), a margin of {margin}")},
        {"misjudges", Phrase("he misjudges the odds by {sum} so far")},
        {"targets", Phrase("one target for each try")},
        {"tries", Phrase("each, less an edge of {edge}, must not exceed its target. Successes: {passed}")},
        {"tenths", Phrase("tenths of the {men} missing men")},
        {"shoots", Phrase("{regiment}")},
        {"unhurt", Phrase("{regiment}, unhurt")},
        {"unhurt_in_flank", Phrase("{regiment}, struck in the flank but unhurt")},
        {"loses_cohesion", Phrase("{regiment}, {loss} cohesion lost")},
        {"loses_in_flank", Phrase("{regiment}, struck in the flank, {loss} cohesion lost")},
        {"loses_to_fury", Phrase("{regiment}, {loss} cohesion lost to a furious charge")},
        {"pips", Phrase("halved, and one more: {pips} for the {corps}")},
        {"rallies", Phrase("{regiment}, {target} or more, so every base gets a point of cohesion back")},
        {"does_not_rally", Phrase("{regiment}, under {target}")},
        {"stragglers", Phrase("{percent}% of its listed size")},
        {"so_many", Phrase("that many")},
        {"roads", Phrase("left, centre and right; the highest is used")},

        {"sixths_in_order", Phrase("sixths of the {bases} of horse pursue")},
    });
    // clang-format on
    return catalogue;
}

} // namespace scoutmaster
