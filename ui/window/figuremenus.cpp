// Copying and saving the game's maps and charts.
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/window/figures.h"
#include "ui/window/mainwindow.h"
#include "ui/window/playarea.h"

#include <QMenu>

namespace scoutmaster {

void MainWindow::addFigureMenu(QMenu *menu, const QString &name, const QString &title,
                               const std::function<void(const QString &, const Figure &)> &use)
{
    QMenu *figures = menu->addMenu(title);
    figures->setObjectName(name);
    m_refreshers << [this, figures] {
        figures->setEnabled(m_play
                            && (m_play->document().scenario().isCampaign() || m_play->document().battleInView()));
    };
    connect(figures, &QMenu::aboutToShow, this, [this, figures, use] {
        figures->clear();
        for (const NamedFigure &figure : figuresOf(m_play->document()))
            figures->addAction(literal(figure.name), this, [figure, use] { use(figure.name, figure.make()); });
    });
}

void MainWindow::askToSave(const QString &name, const Figure &figure)
{
    chooseFileToWrite(this, tr("Save a picture"), "PNG (*.png);;SVG (*.svg)", fileNameFrom(name, "png"),
                      [this, name, figure](const QString &path) {
                          m_store.write(path, path.endsWith(".svg", Qt::CaseInsensitive)
                                                  ? figure.svg(name)
                                                  : pngOf(figure.image(figureDensity)));
                      });
}

} // namespace scoutmaster
