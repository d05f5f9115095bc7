#include "ui/play/encountercontrols.h"

#include "core/battle/encounter/exploring.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/optiontext.h"

#include "core/base/umpire/options.h"
#include <QComboBox>
#include <QLabel>

namespace scoutmaster {
namespace {

/// One list for each thing that can be said about an option.
struct Facet {
    QString name;
    std::function<QString(const Option &)> text;
};

/// Lists that between them pick one of the options with these verbs, and a button that gives it.
QWidget *optionPicker(GameDocument &document, const std::vector<Verb> &verbs, const QList<Facet> &facets,
                      const QString &name, const QString &action)
{
    std::vector<std::pair<Option, QStringList>> choices;
    for (const Option &option : document.prompt()->options) {
        if (std::ranges::count(verbs, option.verb) == 0)
            continue;
        QStringList &texts = choices.emplace_back(option, QStringList()).second;
        for (const Facet &facet : facets)
            texts << facet.text(option);
    }
    if (choices.empty())
        return nullptr;
    auto *picker = new QWidget;
    auto *grid = new QGridLayout(picker);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    QList<QComboBox *> lists;
    for (int i = 0; i < facets.size(); ++i) {
        auto *list = new QComboBox;
        list->setAccessibleName(facets[i].name);

        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const auto &choice : choices)
            if (list->findText(choice.second[i]) < 0)
                list->addItem(choice.second[i]);
        QLabel *label = plainLabel(facets[i].name);
        label->setBuddy(list);
        grid->addWidget(label, i, 0);
        grid->addWidget(list, i, 1);
        lists << list;
    }
    WrappingButton *give = button(name, action, [&document, choices, lists] {
        QStringList wanted;
        for (const QComboBox *list : lists)
            wanted << list->currentText();
        document.choose(std::ranges::find(choices, wanted, [](const auto &choice) { return choice.second; })->first);
    });
    give->setWrapping();
    grid->addWidget(give, static_cast<int>(facets.size()), 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    return picker;
}

} // namespace

QWidget *generalsOrderControls(GameDocument &document)
{
    const Battle &battle = *document.view().battle;
    return optionPicker(
        document, {Verb::GiveOrder},
        {{Text::tr("Which troops"),
          [&](const Option &option) {
              const int brigade = option::giveOrder.of(option);
              return QString::number(brigade + 1) + ". " + qs(battle.corps[brigade].name);
          }},
         {Text::tr("What they are to do"),
          [](const Option &option) { return capitalised(term(option::giveOrder.detailOf(option))); }},
         {Text::tr("Where"), [&](const Option &option) { return capitalised(term(battle.sectorOf(option.square))); }}},
        "give_order", Text::tr("Give this order"));
}

QWidget *drawControls(GameDocument &document)
{
    return optionPicker(
        document, {Verb::Card, Verb::Token},
        {{Text::tr("What you drew"),
          [&](const Option &option) { return optionText(document.view(), *document.prompt(), option).label; }}},
        "drew", Text::tr("I drew this"));
}

QWidget *umpireControls(GameDocument &document)
{
    auto *controls = new QWidget;
    auto *layout = new QVBoxLayout(controls);
    layout->setContentsMargins({});
    if (QWidget *test = optionPicker(document, {Verb::Explore},
                                     {{Text::tr("Who is exploring"),
                                       [](const Option &option) {
                                           return (option::explore.detailOf(option) ? Text::tr("%1, halted")
                                                                                    : Text::tr("%1, moving"))
                                               .arg(capitalised(term(option::explore.of(option))));
                                       }}},
                                     "explore", Text::tr("Exploration test")))
        layout->addWidget(test);
    layout->addWidget(optionPicker(document, {Verb::EnemyAction, Verb::OwnAction},
                                   {{Text::tr("Whose formation"),
                                     [](const Option &option) {
                                         return option.verb == Verb::OwnAction ? Text::tr("My formation")
                                                                               : Text::tr("His formation");
                                     }},
                                    {Text::tr("Against the enemy in sight"),
                                     [](const Option &option) {
                                         const int strength = option::actionLike(option).of(option);
                                         return strength > 0   ? Text::tr("Stronger")
                                                : strength < 0 ? Text::tr("Weaker")
                                                               : Text::tr("Evenly matched");
                                     }},
                                    {Text::tr("Its state"),
                                     [](const Option &option) {
                                         return option::actionLike(option).detailOf(option)
                                                    ? Text::tr("Half disordered")
                                                    : Text::tr("In good order");
                                     }}},
                                   "action_table", Text::tr("Action table")));
    return controls;
}

} // namespace scoutmaster
