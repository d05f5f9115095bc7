#pragma once

#include "ui/editors/campaign/tool.h"

namespace scoutmaster {

/// Puts the player's picture under the map, and lines a grid up with it from clicks on two or three of its hexes.
class LineUpTool : public Tool
{
public:
    /// `progressed` hears whenever the hint or the hexes may have changed.
    LineUpTool(ScenarioDocument &document, std::function<void()> progressed)
        : Tool(document, {}),
          m_progressed(std::move(progressed))
    {
    }

    /// Where the last one lay if that is missing, or else over the whole map. False if it cannot be drawn.
    bool layPicture(const QString &name, const std::shared_ptr<const PictureFile> &file);
    void begin();

    /// The hexes to click: three corners of the grid, unless he names others.
    Hex target(int index) const { return targetOn(*map().grid, index); }
    void setTarget(int index, Hex hex);
    /// Changes the grid. Clicks just made still hold, so that a miscount is quickly mended.
    void changeGrid(Scenario &draft, const HexGrid &grid) const;

    QString hint() const override;
    void click(QPointF point) override;
    void cancel() override;
    void paint(QPainter &painter, const Camera &camera, std::optional<QPointF> pointer) const override;
    bool showsPictureAlone() const override { return m_underWay && m_clicks.size() < 2 && backdrop(); }
    std::optional<QTransform> pictureHeld() const override { return backdrop() && map().grid ? m_held : std::nullopt; }

private:
    const Backdrop *backdrop() const { return document().sheet().backdrop.get(); }
    Hex targetOn(const HexGrid &grid, int index) const;
    std::optional<MapPicture> fitted(const Map &onto) const;

    std::function<void()> m_progressed;
    std::array<std::optional<Hex>, 3> m_named;
    std::vector<QPointF> m_clicks; ///< In pixels of the picture.
    std::optional<QTransform> m_held;
    bool m_underWay = false;
    bool m_refused = false;
};

} // namespace scoutmaster
