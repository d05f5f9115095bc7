#include "ui/parts/gamedocument.h"

#include "ui/text/wording.h"

#include <algorithm>

namespace scoutmaster {

GameDocument::GameDocument(Game game, QObject *parent) : QObject(parent), m_game(std::move(game))
{
    m_forcesSeen = board().forcesRaised;
    takeStock();
}

void GameDocument::answer(const Answer &answer)
{
    if (!prompt() || !prompt()->accepts(answer))
        return;
    if (m_guide) {
        m_guide->take(answer);
        return;
    }
    m_game.answer(answer);
    takeStock();
}

void GameDocument::playWhile(const Player &player, const std::function<bool(const Game &)> &goOn)
{
    if (guided())
        return;
    while (prompt() && goOn(m_game))
        m_game.answer(player(view(), *prompt()));
    takeStock(countOf(m_journal));
}

void GameDocument::replaceGame(Game game)
{
    m_game = std::move(game);
    takeStock();
}

void GameDocument::choose(Option option)
{
    if (prompt())
        answer(prompt()->answer({option}));
}

void GameDocument::undo()
{
    m_game.undo();
    takeStock();
}

void GameDocument::redo()
{
    m_game.redo();
    takeStock();
}

void GameDocument::addNote(const QString &text)
{
    m_game.addNote(text.toStdString());
    takeStock();
}

void GameDocument::setPreferences(Preferences preferences)
{
    m_game.setPreferences(preferences);
    takeStock();
}

void GameDocument::changeRules(std::shared_ptr<const Rules> rules)
{
    m_game.changeRules(std::move(rules));
    takeStock();
}

void GameDocument::setUmpiring(bool on)
{
    m_umpiring = on;
    emit umpiringChanged();
}

QString GameDocument::refusalOf(const Correction &correction) const
{
    if (!m_game.mayCorrect())
        return tr("Finish the step that is open first. The umpire steps in between steps, and never in a battle.");
    const std::optional<Objection> objection = objectionTo(board(), correction);
    return objection ? term(*objection) : QString();
}

QString GameDocument::correct(const Correction &correction)
{
    QString refusal = refusalOf(correction);
    if (refusal.isEmpty()) {
        m_game.correct(correction);
        takeStock();
    }
    return refusal;
}

void GameDocument::select(ForceId force)
{
    if (std::exchange(m_selected, force) != force)
        emit selectionChanged();
}

const Battle *GameDocument::battleInView() const
{
    if (view().battle)
        return view().briefing ? nullptr : &*view().battle;
    const std::vector<PastBattle> &battles = board().battles;
    return !battles.empty() && battles.back().month == board().month && battles.back().field
               ? battles.back().field->get()
               : nullptr;
}

void GameDocument::toggle(const Option &option)
{
    if (std::erase(m_draft, option) == 0)
        m_draft.push_back(option);
    // One tick too many lets the oldest go.
    if (countOf(m_draft) > prompt()->most)
        m_draft.erase(m_draft.begin());
    emit draftChanged();
}

void GameDocument::takeStock(std::optional<int> newsStart)
{
    m_newsStart = newsStart.value_or(m_game.newsStart());
    m_journal = m_game.journal();
    const Board &now = board();
    const Prompt *open = prompt();
    if (open && open->force)
        m_selected = open->force;
    else if (now.forcesRaised > m_forcesSeen)
        m_selected = ForceId(now.forcesRaised - 1);
    else if (const Force *force = selectedForce();
             force && !force->isArmy() && (force->halted || now.phase != Phase::OwnTurn))
        m_selected = {};
    m_forcesSeen = now.forcesRaised;
    if (!selectedForce() && !now.forces.empty())
        m_selected = now.forces.front().id;

    if (open && open->host)
        m_host = open->host;
    else if (!now.hosts.empty() && !(now.host(m_host) && now.host(m_host)->contact))
        m_host = std::ranges::max_element(now.hosts, {}, [](const Host &host) {
                     return std::tuple(host.contact.has_value(), !host.destroyed, host.history.back().month);
                 })->id;
    else if (now.hosts.empty())
        m_host = {};

    m_draft.clear();
    if (open && !open->options.empty()) {
        const bool wantsAll = open->kind == PromptKind::NameItems || open->kind == PromptKind::ChooseTries;
        m_draft.assign(open->options.begin(), open->options.begin()
                                                  + (wantsAll              ? open->most
                                                     : open->dividesArmy() ? 1
                                                                           : open->fewest));
    }
    emit changed();
}

} // namespace scoutmaster
