#include "ui/views/tabletop/unitticks.h"

#include "ui/common/art/art.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/tabletop/playersprofile.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <numeric>

namespace scoutmaster {

QWidget *unitTicks(const TableProfile &profile, const std::vector<TableUnit> &units, int regiments,
                   const std::function<void(const std::vector<int> &)> &changed)
{
    constexpr int ticksInRow = 13;
    auto *rows = new QWidget;
    rows->setStyleSheet("QToolButton:checked { background: #2d5a9b; color: white; border-radius: 3px; }");
    auto *grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    const auto marks = std::make_shared<std::vector<int>>(units.size());
    const auto tell = [=] { changed(lossesByMarks(profile, units, *marks, regiments)); };
    for (int row = 0; row < countOf(units); ++row) {
        const TableUnit &unit = units[row];
        QLabel *name = plainLabel(qs(unit.label) + "  " + shortName(qs(unit.name), 11));
        name->setWordWrap(false);
        name->setToolTip(
            plainTip(QStringList{qs(unit.name), hisTroopsName(profile, unit.troops), hisSizeName(profile, unit)}
                         .join('\n')
                         .trimmed()));
        QLabel *men = plainLabel();
        men->setWordWrap(false);
        men->setMinimumWidth(men->fontMetrics().horizontalAdvance("0,000"));
        men->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        const auto showMen = [=] {
            const std::vector<int> lost = lossesByMarks(profile, {unit}, {(*marks)[row]}, regiments);
            men->setText(number(std::accumulate(lost.begin(), lost.end(), 0)));
        };
        auto *ticks = new QGridLayout;
        ticks->setSpacing(1);
        auto *group = new QButtonGroup(rows);
        const QStringList names = markNames(profile, unit);
        for (int mark = 0; mark < names.size(); ++mark) {
            auto *tick = new QToolButton;
            tick->setObjectName(qs(unit.label) + '-' + QString::number(mark));
            tick->setText(literal(names[mark]));
            tick->setAccessibleName(name->text() + ", " + names[mark]);
            tick->setCheckable(true);
            tick->setChecked(mark == 0);
            group->addButton(tick, mark);
            ticks->addWidget(tick, mark / ticksInRow, mark % ticksInRow);
        }
        ticks->setColumnStretch(ticksInRow, 1);
        QObject::connect(group, &QButtonGroup::idClicked, rows, [=](int mark) {
            (*marks)[row] = mark;
            showMen();
            tell();
        });
        showMen();
        grid->addWidget(name, row, 0);
        grid->addLayout(ticks, row, 1);
        grid->addWidget(men, row, 2);
    }
    tell();
    return rows;
}

} // namespace scoutmaster
