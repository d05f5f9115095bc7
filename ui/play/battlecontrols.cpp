// The controls for a battle, on screen or on the table.
#include "core/base/umpire/options.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/oddsbar.h"
#include "ui/play/encountercontrols.h"
#include "ui/play/optiontext.h"
#include "ui/play/promptcontrols.h"
#include "ui/views/battle/battletips.h"

#include <QCheckBox>
#include <QSettings>

namespace scoutmaster {

void PromptControls::addBattleExtras(const Prompt &prompt)
{
    const View &view = m_document.view();
    if (prompt.kind == PromptKind::Evade) {
        const auto [his, neither, yours] = meleeChances(*view.battle, (*view.battle)[prompt.base].unit);
        m_rooms.choices->addWidget(plainLabel(tr("If they stand, each melee:")));
        m_rooms.choices->addWidget(new OddsBar(
            {{tr("Lost"), his, ink::enemy}, {tr("Even"), neither, 0xb9ae98}, {tr("Won"), yours, ink::own}}));
    } else if (prompt.kind == PromptKind::HowToFight && m_document.hasCurtain()) {
        addSharedBattle(prompt);
    } else if (prompt.kind == PromptKind::HowToFight && !view.meeting->isEncounter()) {
        auto *cunning = new QCheckBox(tr("Face the cunning opponent"));
        cunning->setObjectName("cunning");
        cunning->setToolTip(plainTip(tr(
            "He plays his choices out before each bound, and is much harder to beat. He knows no more than you do. The council's figures are for the plain opponent.")));
        cunning->setChecked(m_document.game().preferences().opponent == Generalship::Cunning);
        connect(cunning, &QCheckBox::clicked, this, [this](bool on) {
            Preferences preferences = m_document.game().preferences();
            preferences.opponent = on ? Generalship::Cunning : Generalship::Plain;
            QSettings().setValue("play/cunning", on);
            m_document.setPreferences(preferences);
        });
        m_rooms.preface->addWidget(cunning);
    }
}

void PromptControls::addBattleOrders(const Prompt &prompt)
{
    // At the top, so that its coming does not move the buttons that are pressed every bound.
    if (const Option withdraw{Verb::Withdraw}; prompt.offers(withdraw)) {
        const OptionText text = optionText(m_document.view(), prompt, withdraw);
        m_rooms.choices->addWidget(button("withdraw", text.label, [this, text, withdraw] {
            confirm(m_rooms.panel, text.hint, tr("Withdraw"), [this, withdraw] { m_document.choose(withdraw); });
        }));
    }
    auto *corps = new QGridLayout;
    if (!m_document.view().encounter)
        m_rooms.choices->addWidget(plainLabel(tr("Your officers command:")));
    else if (QWidget *orders = generalsOrderControls(m_document))
        m_rooms.choices->addWidget(orders);
    m_rooms.choices->addLayout(corps);
    QList<QPushButton *> buttons;
    for (const Option &option : prompt.options) {
        if (option.verb == Verb::OfficersMove || option.verb == Verb::HandOver)
            buttons << optionButton(option);
        if (option.verb != Verb::Delegate)
            continue;
        const OptionText text = optionText(m_document.view(), prompt, option);
        auto *tick = new QCheckBox(literal(text.label));
        tick->setObjectName("delegate");
        tick->setToolTip(plainTip(text.hint));
        tick->setChecked(m_document.view().battle->corps[option::delegate.of(option)].delegated);
        connect(tick, &QCheckBox::clicked, this, [this, option] { m_document.choose(option); });
        corps->addWidget(tick, corps->count() / 2, corps->count() % 2);
    }
    addInPairs(buttons);
    if (prompt.offers({Verb::PlayOn}))
        m_rooms.choices->addWidget(optionButton({Verb::PlayOn}));
    setMain(optionButton(prompt.options.front(), true));
}

void PromptControls::addUmpire(const Prompt &prompt)
{
    m_rooms.choices->addWidget(umpireControls(m_document));
    const Option main{prompt.offers({Verb::NextToken})  ? Verb::NextToken
                      : prompt.offers({Verb::NextMove}) ? Verb::NextMove
                                                        : Verb::Done};
    QList<QPushButton *> buttons{button("briefing", tr("Print the briefing…"), [this] { emit briefingWanted(); })};
    for (const Verb verb : {Verb::Done, Verb::NextMove, Verb::FirstShot, Verb::AllExplored})
        if (verb != main.verb && prompt.offers({verb}))
            buttons << optionButton({verb});
    addInPairs(buttons);
    setMain(optionButton(main, true));
}

} // namespace scoutmaster
