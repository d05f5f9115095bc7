#pragma once

#include "core/country/country.h"
#include "ui/common/document/gamestore.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace scoutmaster {

class CountryPreview;

/// Chooses a generated campaign by its seed, size and difficulty, and shows it as they change.
class CountryDialog : public QDialog
{
    Q_OBJECT
public:
    CountryDialog(const GameStore &store, QWidget *parent);

    /// The one that is shown.
    std::shared_ptr<const Scenario> scenario() const { return m_scenario; }

private:
    void takeChoice();
    void pickSeed();
    /// A number, or a whole name that somebody has shared.
    void readSeed();
    void generate();

    std::uint64_t m_chosenSeed = 0;
    std::shared_ptr<const Scenario> m_scenario;
    QLineEdit *m_seed;
    QComboBox *m_size;
    QComboBox *m_difficulty;
    QComboBox *m_role;
    QComboBox *m_periods;
    std::string m_period; ///< A bundled one's name, or a file's text.
    QLineEdit *m_shared;
    QLabel *m_title;
    QLabel *m_story;
    CountryPreview *m_preview;
    QPushButton *m_begin;
};

} // namespace scoutmaster
