#include "ui/views/tabletop/profiledialog.h"

#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/storage/profilefile.h"
#include "ui/common/text/language.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/typing.h"
#include "ui/views/tabletop/playersprofile.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace scoutmaster {

namespace {

QLineEdit *nameField(const QString &name, const std::string &text,
                     const std::function<void(const std::string &)> &write)
{
    auto *field = new QLineEdit(qs(text));
    field->setObjectName(name);
    field->setMaxLength(60);
    field->setCursorPosition(0);
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [write](const QString &typed) { write(typed.trimmed().toStdString()); });
    return field;
}

template <Named Enum>
QComboBox *wordField(Enum &value)
{
    auto *box = new QComboBox;
    box->addItems(termsOf<Enum>());
    box->setCurrentIndex(static_cast<int>(value));
    QObject::connect(box, &QComboBox::activated, box, [&value](int index) { value = static_cast<Enum>(index); });
    return box;
}

template <Named Enum>
void addHisNames(QFormLayout &form, std::map<Enum, std::string> &names)
{
    for (const Enum each : allOf<Enum>())
        form.addRow(plainLabel(capitalised(term(each))),
                    nameField("name-" + qs(nameOf(each)), names[each],
                              [&names, each](const std::string &name) { names[each] = name; }));
}

/// A bundled one's words become the player's own, so they are put into his language now.
TableProfile inHisLanguage(TableProfile profile)
{
    const auto translate = [](std::string &text) { text = translatedVerbatim(text).toStdString(); };
    translate(profile.name);
    for (std::vector<Gradation> *list : {&profile.sizes, &profile.states})
        for (Gradation &each : *list)
            translate(each.name);
    for (auto &quality : profile.qualities)
        translate(quality.second);
    return profile;
}

} // namespace

ProfileDialog::ProfileDialog(const GameStore &store, QWidget *parent)
    : QDialog(parent),
      m_start(new QComboBox),
      m_boxes(new QHBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("My table"));
    std::vector<std::optional<TableProfile>> starts{std::nullopt};
    for (const auto &bundled : bundledProfiles())
        starts.emplace_back(inHisLanguage(bundled.second));
    if (const auto own = playersProfile(); std::ranges::count(starts, own) == 0)
        starts.push_back(own);
    m_start->setObjectName("start");
    for (const auto &start : starts)
        m_start->addItem(start ? qs(start->name) : tr("None: I count in men"));
    m_start->setCurrentIndex(static_cast<int>(std::ranges::find(starts, playersProfile()) - starts.begin()));
    connect(m_start, &QComboBox::activated, this, [this, starts](int index) { showProfile(starts[index]); });

    const QString filter = tr("Profiles (*.toml)");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(button("open", tr("Open a file…"), [this, &store, filter] {
        chooseFileToRead(this, windowTitle(), filter, [this, &store](const QString &path) {
            try {
                showProfile(readProfile(store.text(path)));
                m_start->setCurrentIndex(-1);
            } catch (const InputError &error) {
                throw FileError(tr("%1: %2").arg(path, errorText(error)));
            }
        });
    }));
    buttons->addWidget(button("save", tr("Save as a file…"), [this, &store, filter] {
        if (const std::optional<TableProfile> profile = finished())
            chooseFileToWrite(this, windowTitle(), filter, "table.toml", [&store, profile](const QString &path) {
                store.write(path, QByteArray::fromStdString(profileText(*profile)));
            });
    }));
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(mainButton("main", tr("Confirm"), [this] {
        if (const std::optional<TableProfile> profile = m_used ? finished() : std::nullopt; profile || !m_used) {
            keepPlayersProfile(profile);
            accept();
        }
    }));

    auto *top = new QFormLayout;
    top->addRow(tr("&Start from"), m_start);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(windowTitle()));
    layout->addWidget(plainLabel(
        tr("With a profile, a briefing gives both armies as units of your own rules, and a result is a tick for each "
           "unit.")));
    layout->addLayout(top);
    layout->addLayout(m_boxes, 1);
    layout->addLayout(buttons);
    resize(1120, 540);
    showProfile(playersProfile());
}

