#include "ui/window/chapterchoice.h"
#include "ui/common/text/wording.h"
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace scoutmaster {

namespace {

constexpr auto choosesSetting = "play/choosesChapters";

QString settingFor(Chapter chapter)
{
    return "play/chapter-" + qs(nameOf(chapter));
}

} // namespace

QPushButton *chapterButton()
{
    auto *made = new QPushButton;
    made->setObjectName("chapters");
    auto *menu = new QMenu(made);
    made->setMenu(menu);
    const auto addTick = [menu](const QString &text, const QString &setting, bool otherwise) {
        QAction *tick = menu->addAction(text);
        tick->setObjectName(setting);
        tick->setCheckable(true);
        tick->setChecked(QSettings().value(setting, otherwise).toBool());
        QObject::connect(tick, &QAction::toggled, tick, [setting](bool on) { QSettings().setValue(setting, on); });
        return tick;
    };
    QAction *chooses = addTick(Text::tr("Use those ticked below, whatever the scenario lists"), choosesSetting, false);
    menu->addSeparator();
    // To tick a chapter, or untick one, is to choose.
    for (const Chapter chapter : allOf<Chapter>())
        QObject::connect(addTick(term(chapter), settingFor(chapter), true), &QAction::toggled, chooses,
                         [chooses] { chooses->setChecked(true); });
    const auto label = [made](bool own) { made->setText(own ? Text::tr("Chapters (yours)") : Text::tr("Chapters")); };
    QObject::connect(chooses, &QAction::toggled, made, label);
    label(chooses->isChecked());
    return made;
}

std::shared_ptr<const Scenario> withChosenChapters(const std::shared_ptr<const Scenario> &scenario)
{
    const QSettings settings;
    if (!settings.value(choosesSetting).toBool())
        return scenario;
    std::vector<Chapter> chapters;
    for (const Chapter chapter : allOf<Chapter>())
        if (settings.value(settingFor(chapter), true).toBool())
            chapters.push_back(chapter);
    return withChapters(scenario, chapters);
}

} // namespace scoutmaster
