#include "ui/pages/print/markdown.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <QTextTable>
#include <QUrl>

namespace scoutmaster {
namespace {

QString escapedForMarkdown(const QString &text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&#~$!]))");
    static const QRegularExpression listMark(R"(^(\d*)([-+=.)])(?=\s|[-=]|$))");
    return text.simplified().replace(markup, "\\\\1").replace(listMark, "\\1\\\\2");
}

class MarkdownWriter
{
public:
    explicit MarkdownWriter(const std::function<LinkedPicture(const QString &)> &link) : m_link(link) {}

    void write(QTextFrame::iterator part)
    {
        for (; !part.atEnd(); ++part) {
            if (const auto *table = qobject_cast<QTextTable *>(part.currentFrame()))
                writeTable(*table);
            else if (part.currentBlock().isValid())
                writeBlock(part.currentBlock());
        }
    }

    QStringList paragraphs;

private:
    void writeBlock(const QTextBlock &block)
    {
        const QTextCharFormat first = block.begin().atEnd() ? QTextCharFormat() : block.begin().fragment().charFormat();
        const QString text = escapedForMarkdown(block.text());
        if (first.isImageFormat()) {
            const LinkedPicture picture = m_link(first.toImageFormat().name());
            paragraphs << "![" + escapedForMarkdown(picture.caption) + "](" + QUrl::toPercentEncoding(picture.path, "/")
                              + ')';
        } else if (const int level = block.blockFormat().headingLevel(); level > 0) {
            paragraphs << QString(level, '#') + ' ' + text;
        } else if (!text.isEmpty()) {
            const QString mark = first.fontItalic() ? "*" : first.fontWeight() > QFont::Normal ? "**" : "";
            QStringList lines;
            for (const QString &line : block.text().split(QChar::LineSeparator))
                lines << mark + escapedForMarkdown(line) + mark;
            paragraphs << lines.join("  \n");
        }
    }

    void writeTable(const QTextTable &table)
    {
        const bool forLayout = table.format().headerRowCount() == 0;
        QStringList lines;
        for (int row = 0; row < table.rows(); ++row) {
            QString line = "|";
            QString rule = "|";
            for (int column = 0; column < table.columns(); ++column) {
                const QTextTableCell cell = table.cellAt(row, column);
                const QTextBlock block = cell.firstCursorPosition().block();
                if (forLayout)
                    write(cell.begin());
                line += ' ' + escapedForMarkdown(block.text()) + " |";
                rule += block.blockFormat().alignment().testFlag(Qt::AlignRight) ? "--:|" : "---|";
            }
            lines << (row == 0 ? line + '\n' + rule : line);
        }
        if (!forLayout)
            paragraphs << lines.join('\n');
    }

    const std::function<LinkedPicture(const QString &)> &m_link;
};

} // namespace

QString markdownOf(const QTextDocument &document, const std::function<LinkedPicture(const QString &)> &link)
{
    MarkdownWriter writer(link);
    writer.write(document.rootFrame()->begin());
    return writer.paragraphs.join("\n\n") + '\n';
}

} // namespace scoutmaster
