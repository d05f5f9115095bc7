#include "core/base/umpire/prompt.h"

#include <algorithm>

namespace scoutmaster {
namespace {

bool facesFit(const Prompt &prompt, const Answer &answer)
{
    const auto possible = [&](int face) { return face >= 1 && face <= prompt.dice.sides; };
    return answer.dice == prompt.diceName
           && (answer.numbers.empty()
               || (countOf(answer.numbers) == prompt.dice.count && std::ranges::all_of(answer.numbers, possible)));
}

bool picksFit(const Prompt &prompt, std::vector<Option> picks)
{
    std::ranges::sort(picks);
    if (countOf(picks) < prompt.fewest || countOf(picks) > prompt.most
        || std::ranges::adjacent_find(picks) != picks.end())
        return false;
    if (prompt.needs && !picks.empty() && std::ranges::find(picks, *prompt.needs, &Option::verb) == picks.end())
        return false;
    return std::ranges::all_of(picks, [&](const Option &pick) { return prompt.offers(pick); });
}

bool numbersFit(const Prompt &prompt, const std::vector<int> &numbers)
{
    if (numbers.size() != prompt.blanks.size())
        return false;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Blank &blank = prompt.blanks[i];
        if (numbers[i] < blank.least || numbers[i] > blank.most
            || (blank.cappedBy >= 0 && numbers[i] > numbers[blank.cappedBy]))
            return false;
    }
    return true;
}

} // namespace

bool Prompt::accepts(const Answer &answer) const
{
    if (answer.kind != kind)
        return false;
    if (kind == PromptKind::Dice)
        return facesFit(*this, answer);
    return picksFit(*this, answer.picks) && numbersFit(*this, answer.numbers);
}

bool Prompt::offers(const Option &option) const
{
    // Troops may be sent anywhere, so only the order to halt is listed.
    return std::ranges::find(options, option.verb == Verb::Goal
                                          ? Option{.verb = Verb::Goal, .item = option.item, .detail = -1}
                                          : option)
           != options.end();
}

Answer Prompt::answer(std::vector<Option> picks, std::vector<int> numbers) const
{
    for (std::size_t i = numbers.size(); i < blanks.size(); ++i)
        numbers.push_back(std::clamp(0, blanks[i].least, blanks[i].most));
    return {kind, std::move(picks), std::move(numbers), diceName};
}

Answer Prompt::plainAnswer() const
{
    return answer({options.begin(), options.begin() + std::min(fewest, countOf(options))});
}

Answer Prompt::withIds(Answer answer) const
{
    answer.ids.clear();
    for (const Option &pick : answer.picks) {
        const auto named = itemIds.find({pick.verb, pick.item});
        answer.ids.push_back(named == itemIds.end() ? std::vector<int>() : named->second);
    }
    return answer;
}

Answer Prompt::located(Answer answer) const
{
    for (std::size_t i = 0; i < std::min(answer.ids.size(), answer.picks.size()); ++i) {
        Option &pick = answer.picks[i];
        pick.item = answer.ids[i].empty() ? pick.item : -1;
        for (const auto &[listed, id] : itemIds)
            if (listed.first == pick.verb && id == answer.ids[i])
                pick.item = listed.second;
    }
    return answer;
}

} // namespace scoutmaster
