// What a document for paper says. Pagination cuts it into pages.
#pragma once

#include "core/base/tables/table.h"
#include "core/battle/tabletop/profile.h"
#include "ui/common/art/figure.h"

#include <QFont>
#include <QPageLayout>
#include <functional>
#include <memory>

class QTextDocument;

namespace scoutmaster {

/// What follows a month's page or the diary.
enum class Appendix { None, Record, RecordAndDice };

struct PrintOptions {
    /// The paper and units that go with the player's locale.
    PrintOptions();

    QPageLayout layout() const;

    QPageSize::PageSizeId paper;
    bool inches;
    int baseWidth = 40; ///< Of the player's own figures, in millimetres.
    Appendix appendix = Appendix::None;
    std::optional<TableProfile> profile; ///< It takes the place of the units and the width of a base.
};

/// It is drawn only when it is wanted, and not kept.
struct PagePicture {
    QImage image() const { return figure.image(density); }

    Figure figure;
    double density = 1;
    QSize webSize;   ///< Where no sheet limits its height.
    QString caption; ///< For a reader who cannot see it.
};

/// Measures are CSS pixels, 96 to the inch. Arguments named `html` are markup; all others are plain text.
class Page
{
public:
    Page(QString title, const PrintOptions &options);

    const QString &title() const { return m_title; }
    const PrintOptions &options() const { return m_options; }
    int width() const;
    /// Without the footer.
    QSizeF bodySize() const;
    QSizeF sheetSize() const;
    static QFont font(double pixels, bool italic = false);

    /// Each begins a page, and may run over several. These three leave out the chapters that were added.
    const QStringList &sheets() const { return m_sheets; }
    QString html() const { return m_sheets.join('\n'); }
    const PagePicture &pictureAt(const QString &source) const;

    /// A part of a long document, which is made each time that it is wanted, so that only one need be in memory.
    void addChapter(std::function<void(Page &)> fill) { m_chapters << std::move(fill); }
    /// Its first sheet begins under the chapter before, if there is room.
    void runOn() { m_runsOn = true; }
    bool runsOn() const { return m_runsOn; }
    /// The first is what was added directly.
    int chapterCount() const { return 1 + static_cast<int>(m_chapters.size()); }
    Page chapter(int index) const;

    void add(const QString &html) { m_sheets.last() += html; }
    void addTitle(const QString &title, const QString &subtitle, int spaceAbove = 0);
    void newSheet();

    static QString heading(const QString &text);
    static QString paragraph(const QString &text);
    /// A player's own text, with its line breaks. A blank line begins another paragraph.
    static QString prose(const QString &text, const QString &style = {});
    /// `alignment` has an l or an r for each column. Long tables repeat their headings.
    static QString table(const QString &alignment, const QStringList &headings, const QList<QStringList> &rows,
                         bool lastIsTotal = false);
    /// Sets something off from what is above it.
    static QString block(const QString &html);
    /// One above the other, if either is a table too long for that.
    static QString sideBySide(const QString &leftHtml, const QString &rightHtml, int leftPercent);
    QString picture(const Figure &figure, double density, QSize within, const QString &caption);

    static int heightOf(const QString &html, double width);
    /// For a picture that shares a sheet with a title and this. It gives up height so that all keeps to one page,
    /// unless that would leave it too small to read.
    int heightBeside(const QString &html, Bounds heights) const;

    /// The document has no pictures, but leaves room for them.
    static void layOut(QTextDocument &document, const QString &html);
    /// The bytes of a PDF file, for a short document.
    QByteArray pdf() const;

private:
    QString m_title;
    PrintOptions m_options;
    QStringList m_sheets{QString()};
    QList<PagePicture> m_pictures;
    QList<std::function<void(Page &)>> m_chapters;
    bool m_runsOn = false;
};

/// Told of each step of a long job before it is taken. It may throw, to stop the job.
using Progress = std::function<void(int done, int steps)>;

/// Lays a document out afresh for other options.
using PageMaker = std::function<Page(const PrintOptions &)>;

} // namespace scoutmaster
