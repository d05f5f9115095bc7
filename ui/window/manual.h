#pragma once

#include <QDialog>
#include <QUrl>

class QListWidget;
class QTextBrowser;

namespace scoutmaster {

/// The README and its pages, which are compiled in, beside a list of them.
class Manual : public QDialog
{
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

    /// A link as the page on show has it. Says whether there is such a page, and such a heading.
    bool follow(const QUrl &link);

private:
    void applyStyle();

    QListWidget *m_contents;
    QTextBrowser *m_page;
    QUrl m_shown{"qrc:/manual/README.md"};
};

} // namespace scoutmaster
