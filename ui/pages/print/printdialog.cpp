#include "ui/pages/print/printdialog.h"

#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/typing.h"
#include "ui/pages/print/pagefiles.h"
#include "ui/pages/print/pagepreview.h"
#include "ui/pages/print/printjob.h"
#include "ui/views/tabletop/playersprofile.h"

#include <QComboBox>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSettings>

namespace scoutmaster {
namespace {

struct JobStopped : std::exception {
};

/// What the player has never chosen follows his locale.
PrintOptions rememberedOptions()
{
    PrintOptions options;
    const QSettings settings;
    options.paper =
        settings.value("print/letter", options.paper == QPageSize::Letter).toBool() ? QPageSize::Letter : QPageSize::A4;
    options.inches = settings.value("print/inches", options.inches).toBool();
    options.baseWidth = settings.value("print/baseWidth", options.baseWidth).toInt();
    options.appendix = static_cast<Appendix>(std::clamp(settings.value("print/appendix").toInt(), 0, 2));
    options.profile = playersProfile();
    return options;
}

} // namespace

PrintDialog::PrintDialog(const GameStore &store, PageMaker maker, Extras extras, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_maker(std::move(maker)),
      m_pages(m_maker(rememberedOptions())),
      m_preview(new PagePreview(m_pages)),
      m_counted(new QProgressBar)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_pages.page().title());
    m_preview->setAccessibleName(tr("Print preview"));
    m_counted->setAccessibleName(tr("Laying out the pages…"));
    m_counted->setFormat(tr("Laying out the pages…"));
    connect(&m_counting, &QTimer::timeout, this, &PrintDialog::countPages);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(optionsRow(extras));
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_counted);
    resize(880, std::max(500, parent->window()->height() - 40));
    countPages();
}

QLayout *PrintDialog::optionsRow(Extras extras)
{
    const PrintOptions &options = m_pages.page().options();
    auto *row = new QHBoxLayout;
    const auto addChoice = [&](const QString &name, const QStringList &choices, bool second, const QString &setting) {
        auto *box = new QComboBox;
        box->setAccessibleName(name);
        box->addItems(choices);
        box->setCurrentIndex(second ? 1 : 0);
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, setting](int index) { remember(setting, index == 1); });
        row->addWidget(box);
    };
    addChoice(tr("Paper"), {tr("A4"), tr("Letter")}, options.paper == QPageSize::Letter, "print/letter");
    if (extras == Extras::Dice) {
        auto *appendix = new QComboBox;
        appendix->setObjectName("appendix");
        appendix->setAccessibleName(tr("Appendix"));
        appendix->addItems({tr("No appendix"), tr("With the full record"), tr("With the full record and the dice")});
        appendix->setCurrentIndex(static_cast<int>(options.appendix));
        connect(appendix, &QComboBox::currentIndexChanged, this,
                [this](int index) { remember("print/appendix", index); });
        row->addWidget(appendix);
    } else if (extras == Extras::Scale && !options.profile) {
        addChoice(tr("Units"), {tr("Centimetres"), tr("Inches")}, options.inches, "print/inches");
        auto *width = new NumberField({10, 150}, options.baseWidth);
        width->setAccessibleName(tr("Width of a base"));
        width->setSingleStep(5);
        width->setCaptions(tr("Bases "), tr(" mm wide"));
        connect(width, &NumberField::valueChanged, this,
                [this](int millimetres) { remember("print/baseWidth", millimetres); });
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

void PrintDialog::remember(const QString &setting, const QVariant &value)
{
    QSettings().setValue(setting, value);
    m_pages = Pagination(m_maker(rememberedOptions()));
    countPages();
    m_preview->redraw();
}

void PrintDialog::countPages()
{
    m_pages.countChapter();
    m_counted->setMaximum(m_pages.page().chapterCount());
    m_counted->setValue(m_pages.chaptersCounted());
    m_counted->setHidden(m_pages.isCounted());
    if (m_pages.isCounted()) {
        m_counting.stop();
        m_preview->redraw();
    } else {
        m_counting.start();
        m_preview->extend();
    }
}

bool PrintDialog::runJob(const QString &label, const std::function<void(const Progress &)> &job)
{
    QProgressDialog bar(this);
    bar.setWindowTitle(windowTitle());
    bar.setLabelText(label);
    bar.setWindowModality(Qt::WindowModal);
    bar.setMinimumDuration(400);
    try {
        job([&bar](int done, int steps) {
            bar.setMaximum(steps);
            bar.setValue(done);
            if (bar.wasCanceled())
                throw JobStopped();
        });
        return true;
    } catch (const JobStopped &) {
        return false;
    }
}

void PrintDialog::save(const QString &path)
{
    runJob(tr("Writing the file…"), [&](const Progress &progress) {
        writePage(m_pages, path, std::bind_front(&GameStore::stream, &m_store), progress);
    });
}

void PrintDialog::askForFile(const QString &kind, const QString &ending)
{
    if (!finishTyping(*this))
        return;
    chooseFileToWrite(this, tr("Save as %1").arg(kind), kind + " (*." + ending + ')',
                      fileNameFrom(m_pages.page().title(), ending), [this](const QString &path) { save(path); });
}

void PrintDialog::askForPrinter()
{
    if (!finishTyping(*this)
        || !runJob(tr("Laying out the pages…"), std::bind_front(&Pagination::countTheRest, &m_pages)))
        return;
    // A new one each time, so that one job's range is not the next one's.
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(m_pages.page().title());
    printer->setPageLayout(m_pages.page().options().layout());
    auto *chooser = new QPrintDialog(printer.get(), this);
    chooser->setMinMax(1, m_pages.pageCount());
    connect(chooser, &QDialog::finished, this, [this, chooser, printer](int result) {
        if (result == QDialog::Accepted)
            print(*printer);
        chooser->deleteLater();
    });
    chooser->QDialog::open();
}

void PrintDialog::print(QPrinter &printer)
{
    const QList<int> numbers = takePagesToPrint(printer, m_pages.pageCount());
    if (numbers.isEmpty()) {
        showMessage(this, windowTitle(),
                    tr("Nothing was printed, because the last page is page %1.").arg(m_pages.pageCount()));
        return;
    }
    runJob(tr("Printing…"), [&](const Progress &progress) {
        if (!m_pages.paintOn(printer, numbers, progress))
            showMessage(this, windowTitle(),
                        tr("Nothing was printed, because the printer or its file could not be opened."));
    });
}

} // namespace scoutmaster
