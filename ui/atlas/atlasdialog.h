#pragma once

#include "core/atlas/realcampaign.h"
#include "ui/common/background.h"
#include "ui/common/document/gamestore.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTabWidget;
class QVBoxLayout;

namespace scoutmaster {

class AtlasView;
class NumberField;
class SidesView;

/// Makes a campaign in a real place. It is shown at once, and its trial games are played while the player looks at it.
class AtlasDialog : public QDialog
{
    Q_OBJECT
public:
    AtlasDialog(const GameStore &store, const QString &place, QWidget *parent);

    /// The one that is shown, or nullptr. Once the dialog is accepted, it has had its trials.
    std::shared_ptr<const Scenario> scenario() const { return m_scenario; }

    /// Among the choices that make the campaign.
    void addChoice(const QString &label, QWidget *field);

signals:
    void editorWanted(std::shared_ptr<const scoutmaster::Scenario> scenario);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *panel();
    void lookUp();
    void goTo(const Whereabouts &where);
    void drawMap();
    /// An arrow that is held down has only its first and last steps drawn.
    void drawUnlessHurried();
    void draft(bool sameLand);
    void takeHolders(Holders holders);
    void chooseRosters();
    void refuse(const InputError &error);
    void describe(bool tried);
    void showHint();
    /// As soon as the trials are over.
    void finish(const std::function<void()> &then);

    const GameStore &m_store;
    const Atlas &m_atlas;
    std::optional<Whereabouts> m_where;
    std::optional<Theatre> m_theatre;
    WarChoice m_war;
    bool m_ownYear = false;
    bool m_isStale = false;
    QTimer m_pause;
    QString m_lookedUp;
    std::shared_ptr<const Scenario> m_scenario;
    std::function<void()> m_then;

    QTabWidget *m_tabs;
    AtlasView *m_whole;
    SidesView *m_preview;
    QLineEdit *m_place;
    NumberField *m_across;
    NumberField *m_year;
    QComboBox *m_kind;
    QComboBox *m_sea;
    QComboBox *m_periods;
    QLabel *m_title;
    QLabel *m_story;
    QVBoxLayout *m_choices;
    QLabel *m_hint;
    QProgressBar *m_progress;
    QPushButton *m_swap = nullptr;
    QPushButton *m_edit = nullptr;
    QPushButton *m_begin = nullptr;
    Background m_trials;
};

} // namespace scoutmaster
