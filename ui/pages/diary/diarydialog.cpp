#include "ui/pages/diary/diarydialog.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/pages/diary/site.h"
#include "ui/pages/print/battlereport.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QProgressDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QTextEdit>

namespace scoutmaster {

namespace {

/// Sharp on a page, and small enough for a save that is written at every answer.
constexpr int photographSide = 1400;

std::string asKeptJpeg(const QImage &scan)
{
    const QImage image =
        std::max(scan.width(), scan.height()) > photographSide
            ? scan.scaled(photographSide, photographSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
            : scan;
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(0, 0, image);
    QBuffer buffer;
    opaque.save(&buffer, "jpeg", 80);
    return buffer.data().toBase64().toStdString();
}

} // namespace

DiaryDialog::DiaryDialog(GameDocument &document, const GameStore &store, QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_store(store),
      m_tales(narrate(document.game())),
      m_diary(document.game().diary()),
      m_months(new QListWidget),
      m_page(new QVBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The diary"));
    m_typing.setSingleShot(true);
    m_typing.setInterval(700);
    connect(&m_typing, &QTimer::timeout, this, [this] { m_document.setDiary(m_diary); });
    m_months->setAccessibleName(tr("Month"));
    m_months->setFixedWidth(170);
    for (int month = 0; month < countOf(m_tales); ++month)
        m_months->addItem(capitalised(monthName(document.scenario(), month)));
    QScrollArea *scroll = scrolling(new QWidget);
    scroll->widget()->setLayout(m_page);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(plainLabel(tr("Type over any paragraph. Your version is kept with the game.")), 1);
    buttons->addWidget(button("site", tr("Save as a web site…"), [this] { chooseSite(); }));
    buttons->addWidget(button("print", tr("Print or save the diary…"), [this] {
        keep();
        emit printWanted();
    }));
    buttons->addWidget(mainButton("main", tr("Close"), [this] { accept(); }));
    auto *grid = new QGridLayout(this);
    grid->addWidget(m_months, 0, 0);
    grid->addWidget(scroll, 0, 1);
    grid->addLayout(buttons, 1, 0, 1, 2);
    resize(1000, 660);
    connect(m_months, &QListWidget::currentRowChanged, this, &DiaryDialog::showMonth);
    m_months->setCurrentRow(countOf(m_tales) - 1);
}

void DiaryDialog::done(int result)
{
    keep();
    QDialog::done(result);
}

void DiaryDialog::keep()
{
    if (m_typing.isActive())
        m_document.setDiary(m_diary);
    m_typing.stop();
}

void DiaryDialog::showMonth()
{
    const int month = m_months->currentRow();
    clearLayout(m_page);
    addText(m_tales[month].headline.key, m_tales[month].headline.text());
    for (const Paragraph &paragraph : m_tales[month].paragraphs)
        addText(paragraph.key, paragraph.text());
    addText(std::string(ownWordsKey), {}, tr("Anything of your own"));
    addPhotographs(-1);
    const Board &board = m_document.board();
    for (int battle = 0; battle < countOf(board.battles); ++battle) {
        if (board.battles[battle].month != month)
            continue;
        m_page->addWidget(headingLabel(battleName(board, battle)));
        addText(accountKey(battle), {}, tr("Your own account of the battle"));
        addPhotographs(battle);
    }
    m_page->addStretch();
}

void DiaryDialog::addText(const std::string &key, QString composed, const QString &placeholder)
{
    // As an editor gives it back.
    composed.replace(QChar::Nbsp, ' ');
    const int month = m_months->currentRow();
    const Rewrite *his = m_diary.passage(month, key);
    auto *text = new QTextEdit;
    text->setObjectName(qs(key));
    text->setAccessibleName(placeholder.isEmpty() ? composed.left(40) : placeholder);
    text->setAcceptRichText(false);
    text->setTabChangesFocus(true);
    text->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->setFont(key == "headline" ? periodFont(26, true) : periodFont(17));
    text->setPlaceholderText(placeholder);
    connect(text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, text,
            [text](QSizeF size) { text->setFixedHeight(qCeil(size.height()) + 6); });
    text->setPlainText(his ? qs(his->text) : composed);
    QPushButton *restore = button("restore-" + qs(key), tr("Restore"), [text, composed] {
        // As an edit, so that it can be undone in turn.
        text->selectAll();
        text->insertPlainText(composed);
    });
    restore->setVisible(his && !composed.isEmpty());
    connect(text, &QTextEdit::textChanged, this, [=, this] {
        write(month, key, text->toPlainText(), composed);
        restore->setVisible(text->toPlainText() != composed && !composed.isEmpty());
    });
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(text, 1);
    layout->addWidget(restore, 0, Qt::AlignTop);
    m_page->addWidget(row);
}

void DiaryDialog::write(int month, const std::string &key, const QString &text, const QString &composed)
{
    std::erase_if(m_diary.passages, [&](const Rewrite &each) { return each.month == month && each.key == key; });
    if (text != composed)
        m_diary.passages.push_back({month, key, text.toStdString()});
    m_typing.start();
}

void DiaryDialog::addPhotographs(int battle)
{
    for (int i = 0; i < countOf(m_diary.photographs); ++i) {
        const Photograph &photograph = *m_diary.photographs[i];
        if (photograph.month != m_months->currentRow() || photograph.battle != battle)
            continue;
        auto *picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(
            QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(photograph.jpegInBase64)), "jpeg")
                .scaled(160, 100, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
        auto *caption = new QLineEdit(qs(photograph.caption));
        caption->setObjectName("caption");
        caption->setPlaceholderText(tr("Caption"));
        caption->setAccessibleName(caption->placeholderText());
        connect(caption, &QLineEdit::textEdited, this, [this, i](const QString &typed) {
            auto changed = std::make_shared<Photograph>(*m_diary.photographs[i]);
            changed->caption = typed.toStdString();
            m_diary.photographs[i] = std::move(changed);
            m_typing.start();
        });
        auto *row = new QWidget;
        auto *layout = new QHBoxLayout(row);
        layout->addWidget(picture);
        layout->addWidget(caption, 1);
        layout->addWidget(button("remove-photograph", tr("Remove"), [this, i] {
            m_diary.photographs.erase(m_diary.photographs.begin() + i);
            m_typing.start();
            showMonth();
        }));
        m_page->addWidget(row);
    }
    m_page->addWidget(button("photograph", tr("Add a photograph…"),
                             [this, battle] {
                                 chooseFileToRead(this, windowTitle(),
                                                  tr("Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.webp)"),
                                                  [this, battle](const QString &path) { addPhotograph(path, battle); });
                             }),
                      0, Qt::AlignLeft);
}

void DiaryDialog::addPhotograph(const QString &path, int battle)
{
    if (countOf(m_diary.photographs) >= mostPhotographs)
        throw FileError(tr("A diary holds %1 photographs at most.").arg(mostPhotographs));
    const QImage image = QImage::fromData(QByteArray::fromStdString(m_store.picture(path).file->bytes));
    m_diary.photographs.push_back(
        std::make_shared<const Photograph>(Photograph{m_months->currentRow(), battle, {}, asKeptJpeg(image)}));
    m_typing.start();
    keep();
    showMonth();
}

void DiaryDialog::chooseSite()
{
    const QString name = fileNameFrom(scenarioName(m_document.scenario()), "site");
    chooseFolder(this, tr("Where to put the folder “%1”").arg(name), [this, name](const QString &chosen) {
        const QString folder = holdsSite(chosen) ? chosen : QDir(chosen).filePath(name);
        if (holdsOtherFiles(folder))
            throw FileError(
                tr("%1 holds files that are not a site of Scoutmaster's. Choose another folder.").arg(folder));
        if (holdsSite(folder))
            confirmPath(this, tr("There is already a site in “%1”.").arg(QDir(folder).dirName()), tr("Renew it"),
                        folder, [this](const QString &path) { saveSite(path); });
        else
            saveSite(folder);
    });
}

void DiaryDialog::saveSite(const QString &folder)
{
    keep();
    QProgressDialog bar(tr("Writing the file…"), {}, 0, 1, this);
    bar.setWindowModality(Qt::WindowModal);
    bar.setMinimumDuration(400);
    writeSite(m_document.game(), folder, std::bind_front(&GameStore::stream, &m_store), [&bar](int done, int steps) {
        bar.setMaximum(steps);
        bar.setValue(done);
    });
}

} // namespace scoutmaster
