#include "ui/editors/rules/procedureform.h"

#include "core/base/limits.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace scoutmaster {
namespace {

template <class Layout>
QWidget *holderOf(const std::vector<QWidget *> &parts)
{
    auto *holder = new QWidget;
    auto *layout = new Layout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget *part : parts)
        layout->addWidget(part);
    holder->setFocusProxy(parts.front());
    return holder;
}

} // namespace

ProcedureForm::ProcedureForm(ProcedureWording wording)
    : m_wording(std::move(wording)),
      m_procedure(procedureNamed(m_wording.name))
{
    auto *form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 4, 0);
    form->setVerticalSpacing(5);
    for (const FieldWording &each : m_wording.fields) {
        const Parameter &parameter = *std::ranges::find(m_procedure.parameters, each.key, &Parameter::key);
        QWidget *widget = m_fields.emplace_back(fieldFor(parameter, each)).widget;
        widget->setObjectName(qs(each.key));
        if (parameter.kind == Parameter::Kind::Batches)
            form->addRow(plainLabel(each.label));
        if (parameter.kind == Parameter::Kind::Flag || parameter.kind == Parameter::Kind::Batches)
            form->addRow(widget);
        else
            form->addRow(each.label, widget);
        if (parameter.kind == Parameter::Kind::Base) {
            QFont bold = font();
            bold.setBold(true);
            form->labelForField(widget)->setFont(bold);
        }
    }
}

ProcedureForm::Field ProcedureForm::fieldFor(const Parameter &parameter, const FieldWording &wording)
{
    const QString start = wording.start.isEmpty() ? qs(parameter.otherwise) : wording.start;
    switch (parameter.kind) {
    case Parameter::Kind::Number: {
        NumberField *field = numberField(wording.label, parameter.bounds, start.toInt());
        return {field, [field] { return Reading{QString::number(field->value()), number(field->value())}; }};
    }
    case Parameter::Kind::Flag: {
        auto *box = new QCheckBox(wording.label);
        connect(box, &QCheckBox::toggled, this, &ProcedureForm::changed);
        return {box, [box] { return box->isChecked() ? Reading{"true", tr("yes")} : Reading{"false", {}}; }};
    }
    case Parameter::Kind::Word: {
        QComboBox *list = dropDown(wording.label, {});
        for (int i = 0; i < countOf(parameter.choices); ++i)
            list->addItem(wording.choices.isEmpty() ? term(parameter.family, parameter.choices[i]) : wording.choices[i],
                          qs(parameter.choices[i]));
        list->setCurrentIndex(list->findData(start));
        return {list, [list] { return Reading{list->currentData().toString(), list->currentText()}; }};
    }
    case Parameter::Kind::Base: return troopsField(wording.label, start, false);
    case Parameter::Kind::Friends: return friendsField(wording.label);
    case Parameter::Kind::Batches: break;
    }
    return batchesField(start);
}

ProcedureForm::Field ProcedureForm::troopsField(const QString &label, const QString &start, bool mayBeNobody)
{
    QComboBox *type = dropDown(label, mayBeNobody ? QStringList{tr("nobody")} : QStringList());
    for (const TroopType each : allOf<TroopType>())
        if (each != TroopType::Foot)
            type->addItem(term(each), qs(nameOf(each)));
    type->setCurrentIndex(std::max(0, type->findData(start)));
    QComboBox *grade = dropDown(tr("%1: grade").arg(label), termsOf<Grade>());
    std::vector<QWidget *> parts{type, grade};
    // A friend's quality counts for nothing.
    QComboBox *quality = mayBeNobody ? nullptr : dropDown(tr("%1: quality").arg(label), termsOf<Quality>());
    if (quality)
        parts.push_back(quality);
    grade->setEnabled(!mayBeNobody);
    connect(type, &QComboBox::currentIndexChanged, grade,
            [type, grade] { grade->setEnabled(type->currentData().isValid()); });
    return {holderOf<QHBoxLayout>(parts), [type, grade, quality] {
                const auto chosen = named<TroopType>(type->currentData().toString().toStdString());
                if (!chosen)
                    return Reading{};
                const Troops troops{*chosen, static_cast<Grade>(grade->currentIndex()),
                                    static_cast<Quality>(quality ? quality->currentIndex() : 0)};
                return Reading{qs(troopsText(troops)), troopsName(troops)};
            }};
}

