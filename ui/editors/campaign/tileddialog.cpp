#include "ui/editors/campaign/tileddialog.h"

#include "core/base/inputerror.h"
#include "core/base/text.h"
#include "core/storage/imports/tiled.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/editors/campaign/toolicons.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>

namespace scoutmaster {

namespace {

constexpr int mostTilesAsked = 300;

/// A tileset, with the files that it names as far as they can be found. A map opens as well without them.
class TileBox
{
public:
    TileBox(const GameStore &store, const QString &mapPath, TiledTileset set)
        : m_store(store),
          m_folder(QFileInfo(mapPath).dir()),
          m_set(std::move(set))
    {
        if (const QFileInfo file(m_folder.filePath(qs(m_set.file))); file.isFile()) {
            m_set = readTiledTileset(store.text(file.filePath()), m_set.firstTile);
            m_folder = file.dir();
        }
        m_sheet = imageOf(m_set.picture);
    }

    int firstTile() const { return m_set.firstTile; }
    QString nameOf(int tile) const
    {
        return m_set.names.contains(tile - firstTile()) ? qs(m_set.names.at(tile - firstTile())) : QString();
    }

    QImage pictureOf(int tile) const
    {
        const int id = tile - firstTile();
        const int columns = m_set.columnsIn(m_sheet.width());
        if (m_sheet.isNull() || columns == 0)
            return m_set.pictures.contains(id) ? imageOf(m_set.pictures.at(id)) : QImage();
        const QSize pace(m_set.tileWidth + m_set.spacing, m_set.tileHeight + m_set.spacing);
        const int row = std::min(id / columns, m_sheet.height());
        const QRect cut = m_sheet.rect()
                          & QRect(m_set.margin + id % columns * pace.width(), m_set.margin + row * pace.height(),
                                  m_set.tileWidth, m_set.tileHeight);
        return cut.isEmpty() ? QImage() : m_sheet.copy(cut);
    }

private:
    QImage imageOf(const std::string &name) const
    {
        try {
            const QString path = m_folder.filePath(qs(name));
            return QFileInfo(path).isFile()
                       ? QImage::fromData(QByteArray::fromStdString(m_store.picture(path).file->bytes))
                       : QImage();
        } catch (const FileError &) {
            return {};
        }
    }

    const GameStore &m_store;
    QDir m_folder;
    TiledTileset m_set;
    QImage m_sheet;
};

QComboBox *addTileRow(QGridLayout &grid, const std::vector<TileBox> &boxes, int tile, int hexes)
{
    const auto box = std::ranges::find_if(boxes.rbegin(), boxes.rend(),
                                          [tile](const TileBox &each) { return each.firstTile() <= tile; });
    const QString name = box == boxes.rend() ? QString() : box->nameOf(tile);
    const QImage image = box == boxes.rend() ? QImage() : box->pictureOf(tile);
    auto *picture = new QLabel;
    if (!image.isNull())
        picture->setPixmap(QPixmap::fromImage(image.scaled(48, 48, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    auto *terrain = new QComboBox;
    terrain->setObjectName("tile-" + QString::number(tile));
    terrain->setAccessibleName(tile == 0 ? Text::tr("No tile") : name.isEmpty() ? Text::tr("Tile %1").arg(tile) : name);
    for (const Terrain each : allOf<Terrain>())
        terrain->addItem(terrainIcon(each), capitalised(term(each)));
    terrain->setCurrentIndex(static_cast<int>(named<Terrain>(keyword(name.toStdString())).value_or(Terrain::Open)));
    const int row = grid.rowCount();
    grid.addWidget(picture, row, 0);
    grid.addWidget(plainLabel(Text::tr("%1 (hexes: %2)").arg(terrain->accessibleName(), number(hexes))), row, 1);
    grid.addWidget(terrain, row, 2);
    return terrain;
}

} // namespace

void importTiledMap(const GameStore &store, const QString &path, QWidget *parent,
                    const std::function<void(const Map &)> &take)
{
    TiledMap tiled;
    std::vector<TileBox> boxes;
    try {
        tiled = readTiledMap(store.text(path));
        for (const TiledTileset &set : std::span(tiled.tilesets).first(std::min(countOf(tiled.tilesets), 20)))
            boxes.emplace_back(store, path, set);
    } catch (const InputError &error) {
        throw FileError(Text::tr("%1: %2").arg(path, errorText(error)));
    }
    std::map<int, int> counts;
    for (const int tile : tiled.tiles)
        ++counts[tile];
    if (countOf(counts) > mostTilesAsked)
        throw FileError(Text::tr("%1 has more than %2 different tiles.").arg(path, number(mostTilesAsked)));

    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("What terrain is each tile?"));
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(new QWidget);
    auto *rows = new QGridLayout(scroll->widget());
    std::map<int, QComboBox *> choices;
    for (const auto &[tile, hexes] : counts)
        choices[tile] = addTileRow(*rows, boxes, tile, hexes);
    rows->setColumnStretch(1, 1);
    rows->setRowStretch(rows->rowCount(), 1);

    auto *layout = new QGridLayout(dialog);
    layout->addWidget(headingLabel(dialog->windowTitle()), 0, 0, 1, 3);
    layout->addWidget(scroll, 1, 0, 1, 3);
    layout->addWidget(button("cancel", Text::tr("Cancel"), [dialog] { dialog->reject(); }), 2, 1);
    layout->addWidget(mainButton("main", Text::tr("Confirm"),
                                 [=] {
                                     Map map = Map::ofHexes(tiled.grid);
                                     for (std::size_t i = 0; i < tiled.tiles.size(); ++i)
                                         map.locations[i].terrain =
                                             static_cast<Terrain>(choices.at(tiled.tiles[i])->currentIndex());
                                     dialog->accept();
                                     take(map);
                                 }),
                      2, 2);
    layout->setColumnStretch(0, 1);
    dialog->resize(520, 560);
    dialog->open();
}

} // namespace scoutmaster
