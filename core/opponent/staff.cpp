#include "core/opponent/staff.h"

#include "core/base/umpire/options.h"
#include "core/campaign/chapters/story/events.h"
#include "core/opponent/conquest.h"
#include "core/opponent/judgment.h"
#include "core/opponent/siegecraft.h"
#include "core/opponent/strategy.h"
#include "core/opponent/tactics.h"

namespace scoutmaster {

Advice staffAdvice(const View &view, const Prompt &prompt, const Habits &habits)
{
    const Board &board = view.board;
    switch (prompt.kind) {
    case PromptKind::Orders: return adviseOrders(board, prompt, habits);
    case PromptKind::Detach: return adviseParty(board, prompt, habits);
    case PromptKind::Screen: return adviseSearch(board, prompt);
    case PromptKind::CentreSearch: return {prompt.plainAnswer(), Message("spare_the_centres")};
    case PromptKind::ScoutsAttacked: return {prompt.answer({{Verb::Evade}}), Message("evade")};
    case PromptKind::FallBack: return {prompt.plainAnswer(), Message("fall_back")};
    case PromptKind::Skirmish: return adviseSkirmish(board, prompt, habits);
    case PromptKind::Manoeuvre: return adviseManoeuvre(board, prompt, habits);
    case PromptKind::FallOn: return adviseFallingOn(board, prompt, habits);
    case PromptKind::Intercept: return adviseInterception(board, prompt, habits);
    case PromptKind::Garrison: return adviseGarrison(board, prompt);
    case PromptKind::Split: return adviseSplit(board, prompt);
    case PromptKind::Siege: return adviseSiege(board, prompt, habits);
    case PromptKind::Governor: return adviseGovernor(board, prompt);
    case PromptKind::Relief: return adviseRelief(board, prompt);
    case PromptKind::Living: return adviseLiving(board, prompt, habits);
    case PromptKind::Event:
        return {prompt.answer({option::eventChoice(bestChoice(eventAsked(board, prompt)))}),
                Message("best_on_average")};
    case PromptKind::PlaceFeints: return adviseFeints(board, prompt);
    case PromptKind::PlaceItem: return advisePlace(prompt);
    case PromptKind::NameItems:
    case PromptKind::ChooseTries:
        return {prompt.answer({prompt.options.begin(), prompt.options.begin() + prompt.most}), Message("take_all")};
    case PromptKind::HowToFight:
    case PromptKind::Deploy:
    case PromptKind::BattleOrders: return {prompt.answer({{Verb::HandOver}}), Message("officers")};
    default: return {prompt.plainAnswer(), Message("no_view")};
    }
}

} // namespace scoutmaster
