// The windows that the main window opens: house rules, the umpire's table and the editor.
#include "core/storage/rulesfile.h"
#include "ui/common/widgets/controls.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/editors/rules/playersrules.h"
#include "ui/editors/rules/rulesdialog.h"
#include "ui/editors/rules/umpiretable.h"
#include "ui/window/mainwindow.h"
#include "ui/window/playarea.h"
#include "ui/window/startpage.h"

namespace scoutmaster {

std::shared_ptr<const Rules> MainWindow::rulesInForce() const
{
    if (!m_play)
        return playersRules();
    const std::shared_ptr<const Rules> coming = m_play->document().game().comingRules();
    return coming ? coming : m_play->document().board().rules;
}

void MainWindow::showHouseRules()
{
    auto *dialog = new RulesDialog(m_store, rulesInForce(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (tablesThatDiffer(*dialog->rules(), *rulesInForce()).empty())
            return;
        if (!m_play) {
            keepPlayersRules(*dialog->rules());
            if (auto *page = qobject_cast<StartPage *>(m_page))
                page->describeChoice();
            return;
        }
        const Game &game = m_play->document().game();
        if (!game.prompt() || game.isDispatch()) {
            confirm(
                this,
                game.prompt()
                    ? tr("Only the keeper can change this game's tables. Shall your new games begin with these, in place of any house rules that you have set for them?")
                    : tr("This game is over. Shall your new games begin with these tables, in place of any house rules that you have set for them?"),
                tr("Use them for new games"), [rules = dialog->rules()] { keepPlayersRules(*rules); });
            return;
        }
        m_play->document().changeRules(dialog->rules());
        if (game.comingRules())
            showMessage(
                this, tr("House rules"),
                game.post()
                    ? tr("The dispatches have gone, so your changes take effect when this month has been played.")
                    : tr("Your changes take effect when the roll or the battle in hand is over. The journal will say when."));
    });
    dialog->open();
}

void MainWindow::showUmpireTable()
{
    (new UmpireTable(rulesInForce(), this))->show();
}

void MainWindow::showEditor()
{
    auto *editor = findChild<ScenarioEditor *>();
    if (!editor) {
        editor = new ScenarioEditor(m_store, this);
        editor->setAttribute(Qt::WA_DeleteOnClose);
        connect(editor, &ScenarioEditor::playWanted, this, [this](const std::shared_ptr<const Scenario> &scenario) {
            raise();
            activateWindow();
            leaveGame([this, scenario] { begin(scenario, freshSeed()); });
        });
    }
    editor->show();
    editor->raise();
    editor->activateWindow();
}

} // namespace scoutmaster
