#include "ui/common/widgets/periodchoice.h"

#include "core/base/inputerror.h"
#include "core/storage/periodfile.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/filechooser.h"

namespace scoutmaster {

QComboBox *periodChoice(const GameStore &store, const std::function<void(const std::string &)> &chosen)
{
    auto *choice = new QComboBox;
    choice->setObjectName("period");
    for (const std::string_view name : periodNames())
        choice->addItem(translatedVerbatim(periodNamed(name).name), qs(name));
    choice->addItem(Text::tr("From a file…"));
    QObject::connect(choice, &QComboBox::activated, choice, [choice, &store, chosen] {
        if (choice->currentData().isValid()) {
            chosen(choice->currentData().toString().toStdString());
            return;
        }
        choice->setCurrentIndex(choice->property("shown").toInt());
        chooseFileToRead(choice, Text::tr("A period"), Text::tr("Periods (*.toml)"),
                         [&store, chosen](const QString &path) {
                             try {
                                 const std::string text = store.text(path);
                                 readPeriod(text);
                                 chosen(text);
                             } catch (const InputError &error) {
                                 throw FileError(Text::tr("%1: %2").arg(path, errorText(error)));
                             }
                         });
    });
    return choice;
}

void showPeriod(QComboBox &choice, const Scenario &scenario)
{
    const QString data = !scenario.texts.ownPeriod.empty() ? qs(scenario.texts.ownPeriod)
                         : scenario.periodName.empty()     ? qs(standardPeriod)
                                                           : qs(scenario.periodName);
    if (choice.findData(data) < 0)
        choice.insertItem(choice.count() - 1, qs(periodOf(scenario).name), data);
    choice.setCurrentIndex(choice.findData(data));
    choice.setProperty("shown", choice.currentIndex());
}

} // namespace scoutmaster
