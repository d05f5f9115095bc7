#include "ui/window/historydialog.h"
#include "core/storage/scenariofile.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/window/startcards.h"
#include <QHBoxLayout>
#include <QPushButton>

namespace scoutmaster {

HistoryDialog::HistoryDialog(QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Battles of History"));
    auto *layout = new QVBoxLayout(this);
    for (const std::string_view name : bundledScenarioNames()) {
        const auto battle = bundledScenario(name);
        if (battle->kind != ScenarioKind::Battle)
            continue;
        const auto asGeneral = [&](Side side, const General &general, const Regiments &army) {
            return button(qs(name) + '-' + qs(nameOf(side)),
                          literal(tr("Be %1, with %2 men").arg(qs(general.name), number(menIn(army)))),
                          [this, battle, side] {
                              m_chosen = side == Side::Own ? battle : finishedScenario(withSidesSwapped(*battle));
                              accept();
                          });
        };
        layout->addWidget(wideCard({openingPicture(battle),
                                    scenarioName(*battle),
                                    scenarioDescription(*battle),
                                    {asGeneral(Side::Own, battle->armies[0].general, battle->armies[0].regiments),
                                     asGeneral(Side::Enemy, battle->hosts[0].general, battle->hosts[0].regiments)}}),
                          1);
    }
    layout->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }), 0, Qt::AlignRight);
    resize(1000, 660);
}

} // namespace scoutmaster
