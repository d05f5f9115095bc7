#include "ui/editors/campaign/form.h"

#include "core/base/limits.h"
#include "core/storage/rulesfile.h"
#include "ui/common/widgets/controls.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <ranges>

namespace scoutmaster {

Form::Form(ScenarioDocument &document, std::function<bool()> applies)
    : m_document(document),
      m_applies(std::move(applies)),
      m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    connect(&document, &ScenarioDocument::changed, this, &Form::refresh);
    connect(&document, &ScenarioDocument::selectionChanged, this, &Form::refresh);
}

void Form::addRow(QWidget *widget)
{
    // It may be hidden, and Qt 6.4's QFormLayout writes out of bounds if it has both a hidden row and wrapped text.
    m_column->addWidget(widget);
    m_column->setAlignment(Qt::AlignTop);
    m_rows = nullptr;
}

template <class Value>
void Form::write(const QWidget *control, const Field<Value> &field, const Value &value, bool inRun)
{
    if (!m_applies() || field.read(m_document.scenario()) == value)
        return;
    m_typing = inRun ? control : nullptr;
    m_document.edit([&](Scenario &scenario) { field.write(scenario, value); }, m_typing);
    m_typing = nullptr;
}

QLineEdit *Form::addName(const QString &name, const QString &label, const Field<std::string> &field)
{
    auto *line = new QLineEdit;
    // Room for four bytes to a letter, and for the number that tells namesakes apart.
    line->setMaxLength(limits::nameBytes / 4 - 2);
    const auto show = [this, line, field] {
        if (const QString text = qs(field.read(m_document.scenario())); line->text() != text)
            line->setText(text);
    };
    add(name, label, line, show);
    connect(line, &QLineEdit::textEdited, this, [this, line, field](const QString &text) {
        if (!text.trimmed().isEmpty())
            write(line, field, text.trimmed().toStdString(), true);
    });
    connect(line, &QLineEdit::editingFinished, this, &Form::refresh);
    return line;
}

void Form::addParagraphs(const QString &name, const QString &label, const Field<std::string> &field, int height)
{
    auto *page = new QPlainTextEdit;
    page->setTabChangesFocus(true);
    page->setFixedHeight(height);
    add(name, label, page, [this, page, field] {
        if (const QString text = qs(field.read(m_document.scenario())); page->toPlainText().trimmed() != text)
            page->setPlainText(text);
    });
    connect(page, &QPlainTextEdit::textChanged, this,
            [this, page, field] { write(page, field, page->toPlainText().trimmed().toStdString(), true); });
}

NumberField *Form::addNumber(const QString &name, const QString &label, Bounds bounds, const Field<int> &field)
{
    auto *box = new NumberField(bounds);
    add(name, label, box, [this, box, field] { box->setValue(field.read(m_document.scenario())); });
    connect(box, &NumberField::valueChanged, this, [this, box, field](int value) { write(box, field, value, true); });
    return box;
}

QComboBox *Form::addChoice(const QString &name, const QString &label, const QStringList &choices,
                           const Field<int> &field)
{
    return addChoice(name, label, [choices] { return choices; }, field);
}

QComboBox *Form::addChoice(const QString &name, const QString &label, const std::function<QStringList()> &choices,
                           const Field<int> &field)
{
    auto *combo = new QComboBox;
    add(name, label, combo, [this, combo, choices, field, shown = QStringList()]() mutable {
        if (const QStringList now = choices(); std::exchange(shown, now) != now) {
            combo->clear();
            combo->addItems(now);
        }
        combo->setCurrentIndex(field.read(m_document.scenario()));
    });
    connect(combo, &QComboBox::currentIndexChanged, this,
            [this, combo, field](int index) { write(combo, field, index, false); });
    return combo;
}

