#include "ui/window/manual.h"

#include "ui/common/art/theme.h"

#include <QBoxLayout>
#include <QFile>
#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace scoutmaster {
namespace {

constexpr int manualPictureWidth = 720;

QString manualText(const QUrl &url)
{
    QFile file(':' + url.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As links name a heading.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

} // namespace

Manual::Manual(QWidget *parent) : QDialog(parent), m_contents(new QListWidget), m_page(new QTextBrowser)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The manual"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setFixedWidth(190);
    m_page->setAccessibleName(windowTitle());
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(16);

    const auto list = [this](const QString &title, const QUrl &page) {
        (new QListWidgetItem(title, m_contents))->setData(Qt::UserRole, page);
    };
    list("Scoutmaster", m_shown);
    static const QRegularExpression tableRow(R"(^\| \[(.+?)\]\((.+?)\))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &row : tableRow.globalMatch(manualText(m_shown)))
        list(row.captured(1), m_shown.resolved(row.captured(2)));
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item)
            follow(item->data(Qt::UserRole).toUrl());
    });
    connect(m_page, &QTextBrowser::anchorClicked, this, &Manual::follow);

    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_contents);
    layout->addWidget(m_page, 1);
    resize(1020, 680);
    m_contents->setCurrentRow(1);
}

bool Manual::follow(const QUrl &link)
{
    const QUrl target = m_shown.resolved(link);
    const QString text = manualText(target);
    if (text.isEmpty())
        return false;
    m_shown = target.adjusted(QUrl::RemoveFragment);
    m_page->document()->setBaseUrl(m_shown);
    m_page->setMarkdown(m_shown.path().endsWith(".md") ? text : "```\n" + text + "```");
    applyStyle();
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentRow(-1);
    for (int row = 0; row < m_contents->count(); ++row)
        if (m_contents->item(row)->data(Qt::UserRole) == m_shown)
            m_contents->setCurrentRow(row);

    for (QTextBlock block = m_page->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == target.fragment()) {
            m_page->moveCursor(QTextCursor::End);
            m_page->setTextCursor(QTextCursor(block));
            return true;
        }
    }
    return !target.hasFragment();
}

/// Markdown says nothing of type, spacing or the size of pictures.
void Manual::applyStyle()
{
    QTextDocument &document = *m_page->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        if (const int level = block.blockFormat().headingLevel(); level > 0) {
            QTextBlockFormat spacing;
            spacing.setTopMargin(level == 1 ? 0 : 16);
            spacing.setBottomMargin(4);
            cursor.mergeBlockFormat(spacing);
            QTextCharFormat type;
            type.setFontFamilies(periodFont(1).families());
            cursor.mergeCharFormat(type);
        } else if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
            const QUrl source = m_shown.resolved(picture.name());
            QImage image =
                QImageReader(':' + source.path())
                    .read()
                    .scaledToWidth(qRound(manualPictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatioF());
            document.addResource(QTextDocument::ImageResource, source, image);
            picture.setName(source.toString());
            picture.setWidth(manualPictureWidth);
            cursor.setCharFormat(picture);
        }
    }
    for (QTextTable *table : document.findChildren<QTextTable *>()) {
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorderBrush(palette().mid());
        format.setCellPadding(4);
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table->setFormat(format);
    }
    m_page->verticalScrollBar()->setValue(0);
}

} // namespace scoutmaster
