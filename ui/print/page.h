// A document for paper. Print, preview and PDF all go through paintOn(), so they cannot differ.
#pragma once

#include "core/tables/table.h"
#include "ui/parts/figure.h"

#include <QPageLayout>
#include <functional>
#include <memory>

class QPagedPaintDevice;
class QTextDocument;

namespace scoutmaster {

struct PrintOptions {
    /// The paper and units that go with the player's locale.
    PrintOptions();

    QPageLayout layout() const;

    QPageSize::PageSizeId paper;
    bool inches;
    int baseWidth = 40; ///< Of the player's own figures, in millimetres.
    bool diceAppendix = false;
};

struct PagePicture {
    QImage image;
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
    QString html() const { return m_sheets.join('\n'); }
    /// The HTML calls them picture0, picture1 and so on.
    const QList<PagePicture> &pictures() const { return m_pictures; }

    void add(const QString &html) { m_sheets.last() += html; }
    void addTitle(const QString &title, const QString &subtitle);
    void newSheet();

    static QString heading(const QString &text);
    static QString paragraph(const QString &text);
    /// `alignment` has an l or an r for each column. Long tables repeat their headings.
    static QString table(const QString &alignment, const QStringList &headings, const QList<QStringList> &rows,
                         bool lastIsTotal = false);
    /// Sets something off from what is above it.
    static QString block(const QString &html);
    /// One above the other, if either is a table too long for that.
    static QString sideBySide(const QString &leftHtml, const QString &rightHtml, int leftPercent);
    QString picture(const QImage &image, QSize within, const QString &caption);

    /// For a picture that shares a sheet with a title and this. It gives up height so that all keeps to one page,
    /// unless that would leave it too small to read.
    int heightBeside(const QString &html, Bounds heights) const;

    void paintOn(QPagedPaintDevice &device) const;
    /// The bytes of a PDF file.
    QByteArray pdf() const;

private:
    QSizeF bodySize() const;
    void layOut(QTextDocument &document, const QString &html) const;

    QString m_title;
    PrintOptions m_options;
    QStringList m_sheets{QString()}; ///< Each begins a page, and may run over several.
    QList<PagePicture> m_pictures;
};

/// Lays a document out afresh for other options.
using PageMaker = std::function<Page(const PrintOptions &)>;

} // namespace scoutmaster
