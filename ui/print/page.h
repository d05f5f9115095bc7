// A document for paper. Print, preview and PDF all go through paintOn(), so they cannot differ.
#pragma once

#include "ui/parts/figure.h"
#include <QPageLayout>
#include <functional>
#include <memory>

class QPagedPaintDevice;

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
    QSize size;      ///< As it is shown.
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
    const QString &html() const { return m_html; }
    /// The HTML calls them picture0, picture1 and so on.
    const QList<PagePicture> &pictures() const { return m_pictures; }

    void add(const QString &html) { m_html += html; }
    void addTitle(const QString &title, const QString &subtitle);
    /// The next title starts a sheet of its own.
    void newSheet() { m_newSheet = !m_html.isEmpty(); }

    static QString heading(const QString &text);
    static QString paragraph(const QString &text);
    /// `alignment` has an l or an r for each column. Long tables repeat their headings.
    static QString table(const QString &alignment, const QStringList &headings, const QList<QStringList> &rows,
                         bool lastIsTotal = false);
    /// Sets something off from what is above it.
    static QString block(const QString &html);
    static QString sideBySide(const QString &leftHtml, const QString &rightHtml, int leftPercent);
    QString picture(const QImage &image, QSize within, const QString &caption);

    void paintOn(QPagedPaintDevice &device) const;
    /// The bytes of a PDF file.
    QByteArray pdf() const;

private:
    QString m_title;
    PrintOptions m_options;
    QString m_html;
    QList<PagePicture> m_pictures;
    bool m_newSheet = false;
};

/// Lays a document out afresh for other options.
using PageMaker = std::function<Page(const PrintOptions &)>;

} // namespace scoutmaster