void ProfileDialog::showProfile(const std::optional<TableProfile> &profile)
{
    finishTyping(*this);
    qDeleteAll(findChildren<QGroupBox *>());
    m_used = profile.has_value();
    m_profile = profile.value_or(TableProfile());
    m_profile.sizes.resize(mostSizesAndStates, {{}, 1});
    m_profile.states.resize(mostSizesAndStates);
    findChild<QPushButton *>("save")->setEnabled(m_used);
    for (QWidget *box :
         {tableBox(), gradationsBox("size", tr("Sizes of units"), tr("pieces"), m_profile.sizes, piecesInAUnit),
          gradationsBox("state", tr("States after a battle (none: count pieces lost)"), tr("% lost"), m_profile.states,
                        {0, 100}),
          namesBox()}) {
        box->setEnabled(m_used);

        m_boxes->addWidget(box);
    }
}

void ProfileDialog::addNumber(QFormLayout &form, const QString &name, const QString &label, Bounds bounds, int &value)
{
    auto *field = new NumberField(bounds, std::max(bounds.least, value));
    field->setObjectName(name);
    if (bounds.least == 0)
        field->setBlankText(tr("No limit"));
    connect(field, &NumberField::valueChanged, this, [&value](int typed) { value = typed; });
    form.addRow(label, field);
}

QWidget *ProfileDialog::tableBox()
{
    auto *box = new QGroupBox(tr("The table and its scale"));
    auto *form = new QFormLayout(box);
    form->addRow(tr("Name"),
                 nameField("profile-name", m_profile.name, [this](const std::string &name) { m_profile.name = name; }));
    addNumber(*form, "width", tr("Width"), tableSides, m_profile.width);
    addNumber(*form, "depth", tr("Depth"), tableSides, m_profile.depth);
    form->addRow(tr("Measured in"), wordField(m_profile.measure));
    form->addRow(tr("Pieces are"), wordField(m_profile.counted));
    addNumber(*form, "men", tr("Footmen to a piece"), menToAPiece, m_profile.men);
    addNumber(*form, "most-units", tr("Most units a side"), unitCounts, m_profile.mostUnits);
    for (const TroopClass arm : allOf<TroopClass>())
        addNumber(*form, "owned-" + qs(nameOf(arm)), tr("Units owned: %1").arg(term(arm)), unitCounts,
                  m_profile.owned[static_cast<std::size_t>(arm)]);
    return box;
}

QWidget *ProfileDialog::gradationsBox(const QString &name, const QString &title, const QString &unit,
                                      std::vector<Gradation> &list, Bounds bounds)
{
    auto *box = new QGroupBox(title);
    auto *grid = new QGridLayout(box);
    for (int row = 0; row < countOf(list); ++row) {
        Gradation &each = list[row];
        auto *field = new NumberField(bounds, each.number);
        field->setCaptions({}, ' ' + unit);
        field->setAccessibleName(unit);
        field->setEnabled(!each.name.empty());
        connect(field, &NumberField::valueChanged, this, [&each](int typed) { each.number = typed; });
        QLineEdit *word =
            nameField(name + QString::number(row + 1), each.name, [&each, field](const std::string &typed) {
                each.name = typed;
                field->setEnabled(!typed.empty());
            });
        word->setAccessibleName(title);
        grid->addWidget(word, row, 0);
        grid->addWidget(field, row, 1);
    }
    grid->setRowStretch(countOf(list), 1);
    return box;
}

QWidget *ProfileDialog::namesBox()
{
    QScrollArea *scroll = scrolling(new QWidget);
    auto *form = new QFormLayout(scroll->widget());
    addHisNames(*form, m_profile.qualities);
    addHisNames(*form, m_profile.kinds);
    auto *box = new QGroupBox(tr("What your rules call them"));
    (new QVBoxLayout(box))->addWidget(scroll);
    return box;
}

std::optional<TableProfile> ProfileDialog::finished()
{
    if (!finishTyping(*this))
        return std::nullopt;
    TableProfile profile = m_profile;
    for (std::vector<Gradation> *list : {&profile.sizes, &profile.states})
        std::erase_if(*list, [](const Gradation &each) { return each.name.empty(); });
    const auto unnamed = [](const auto &pair) { return pair.second.empty(); };
    std::erase_if(profile.kinds, unnamed);
    std::erase_if(profile.qualities, unnamed);
    try {
        return readProfile(profileText(profile));
    } catch (const InputError &error) {
        showMessage(this, windowTitle(), errorText(error));
        return std::nullopt;
    }
}

} // namespace scoutmaster