void Form::addTicks(const QString &name, const QString &label, const QStringList &choices, const QString &none,
                    const Field<std::vector<int>> &field)
{
    auto *ticks = new QPushButton;
    ticks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ticks->setStyleSheet("text-align: left; padding: 3px 18px 3px 6px");
    auto *menu = new QMenu(ticks);
    ticks->setMenu(menu);
    for (int i = 0; i < choices.size(); ++i) {
        menu->addAction(literal(capitalised(choices[i])), this,
                        [this, ticks, field, i] {
                            std::vector<int> ticked = field.read(m_document.scenario());
                            if (std::erase(ticked, i) == 0)
                                ticked.push_back(i);
                            write(ticks, field, ticked, false);
                        })
            ->setCheckable(true);
    }
    add(name, label, ticks, [this, ticks, menu, choices, none, field] {
        const std::vector<int> ticked = field.read(m_document.scenario());
        QStringList words;
        for (int i = 0; i < choices.size(); ++i) {
            menu->actions().at(i)->setChecked(std::ranges::count(ticked, i) > 0);
            if (menu->actions().at(i)->isChecked())
                words << choices[i];
        }
        ticks->setText(words.isEmpty() ? none : literal(capitalised(words.join("; "))));
        ticks->setToolTip(words.size() > 1 ? plainTip(words.join('\n')) : QString());
    });
}

void Form::addTraits(const QString &name, const char *post, const Field<OfficerTraits> &field)
{
    std::vector<OfficerTrait> offered;
    QStringList choices;
    for (const OfficerTrait trait : allOf<OfficerTrait>()) {
        if ((*standardRules())[TableId::OfficerTraits].cell(nameOf(trait), post) > 0) {
            offered.push_back(trait);
            choices << term(trait);
        }
    }
    const auto read = [offered, field](const Scenario &scenario) {
        std::vector<int> ticked;
        for (int i = 0; i < countOf(offered); ++i)
            if (field.read(scenario).has(offered[i]))
                ticked.push_back(i);
        return ticked;
    };
    // The latest is last, and drives out its opposite.
    const auto write = [offered, field](Scenario &scenario, const std::vector<int> &ticked) {
        OfficerTraits traits;
        for (const int i : std::views::reverse(ticked))
            if (traits.admits(offered[i]))
                traits.add(offered[i]);
        field.write(scenario, traits);
    };
    addTicks(name, tr("Traits"), choices, Text::tr("Left to the dice"), {read, write});
}

void Form::addGeneral(const QString &name, const Field<General> &field)
{
    const auto part = [field]<class Value>(Value General::*member) {
        return Field<Value>([field, member](const Scenario &scenario) { return field.read(scenario).*member; },
                            [field, member](Scenario &scenario, const Value &value) {
                                General general = field.read(scenario);
                                general.*member = value;
                                field.write(scenario, general);
                            });
    };
    addName(name + "-general", tr("General"), part(&General::name));
    addNumber(name + "-ability", tr("Ability (SA)"), abilities, part(&General::ability))
        ->setToolTip(tr("Strategic ability, from 2 for a blunderer to 6 for a great captain."));
    addTraits(name + "-traits", "own_generals", part(&General::traits));
}

void Form::addFlag(const QString &name, const QString &label, const Field<bool> &field)
{
    auto *tick = new QCheckBox(label);
    add(name, {}, tick, [this, tick, field] { tick->setChecked(field.read(m_document.scenario())); });
    connect(tick, &QCheckBox::toggled, this, [this, tick, field](bool on) { write(tick, field, on, false); });
}

void Form::addHeading(const std::function<QString()> &text)
{
    QLabel *label = headingLabel({}, 19);
    add({}, {}, label, [label, text] { label->setText(text()); });
}

void Form::addNote(const std::function<QString()> &text)
{
    QLabel *label = plainLabel();
    label->setForegroundRole(QPalette::PlaceholderText);
    add({}, {}, label, [label, text] { label->setText(text()); });
}

void Form::add(const QString &name, const QString &label, QWidget *control, std::function<void()> show)
{
    control->setObjectName(name);
    control->installEventFilter(this);
    if (!m_rows) {
        m_rows = new QFormLayout;
        m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        m_column->addLayout(m_rows);
    }
    if (label.isEmpty()) {
        m_rows->addRow(control);
    } else {
        control->setAccessibleName(label);
        m_rows->addRow(label, control);
        // Forms that stand one above another then line up.
        m_rows->labelForField(control)->setMinimumWidth(fontMetrics().averageCharWidth() * 10);
    }
    m_controls.emplace_back(control, std::move(show));
}

void Form::refresh()
{
    const bool applies = m_applies();
    if (parentWidget())
        setVisible(applies);
    for (const auto &[control, show] : m_controls) {
        if (applies && control != m_typing) {
            const QSignalBlocker quiet(control);
            show();
        }
    }
}

bool Form::eventFilter(QObject *, QEvent *event)
{
    // There is one history, the document's, so no field keeps Undo and Redo to itself.
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace scoutmaster
