// The controls for a game between two generals.
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/promptcontrols.h"

#include <QSettings>

namespace scoutmaster {

void PromptControls::addFeints()
{
    // One of two people must not decide it for the other.
    if (!m_document.hasCurtain())
        m_rooms.choices->addWidget(button("always-staff", tr("Always leave them to my staff"), [this] {
            Preferences preferences = m_document.game().preferences();
            preferences.placesMarkers = false;
            QSettings().setValue("play/placesFeints", false);
            m_document.setPreferences(preferences);
        }));
    WrappingButton *set =
        mainButton("main", {}, [this] { m_document.answer(m_document.prompt()->answer(m_document.draft())); });
    const auto label = [this, set, advised = m_document.draft()] {
        const std::vector<Option> &feints = m_document.draft();
        set->setText(feints.empty()                                 ? tr("Make no feint")
                     : std::ranges::is_permutation(feints, advised) ? tr("Keep my staff's feints")
                                                                    : tr("Make these feints"));
    };
    connect(&m_document, &GameDocument::draftChanged, set, label);
    label();
    setMain(set);
}

void PromptControls::addSharedBattle(const Prompt &prompt)
{
    if (prompt.kind == PromptKind::TableResult)
        setMain(mainButton("main", tr("Back to the briefings and the result"), [this] { m_document.drawCurtain(); }));
    else
        m_rooms.preface->addWidget(plainLabel(tr("Agree it with %1: your answer stands for both of you.")
                                                  .arg(sideName(m_document.scenario(), Side::Enemy))));
}

void PromptControls::addOtherSide()
{
    if (!m_document.game().hasBothSides())
        return;
    m_rooms.question->setText(
        elided(tr("The campaign is over. This is %1's side of it.").arg(sideName(m_document.scenario(), Side::Own))));
    m_rooms.choices->addWidget(button("other-side",
                                      tr("See it all as %1 did").arg(sideName(m_document.scenario(), Side::Enemy)),
                                      [this] { m_document.lookAsTheOther(); }));
}

} // namespace scoutmaster
