// The procedures of the umpire's table, in the player's words.
#pragma once

#include "core/procedures/procedure.h"
#include "ui/common/widgets/oddsbar.h"

namespace scoutmaster {

struct FieldWording {
    std::string_view key;
    QString label;
    /// What the form begins with, if not the key's default.
    QString start{};
    /// In the order of the key's choices, unless they are terms of the rules.
    QStringList choices{};
};

struct ProcedureWording {
    std::string_view name;
    QString title;
    QString purpose;
    /// In the order of the form.
    std::vector<FieldWording> fields;
};

/// In the order in which they arise in a campaign.
std::vector<ProcedureWording> procedureWordings();

struct Ruling {
    QString headline;
    QString detail{};
};

Ruling rulingOn(const Procedure &procedure, const Result &result);

QList<OddsBar::Share> sharesOf(const Procedure &procedure, const Inputs &inputs, const Odds &odds);

} // namespace scoutmaster
