#include "ui/play/correctiondialog.h"

#include "core/base/limits.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/typing.h"
#include "ui/views/map/maptips.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace scoutmaster {
namespace {

NumberField *figureBox(const QString &name, Bounds bounds, int value)
{
    auto *box = new NumberField({bounds.least, std::max(bounds.most, value)}, value);
    box->setAccessibleName(name);
    box->setAlignment(Qt::AlignRight);
    return box;
}

} // namespace

CorrectionDialog::CorrectionDialog(GameDocument &document, LocationId place, QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_groups(new QVBoxLayout)
{
    const Board &board = document.board();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Correct %1").arg(placeName(*board.scenario, place)));

    const Correction markers{.kind = CorrectionKind::Markers, .place = place, .number = board.markersAt(place)};
    if (!objectionTo(board, markers))
        addFigure(addGroup(tr("Possible enemy")), tr("Markers"), {0, fullStack}, markers);
    if (board.centreAt(place))
        addCentre(place);
    if (const Host *host = board.hostAt(place); host && !board.scenario->general)
        addHost(*host);
    for (const Force &force : board.forces) {
        if (force.location != place)
            continue;
        QFormLayout *form = addGroup(forceName(board, force));
        for (const Regiment &regiment : force.regiments)
            addFigure(
                form, qs(regiment.name), {0, limits::men},
                {.kind = CorrectionKind::Men, .force = force.id, .item = regiment.id.value, .number = regiment.men});
    }
    m_groups->addStretch();

    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    auto *page = new QWidget;
    page->setLayout(m_groups);
    scroll->setWidget(page);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(mainButton("main", tr("Correct"), [this] { carryOut(); }));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("Each figure that you change gets a line in the journal, and can be undone.")));
    layout->addWidget(scroll, 1);
    layout->addLayout(buttons);
    resize(500, std::min(640, page->sizeHint().height() + 100));
}

QFormLayout *CorrectionDialog::addGroup(const QString &title)
{
    auto *group = new QGroupBox(literal(title));
    m_groups->addWidget(group);
    return new QFormLayout(group);
}

void CorrectionDialog::addFigure(QFormLayout *form, const QString &label, Bounds bounds, const Correction &asItIs)
{
    NumberField *box = figureBox(label, bounds, asItIs.number);
    box->setObjectName(qs(nameOf(asItIs.kind)));
    form->addRow(plainLabel(label), box);
    m_fields << [box, asItIs] {
        Correction wanted = asItIs;
        wanted.number = box->value();
        return wanted.number == asItIs.number ? std::nullopt : std::optional(wanted);
    };
}

void CorrectionDialog::addCentre(LocationId place)
{
    const Board &board = m_document.board();
    const CentreId id = board.centreAt(place);
    QFormLayout *form = addGroup(qs(board.site(id).name));
    const int limit = board.rules->value(TableId::Control, "balance_limit");
    addFigure(form, tr("Loyalty"), {-limit, limit},
              {.kind = CorrectionKind::Loyalty, .place = place, .number = board.centre(id).balance});

    if (board.scenario->general)
        return;
    auto *holder = new QComboBox;
    holder->addItems(termsOf<Owner>(capitalised));
    holder->setCurrentIndex(static_cast<int>(board.centre(id).owner));
    form->addRow(tr("Held as"), holder);
    m_fields << [holder, place, before = holder->currentIndex()] {
        const Correction wanted{.kind = CorrectionKind::Holder, .place = place, .number = holder->currentIndex()};
        return wanted.number == before ? std::nullopt : std::optional(wanted);
    };
}

void CorrectionDialog::addHost(const Host &host)
{
    QFormLayout *form = addGroup(tr("The host of %1").arg(qs(host.general.name)));
    // The last batch is corrected first, so that striking one out leaves the others' positions alone. The datum then
    // rescales them all.
    const qsizetype firstField = m_fields.size();
    addFigure(form, tr("Men on paper (rescales the reports)"), {1, limits::men},
              {.kind = CorrectionKind::Datum, .host = host.id, .number = host.datum});
    for (int i = 0; i <= countOf(host.batches); ++i) {
        const bool isNew = i == countOf(host.batches);
        const Batch batch = isNew ? Batch{0, host.datum} : host.batches[i];
        const QString label = isNew ? tr("A new batch") : tr("Batch %1").arg(i + 1);
        NumberField *reports = figureBox(tr("%1: reports").arg(label), {0, mostReportsInBatch}, batch.reports);
        NumberField *men = figureBox(tr("%1: men").arg(label), {1, limits::men}, batch.strength);
        reports->setObjectName("reports");
        reports->setCaptions(tr("reports: "));
        men->setCaptions(tr("men: "));
        // Men without a report would be dropped.
        men->setEnabled(batch.reports > 0);
        connect(reports, &NumberField::edited, men, [reports, men] { men->setEnabled(reports->value() > 0); });
        auto *row = new QHBoxLayout;
        row->addWidget(reports);
        row->addWidget(men);
        form->addRow(label, row);
        m_fields.insert(firstField, [reports, men, batch, i, id = host.id] {
            const Correction wanted{.kind = CorrectionKind::Report,
                                    .host = id,
                                    .item = i,
                                    .count = reports->value(),
                                    .number = men->value()};
            const bool same = wanted.count == batch.reports && (wanted.count == 0 || wanted.number == batch.strength);
            return same ? std::nullopt : std::optional(wanted);
        });
    }
}

void CorrectionDialog::carryOut()
{
    if (!finishTyping(*this))
        return;
    accept();
    for (const auto &field : m_fields) {
        const std::optional<Correction> wanted = field();
        if (const QString refusal = wanted ? m_document.correct(*wanted) : QString(); !refusal.isEmpty()) {
            showMessage(parentWidget(), tr("Not all was corrected"), refusal);
            return;
        }
    }
}

} // namespace scoutmaster