ProcedureForm::Field ProcedureForm::friendsField(const QString &label)
{
    const std::vector<Field> sides{troopsField(tr("%1, on one side").arg(label), {}, true),
                                   troopsField(tr("%1, on the other").arg(label), {}, true)};
    return {holderOf<QVBoxLayout>({sides[0].widget, sides[1].widget}), [sides] { return joined(sides); }};
}

ProcedureForm::Field ProcedureForm::batchesField(const QString &start)
{
    const auto batches = std::make_shared<std::vector<Field>>();
    QPushButton *more = button("another", tr("Another batch"), [] {});
    more->setAutoDefault(false);
    QWidget *holder = holderOf<QVBoxLayout>({more});
    const auto add = [this, batches, holder, more](int count, int strength) {
        NumberField *reports = numberField(tr("Reports"), {0, reportsGiven.most}, count);
        reports->setCaptions(tr("Reports: "));
        NumberField *men = numberField(tr("Strength reported"), {0, limits::men}, strength);
        men->setCaptions({}, tr(" men"));
        QWidget *row = holderOf<QHBoxLayout>({reports, men});
        static_cast<QBoxLayout *>(holder->layout())->insertWidget(countOf(*batches), row);
        row->show();
        setTabOrder(more->previousInFocusChain(), reports);
        setTabOrder(reports, men);
        setTabOrder(men, more);
        batches->push_back(
            {row, [reports, men] {
                 return reports->value() == 0
                            ? Reading{}
                            : Reading{QString("%1x%2").arg(reports->value()).arg(men->value()),
                                      tr("%1 of %2").arg(counted("reports", reports->value()), number(men->value()))};
             }});
    };
    for (const QString &batch : start.split(','))
        add(batch.section('x', 0, 0).toInt(), batch.section('x', 1).toInt());
    connect(more, &QPushButton::clicked, this, [this, add, batches] {
        add(0, 0);
        batches->back().widget->setFocus();
        emit changed();
    });
    return {holder, [batches] { return joined(*batches); }};
}

QComboBox *ProcedureForm::dropDown(const QString &label, const QStringList &choices)
{
    auto *list = new QComboBox;
    list->setAccessibleName(label);
    list->setMaxVisibleItems(20);
    list->addItems(choices);
    connect(list, &QComboBox::currentIndexChanged, this, &ProcedureForm::changed);
    return list;
}

NumberField *ProcedureForm::numberField(const QString &label, Bounds bounds, int value)
{
    constexpr int stepOfMen = 50;
    auto *field = new NumberField(bounds, value);
    field->setAccessibleName(label);
    field->setSingleStep(bounds.most == limits::men ? stepOfMen : 1);
    field->setToolTip(tr("From %1 to %2.").arg(number(bounds.least), number(bounds.most)));
    connect(field, &NumberField::edited, this, &ProcedureForm::changed);
    return field;
}

ProcedureForm::Reading ProcedureForm::joined(const std::vector<Field> &parts)
{
    QStringList values;
    QStringList shown;
    for (const Field &part : parts)
        if (const Reading reading = part.read(); !reading.value.isEmpty()) {
            values << reading.value;
            shown << reading.shown;
        }
    return {values.join(','), shown.join(tr(" and "))};
}

Inputs ProcedureForm::inputs() const
{
    std::vector<std::string> assignments;
    assignments.reserve(m_fields.size());
    for (std::size_t i = 0; i < m_fields.size(); ++i)
        assignments.push_back((qs(m_wording.fields[i].key) + '=' + m_fields[i].read().value).toStdString());
    return {m_procedure.parameters, assignments};
}

QString ProcedureForm::typingFault() const
{
    for (const NumberField *field : findChildren<NumberField *>())
        if (!field->fault().isEmpty())
            return tr("%1: %2").arg(field->accessibleName(), field->fault());
    return {};
}

QString ProcedureForm::summary() const
{
    QStringList parts;
    for (std::size_t i = 0; i < m_fields.size(); ++i)
        if (const Reading reading = m_fields[i].read(); !reading.shown.isEmpty() && reading.value != "0")
            parts << tr("%1: %2.").arg(m_wording.fields[i].label, reading.shown);
    return parts.join(' ');
}

QString ProcedureForm::explain(const InputError &error) const
{
    QString text = errorText(error);
    if (const Value *key = error.message().find("key"))
        for (const FieldWording &each : m_wording.fields)
            if (each.key == key->text)
                text.replace(qs(each.key), tr("“%1”").arg(each.label));
    return text;
}

} // namespace scoutmaster
