#pragma once

#include <QPushButton>

namespace scoutmaster {

/// A button whose text takes more lines sooner than be cut. With figures, it is a row of a table.
class WrappingButton : public QPushButton
{
    Q_OBJECT

public:
    using QPushButton::QPushButton;

    static int figureWidth();
    /// Between the last figure and the edge.
    static constexpr int margin = 7;

    /// Lets it be narrower than its text.
    void setWrapping();
    /// In columns at the right. The text then stands at the left.
    void setFigures(const QStringList &figures);
    const QStringList &figures() const { return m_figures; }
    /// Whether all of its text shows, at the size that it has.
    bool fits() const;

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int roomIn(int width) const;
    QRect textBounds(int width) const;

    QStringList m_figures;
};

} // namespace scoutmaster
