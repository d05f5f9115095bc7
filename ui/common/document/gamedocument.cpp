#include "ui/common/document/gamedocument.h"

#include "core/opponent/generalsorders.h"
#include "core/opponent/staff.h"
#include "core/storage/periodfile.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"

#include <algorithm>

namespace scoutmaster {

GameDocument::GameDocument(Game game, QObject *parent)
    : QObject(parent),
      m_game(std::move(game)),
      m_general(m_game.viewer()),
      m_atTheTable(asks(PromptKind::TableResult))
{
    speakOf(periodOf(scenario()));
    m_forcesSeen = board().forcesRaised;
    refresh();
}

bool GameDocument::mayTakeLong(const Answer &answer) const
{
    constexpr std::array handsOver{Verb::Done, Verb::OfficersMove, Verb::HandOver, Verb::Evade, Verb::Stand};
    if (m_game.hasCunningGeneral())
        return true;
    return m_game.preferences().opponent == Generalship::Cunning && !hasCurtain() && (view().battle || view().meeting)
           && !view().encounter
           && (answer.picks.empty() || std::ranges::count(handsOver, answer.picks.front().verb) > 0);
}

void GameDocument::play(const Play &work, const QString &meanwhile)
{
    if (meanwhile.isEmpty()) {
        work(m_game)();
        return;
    }
    Game shown = m_game.snapshot();
    const auto game = std::make_shared<Game>(std::exchange(m_game, std::move(shown)));
    m_thinking.start([this, game, work](const Background::Job &job) {
        game->thinkWith(job.workers);
        const Background::Reply show = work(*game);
        game->thinkWith({job.workers.threads});
        return [this, game, show, isVoid = game->post() && job.workers.stop.stop_requested()] {
            if (isVoid) {
                refresh();
                return;
            }
            m_game = std::move(*game);
            show();
        };
    });
    // Most answers, such as a typed die, turn out not to need him.
    m_thinking.finishWithin(std::chrono::milliseconds(15));
    if (thinking())
        emit thinkingBegan(meanwhile);
}

QString GameDocument::whileHeThinks(bool mayThink) const
{
    return !mayThink       ? QString()
           : m_game.post() ? tr("A cunning general is thinking…")
                           : tr("His general is thinking…");
}

void GameDocument::answer(const Answer &answer, const std::vector<FollowUp> &followUps)
{
    if (thinking() || !m_game.takesAnswers() || !prompt()->accepts(answer))
        return;
    if (m_guide) {
        m_guide->take(answer);
        return;
    }
    play(
        [this, answer, followUps](Game &game) {
            const Side side = game.viewer();
            game.answer(answer);
            const int newsStart = game.newsStart();
            Gesture gesture{.rolled = game.undoTakesBackDice()};
            for (const FollowUp &followUp : followUps) {
                const std::optional<Answer> next =
                    game.prompt() && game.viewer() == side ? followUp(game.view(), *game.prompt()) : std::nullopt;
                if (!next || !game.prompt()->accepts(*next))
                    break;
                game.answer(*next);
                gesture = {gesture.answers + 1, gesture.rolled || game.undoTakesBackDice()};
            }
            return [this, gesture, newsStart] {
                m_done.push_back(gesture);
                m_undone.clear();
                refresh(gesture.answers > 1 ? newsStart : m_game.newsStart());
            };
        },
        whileHeThinks(mayTakeLong(answer)));
}

void GameDocument::forgetGestures()
{
    m_done.clear();
    m_undone.clear();
}

void GameDocument::playWhile(const Player &player, const std::function<bool(const Game &)> &goOn)
{
    if (guided() || thinking())
        return;
    forgetGestures();
    play(
        [this, player, goOn](Game &game) {
            const Side general = game.viewer();
            while (game.takesAnswers() && game.viewer() == general && goOn(game))
                game.answer(player(game.view(), *game.prompt()));
            return [this] { refresh(countOf(m_journal)); };
        },
        whileHeThinks(m_game.preferences().seats.anyCunning()));
}

void GameDocument::change(const std::function<void(Game &)> &deed, bool mayThink)
{
    finishThinking();
    play(
        [this, deed](Game &game) {
            deed(game);
            return [this] { refresh(); };
        },
        whileHeThinks(mayThink));
}

void GameDocument::replaceGame(Game game)
{
    finishThinking();
    forgetGestures();
    m_game = std::move(game);
    refresh();
}

void GameDocument::choose(Option option)
{
    if (prompt())
        answer(prompt()->answer({option}));
}

void GameDocument::undo()
{
    finishThinking();
    if (m_game.undoReplays()) {
        forgetGestures();
        play(
            [this](Game &game) {
                game.undo();
                return [this] { refresh(); };
            },
            tr("Going back over the month…"));
        return;
    }
    m_undone.push_back(m_done.empty() ? Gesture{.rolled = m_game.undoTakesBackDice()} : m_done.takeLast());
    for (int i = 0; i < m_undone.back().answers; ++i)
        m_game.undo();
    refresh();
}

void GameDocument::redo()
{
    finishThinking();
    if (m_undone.empty())
        forgetGestures();
    else
        m_done.push_back(m_undone.takeLast());
    play(
        [this, answers = m_done.empty() ? 1 : m_done.back().answers](Game &game) {
            for (int i = 0; i < answers; ++i)
                game.redo();
            return [this] { refresh(); };
        },
        whileHeThinks(m_game.preferences().seats.anyCunning()));
}

void GameDocument::addNote(const QString &text)
{
    finishThinking();
    m_game.addNote(text.toStdString(), m_general);
    refresh();
}

void GameDocument::setDiary(Diary diary)
{
    finishThinking();
    m_game.setDiary(std::move(diary));
    refresh(m_newsStart);
}

void GameDocument::setPreferences(Preferences preferences)
{
    finishThinking();
    // The program may now give the answer that was awaited, and so end the turn.
    const bool mayPlayOn =
        prompt() && (asks(PromptKind::Dice) || asks(PromptKind::PlaceFeints) || prompt()->isOptional());
    change([preferences](Game &game) { game.setPreferences(preferences); }, mayPlayOn && m_game.hasCunningGeneral());
}

void GameDocument::setOrders(GeneralsOrders orders)
{
    finishThinking();
    m_game.setOrders(std::move(orders));
    emit ordersChanged();
}

void GameDocument::changeRules(std::shared_ptr<const Rules> rules)
{
    finishThinking();
    forgetGestures();
    m_game.changeRules(std::move(rules));
    refresh();
}

void GameDocument::setUmpiring(bool on)
{
    m_umpiring = on;
    emit umpiringChanged();
}

QString GameDocument::refusalOf(const Correction &correction) const
{
    if (!m_game.mayCorrect() && m_game.post())
        return tr("By post, the keeper corrects between months, before he writes the dispatches.");
    if (!m_game.mayCorrect())
        return tr("Finish the step that is open first. The umpire steps in between steps, and never in a battle.");
    const std::optional<Objection> objection = objectionTo(board(), correction);
    return objection ? term(*objection) : QString();
}

QString GameDocument::correct(const Correction &correction)
{
    finishThinking();
    QString refusal = refusalOf(correction);
    if (refusal.isEmpty()) {
        forgetGestures();
        m_game.correct(correction);
        refresh();
    }
    return refusal;
}

Journal GameDocument::openSealedDice()
{
    finishThinking();
    Journal sealed = m_game.openSealedDice();
    refresh();
    return sealed;
}

void GameDocument::showPlans(std::vector<Counsel> plans, int chosen)
{
    m_plans = std::move(plans);
    m_chosenPlan = chosen;
    m_plansFor = {board().marchesGone(), m_game.viewer()};
    emit plansChanged();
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
    const History<PastBattle> &battles = board().battles;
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

void GameDocument::lookAsTheOther()
{
    m_game.lookAs(m_general = opposite(m_general));
    emit chairChanged();
}

void GameDocument::refresh(std::optional<int> newsStart)
{
    if (!prompt() && m_game.viewer() != m_general)
        m_game.lookAs(m_general);
    // Both will stand at the table, in sight of the screen.
    const bool wasAtTheTable = std::exchange(m_atTheTable, asks(PromptKind::TableResult));
    if (m_game.viewer() != m_general || (hasCurtain() && m_atTheTable && !wasAtTheTable)) {
        emit chairChanged();
        return;
    }
    m_newsStart = newsStart.value_or(m_game.newsStart());
    m_journal = m_game.journal();
    if (!m_plans.empty()
        && (board().phase != Phase::OwnTurn || m_plansFor != std::pair(board().marchesGone(), m_game.viewer())))
        m_plans.clear();
    const Board &now = board();
    const Prompt *open = prompt();
    if (open && open->force)
        m_selected = open->force;
    else if (now.forcesRaised > m_forcesSeen)
        m_selected = ForceId(now.forcesRaised - 1);
    if (const Force *force = selectedForce();
        !(open && open->force) && force && !force->isArmy() && (force->halted || now.phase != Phase::OwnTurn))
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
    if (asks(PromptKind::PlaceFeints)) {
        m_draft = staffAdvice(view(), *open).answer.picks;
    } else if (open && !open->options.empty()) {
        const bool wantsAll = open->kind == PromptKind::NameItems || open->kind == PromptKind::ChooseTries;
        m_draft.assign(open->options.begin(), open->options.begin()
                                                  + (wantsAll              ? open->most
                                                     : open->dividesArmy() ? 1
                                                                           : open->fewest));
    }
    emit changed();
}

void GameDocument::goIntoNewYear()
{
    finishThinking();
    if (!m_game.mayGoIntoNewYear())
        return;
    forgetGestures();
    m_game.goIntoNewYear();
    refresh();
}

bool GameDocument::asksAboutASiege() const
{
    return asks(PromptKind::Siege) || asks(PromptKind::Governor) || asks(PromptKind::HowToStorm)
           || asks(PromptKind::StormResult);
}

const Siege *GameDocument::siegeInView() const
{
    if (asksAboutASiege())
        return board().siegeOf(prompt()->centre);
    const auto latest = std::ranges::find_if(board().sieges.rbegin(), board().sieges.rend(), [&](const Siege &siege) {
        return siege.byWeeks && (!siege.end || siege.month == board().month);
    });
    return latest == board().sieges.rend() ? nullptr : &*latest;
}

} // namespace scoutmaster
