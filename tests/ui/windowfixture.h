#pragma once

#include "app/files/gamefiles.h"
#include "tests/support/support.h"
#include "ui/common/text/language.h"
#include "ui/views/map/mapview.h"
#include "ui/window/mainwindow.h"
#include "ui/window/playarea.h"

#include <QTemporaryDir>

class QTableView;

inline void PrintTo(const QString &text, std::ostream *out)
{
    *out << text.toStdString();
}

namespace scoutmaster {

/// The text of a PDF, with all white space as single spaces and a form feed after each page.
std::string pdfText(const QString &path);

struct Speaking {
    explicit Speaking(const QString &code)
    {
        chooseLanguage(code);
        installTranslations();
    }
    ~Speaking()
    {
        chooseLanguage({});
        installTranslations();
    }
};

/// The real window, driven by mouse and key events.
class Window : public testing::Test
{
protected:
    Window();

    void play(Game game);
    GameDocument &document() const { return window.playArea()->document(); }
    const Board &board() const { return document().board(); }
    MapView &map() const { return *window.findChild<MapView *>(); }
    bool journalHas(std::string_view id) const;

    /// The dialog in front, or else the window.
    QWidget &front();
    /// The visible widget of this kind, and name if one is given, in front.
    template <class Widget>
    Widget &find(const QString &name = {})
    {
        for (Widget *widget : front().findChildren<Widget *>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }
    void click(const QString &button);
    void click(QWidget &widget, QPointF point);
    void moveTo(QWidget &widget, QPointF point, Qt::MouseButtons held = {});
    void drag(QWidget &widget, QPointF from, QPointF to);
    void clickCell(QTableView &grid, int row, int column);
    /// Each key goes to whatever has the focus by then.
    void typeKeys(const QString &keys);
    void typeInto(QWidget &field, const QString &keys);
    /// What is being said beside a field that will not do, if anything.
    std::string complaint();
    /// Goes from the start page to the card of this bundled scenario, or of "country" or "battle".
    void choose(const QString &game);
    /// Clicks a tab of the column beside the map.
    void turnTo(const QString &tab);
    void trigger(const QString &action);
    static void settle();

    QTemporaryDir folder;
    GameFiles files{folder.path()};
    MainWindow window{files};
    QWidget *tool = nullptr; ///< Another window that is being worked in.
    int gestures = 0;
};

} // namespace scoutmaster
