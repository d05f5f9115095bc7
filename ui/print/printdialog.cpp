#include "ui/print/printdialog.h"

#include "ui/parts/controls.h"
#include "ui/parts/filechooser.h"
#include "ui/print/pagefiles.h"

#include <QCheckBox>
#include <QComboBox>

#include <QGraphicsView>
#include <QMenu>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QSettings>
#include <QSpinBox>

namespace scoutmaster {

PrintDialog::PrintDialog(const GameStore &store, PageMaker maker, Extras extras, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_maker(std::move(maker)),
      m_preview(new QPrintPreviewWidget(&m_printer))
{
    setAttribute(Qt::WA_DeleteOnClose);
    const QSettings settings;
    m_options.paper = settings.value("print/letter", m_options.paper == QPageSize::Letter).toBool() ? QPageSize::Letter
                                                                                                    : QPageSize::A4;
    m_options.inches = settings.value("print/inches", m_options.inches).toBool();
    m_options.baseWidth = settings.value("print/baseWidth", m_options.baseWidth).toInt();
    m_options.diceAppendix = settings.value("print/dice").toBool();

    connect(m_preview, &QPrintPreviewWidget::paintRequested, this,
            [this](QPrinter *printer) { m_page->paintOn(*printer); });
    // It is the view inside that takes the focus.
    m_preview->findChild<QGraphicsView *>()->setAccessibleName(tr("Print preview"));
    m_preview->setZoomMode(QPrintPreviewWidget::FitToWidth);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(optionsRow(extras));
    layout->addWidget(m_preview, 1);
    resize(880, std::max(500, parent->window()->height() - 40));
    layOut();
}

QLayout *PrintDialog::optionsRow(Extras extras)
{
    auto *row = new QHBoxLayout;
    const auto addChoice = [&](const QString &name, const QStringList &choices, bool second,
                               const std::function<void(bool)> &set) {
        auto *box = new QComboBox;
        box->setAccessibleName(name);
        box->addItems(choices);
        box->setCurrentIndex(second ? 1 : 0);
        connect(box, &QComboBox::currentIndexChanged, this, [this, set](int index) {
            set(index == 1);
            layOut();
        });
        row->addWidget(box);
    };
    addChoice(tr("Paper"), {tr("A4"), tr("Letter")}, m_options.paper == QPageSize::Letter,
              [this](bool letter) { m_options.paper = letter ? QPageSize::Letter : QPageSize::A4; });
    if (extras == Extras::Dice) {
        auto *dice = new QCheckBox(tr("Add the dice as an appendix"));
        dice->setChecked(m_options.diceAppendix);
        connect(dice, &QCheckBox::toggled, this, [this](bool wanted) {
            m_options.diceAppendix = wanted;
            layOut();
        });
        row->addWidget(dice);
    } else if (extras == Extras::Scale) {
        addChoice(tr("Units"), {tr("Centimetres"), tr("Inches")}, m_options.inches,
                  [this](bool inches) { m_options.inches = inches; });
        auto *width = new QSpinBox;
        width->setAccessibleName(tr("Width of a base"));
        width->setRange(10, 150);
        width->setSingleStep(5);
        width->setPrefix(tr("Bases "));
        width->setSuffix(tr(" mm wide"));
        width->setValue(m_options.baseWidth);
        width->setKeyboardTracking(false);
        connect(width, &QSpinBox::valueChanged, this, [this](int millimetres) {
            m_options.baseWidth = millimetres;
            layOut();
        });
        row->addWidget(width);
    }
    row->addStretch();
    row->addWidget(button("close", tr("Close"), [this] { reject(); }));
    auto *formats = new QMenu(this);
    for (const auto &format : {std::pair{"PDF", "pdf"}, {"HTML", "html"}, {"Markdown", "md"}})
        formats->addAction(format.first + QString(QChar(0x2026)), this,
                           [this, format] { askForFile(format.first, format.second); });
    auto *save = new QPushButton(tr("Save as"));
    save->setObjectName("save");
    save->setMenu(formats);
    row->addWidget(save);
    row->addWidget(mainButton("print", tr("Print…"), [this] { askForPrinter(); }));
    return row;
}

void PrintDialog::layOut()
{
    QSettings settings;
    settings.setValue("print/letter", m_options.paper == QPageSize::Letter);
    settings.setValue("print/inches", m_options.inches);
    settings.setValue("print/baseWidth", m_options.baseWidth);
    settings.setValue("print/dice", m_options.diceAppendix);
    m_page = m_maker(m_options);
    setWindowTitle(m_page->title());
    m_printer.setDocName(m_page->title());
    m_printer.setPageLayout(m_options.layout());
    if (isVisible())
        m_preview->updatePreview();
}

void PrintDialog::save(const QString &path)
{
    writePage(*m_page, path, std::bind_front(&GameStore::write, &m_store));
}

void PrintDialog::askForFile(const QString &kind, const QString &ending)
{
    chooseFileToWrite(this, tr("Save as %1").arg(kind), kind + " (*." + ending + ')',
                      QString(m_page->title()).replace('/', '-') + '.' + ending,
                      [this](const QString &path) { save(path); });
}

void PrintDialog::askForPrinter()
{
    auto *chooser = new QPrintDialog(&m_printer, this);
    chooser->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(chooser, &QDialog::finished, this, [this, chooser](int result) {
        if (result == QDialog::Accepted)
            m_preview->print();
        chooser->deleteLater();
    });
    chooser->QDialog::open();
}

} // namespace scoutmaster
