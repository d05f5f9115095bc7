#include "core/opponent/policy.h"

#include <algorithm>

namespace scoutmaster {
namespace {

Answer randomAnswer(Generator &generator, const Prompt &prompt)
{
    if (prompt.kind == PromptKind::Dice)
        return prompt.plainAnswer();
    const auto between = [&](int least, int most) { return least + generator.roll(most - least + 1) - 1; };
    std::vector<Option> left = prompt.options;
    std::vector<Option> picks;
    for (int count = between(prompt.fewest, prompt.most); count > 0; --count) {
        // A verb first, or marches, of which there are dozens, would crowd out every other order.
        std::vector<Verb> verbs;
        for (const Option &option : left)
            if (std::ranges::find(verbs, option.verb) == verbs.end())
                verbs.push_back(option.verb);
        const Verb verb = prompt.needs && picks.empty() ? *prompt.needs : verbs[between(0, countOf(verbs) - 1)];
        int skip = between(0, static_cast<int>(std::ranges::count(left, verb, &Option::verb)) - 1);
        const auto pick =
            std::ranges::find_if(left, [&](const Option &option) { return option.verb == verb && skip-- == 0; });
        picks.push_back(*pick);
        left.erase(pick);
    }
    std::vector<int> numbers;
    numbers.reserve(prompt.blanks.size());
    for (const Blank &blank : prompt.blanks)
        numbers.push_back(between(blank.least, blank.cappedBy >= 0 ? numbers[blank.cappedBy] : blank.most));
    return prompt.answer(picks, numbers);
}

} // namespace

Player leavingBattlesToOfficers(Player player)
{
    return [player = std::move(player)](const View &view, const Prompt &prompt) {
        return prompt.kind == PromptKind::HowToFight ? prompt.answer({{Verb::HandOver}}) : player(view, prompt);
    };
}

Player staffWith(const Habits &habits)
{
    return [habits](const View &view, const Prompt &prompt) { return staffAdvice(view, prompt, habits).answer; };
}

Player playerFor(Policy policy, std::uint64_t seed)
{
    if (policy == Policy::Passive)
        return [](const View &, const Prompt &prompt) { return prompt.plainAnswer(); };
    if (policy == Policy::Random)
        return [generator = Generator::seeded(seed, 1)](const View &, const Prompt &prompt) mutable {
            return randomAnswer(generator, prompt);
        };
    return staffWith({policy == Policy::NoScouts ? 0 : Habits().squadronsInParty, policy == Policy::Charge,
                      policy == Policy::AllHorse, policy == Policy::Dawdle, policy == Policy::Shirk,
                      policy == Policy::Storm      ? SiegeWork::Storm
                      : policy == Policy::Blockade ? std::optional(SiegeWork::Blockade)
                                                   : std::nullopt,
                      policy == Policy::Plunder});
}

} // namespace scoutmaster
