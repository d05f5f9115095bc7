#include "tests/ui/windowfixture.h"
#include "ui/pages/print/pagination.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace scoutmaster {
namespace {

QString roll(const QString &name, int rows)
{
    QList<QStringList> cells;
    for (int row = 0; row < rows; ++row)
        cells.append({name + QString::number(row) + '.', QString("and so on ").repeated(row % 7 == 0 ? 9 : 1)});
    return Page::heading(name) + Page::table("ll", {"Regiment", "Remarks"}, cells) + Page::paragraph("Victory points");
}

TEST(PageBreaks, CutNoLineWhereverTheTablesFall)
{
    const QSizeF body = Page({}, {}).bodySize();
    for (int drop = 300; drop < 1000; drop += 23) {
        QTextDocument sheet;
        Page::layOut(sheet, QString("<p>Above</p><p style='margin-top: %1px'>Below</p>").arg(drop)
                                + Page::sideBySide(roll("Left", 25), roll("Right", 12), 48)
                                + Page::block(roll("Long", 90)));
        sheet.setTextWidth(body.width());
        const std::vector<PageCut> pages = cutIntoPages(sheet, body.height());
        for (const PageCut &page : pages)
            EXPECT_LE(page.headings.height() + page.body.height(), body.height());
        for (QTextBlock block = sheet.begin(); block.isValid(); block = block.next()) {
            const double top = sheet.documentLayout()->blockBoundingRect(block).top();
            for (int i = 0; !block.text().isEmpty() && i < block.layout()->lineCount(); ++i) {
                const QRectF line = block.layout()->lineAt(i).rect().translated(0, top);
                const auto holdsIt = [&](const PageCut &page) {
                    return line.top() >= page.body.top - 1 && line.bottom() <= page.body.bottom + 1;
                };
                EXPECT_EQ(std::ranges::count_if(pages, holdsIt), 1) << drop << ' ' << block.text().toStdString();
            }
        }
    }
}

TEST_F(Window, ALongTableIsPrintedWithEachRowOnceAndItsHeadingsOnEveryPage)
{
    Page page("Roll", {});
    page.add(Page::block(roll("Row", 150)));
    files.write(folder.filePath("roll.pdf"), page.pdf());
    const QString text = QString::fromStdString(pdfText(folder.filePath("roll.pdf")));
    for (int row = 0; row < 150; ++row)
        EXPECT_EQ(text.count("Row" + QString::number(row) + '.'), 1) << row;
    EXPECT_GE(text.count('\f'), 3);
    EXPECT_EQ(text.count("Remarks"), text.count('\f'));
}

} // namespace
} // namespace scoutmaster
