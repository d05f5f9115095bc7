#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/editors/campaign/form.h"
#include "ui/editors/campaign/lineuptool.h"

class QPushButton;

namespace scoutmaster {

/// The picture under the map, and the size and layout of the grid.
class PicturePanel : public QWidget
{
    Q_OBJECT
public:
    PicturePanel(ScenarioDocument &document, const GameStore &store, LineUpTool &tool);

    void importPicture(const QString &path);
    void refresh();

private:
    Form *pictureForm();
    Form *gridForm();
    Form *lineUpForm();
    Form *boxSizeForm();
    QString pictureState() const;

    ScenarioDocument &m_document;
    const GameStore &m_store;
    LineUpTool &m_tool;
    ImportedPicture m_imported;
    QPushButton *m_choose = nullptr;
    QPushButton *m_remove = nullptr;
    std::array<std::pair<NumberField *, NumberField *>, 3> m_targets{};
};

} // namespace scoutmaster
