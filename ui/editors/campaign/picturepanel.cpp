#include "ui/editors/campaign/picturepanel.h"

#include "core/campaign/drafting/drafting.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/editors/campaign/toolicons.h"

#include <QApplication>
#include <QScopeGuard>

namespace scoutmaster {
namespace {

QWidget *sideBySide(std::initializer_list<QWidget *> widgets)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
    return row;
}

} // namespace

PicturePanel::PicturePanel(ScenarioDocument &document, const GameStore &store, LineUpTool &tool)
    : m_document(document),
      m_store(store),
      m_tool(tool)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    for (Form *form : {pictureForm(), gridForm(), lineUpForm(), boxSizeForm()})
        column->addWidget(form);
    column->addStretch();
    connect(&document, &ScenarioDocument::changed, this, &PicturePanel::refresh);
}

void PicturePanel::importPicture(const QString &path)
{
    try {
        QApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(&QApplication::restoreOverrideCursor);
        m_imported = m_store.picture(path);
        if (!m_tool.layPicture(QFileInfo(path).fileName(), m_imported.file))
            throw FileError(tr("%1 cannot be laid under this map.").arg(path));
    } catch (const FileError &error) {
        showMessage(this, tr("The picture cannot be used"), error.what());
    }
}

void PicturePanel::refresh()
{
    const Map &map = m_document.map();
    m_choose->setText(map.picture ? tr("Another…") : tr("Choose a picture…"));
    m_remove->setVisible(map.picture.has_value());
    for (int i = 0; map.grid && i < countOf(m_targets); ++i) {
        const auto show = [](NumberField *field, int index, int count) {
            const QSignalBlocker quiet(field);
            field->setBounds({1, count});
            field->setValue(index + 1);
        };
        show(m_targets[i].first, m_tool.target(i).column, map.grid->columns);
        show(m_targets[i].second, m_tool.target(i).row, map.grid->rows);
    }
}

QString PicturePanel::pictureState() const
{
    const std::optional<MapPicture> &picture = m_document.map().picture;
    if (!picture)
        return tr("A scan or a photograph, as PNG, JPEG, TIFF or WebP. Without one, Scoutmaster draws the map.") + ' '
               + tr("File, Open takes a Tiled map.");
    if (!m_document.sheet().backdrop)
        return tr("%1 is missing or damaged. Choose it again, and it will lie where it did.").arg(qs(picture->name));
    const QSize size = m_document.sheet().backdrop->size();
    return picture->file == m_imported.file && !m_imported.notice.isEmpty()
               ? m_imported.notice
               : tr("%1 × %2 pixels.").arg(number(size.width()), number(size.height()));
}

Form *PicturePanel::pictureForm()
{
    auto *form = new Form(m_document);
    form->addHeading([] { return tr("Your own map"); });
    form->addNote([this] { return pictureState(); });
    m_choose = button("choose-picture", {}, [this] {
        chooseFileToRead(this, tr("A picture of your map"), tr("Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.webp)"),
                         [this](const QString &path) { importPicture(path); });
    });
    m_remove = button("remove-picture", tr("Remove"), [this] {
        m_tool.cancel();
        m_document.edit([](Scenario &draft) { draft.map.picture.reset(); });
    });
    form->addRow(sideBySide({m_choose, m_remove}));
    return form;
}

Form *PicturePanel::gridForm()
{
    const auto part = [this]<class Value>(Value HexGrid::*member) {
        return Field<int>([member](const Scenario &s) { return static_cast<int>(*s.map.grid.*member); },
                          [this, member](Scenario &s, int value) {
                              HexGrid grid = *s.map.grid;
                              grid.*member = static_cast<Value>(value);
                              m_tool.changeGrid(s, grid);
                          });
    };
    auto *form = new Form(m_document, [this] { return m_document.map().grid.has_value(); });
    form->addHeading([] { return tr("The grid"); });
    form->addNumber("grid-columns", tr("Columns"), {1, limits::mapSide}, part(&HexGrid::columns));
    form->addNumber("grid-rows", tr("Rows"), {1, limits::mapSide}, part(&HexGrid::rows));
    form->addChoice("grid-numbering", tr("Numbers"), {tr("From 0000"), tr("From 0101"), tr("From A1")},
                    part(&HexGrid::numbering));
    QComboBox *layouts = form->addChoice(
        "grid-layout", {},
        {tr("Second row set in"), tr("First row set in"), tr("Second column set down"), tr("First column set down")},
        part(&HexGrid::layout));
    layouts->setAccessibleName(tr("Layout"));
    layouts->setIconSize({32, 32});
    for (const HexLayout layout : allOf<HexLayout>())
        layouts->setItemIcon(static_cast<int>(layout), layoutIcon(layout));
    return form;
}

Form *PicturePanel::lineUpForm()
{
    auto *form = new Form(m_document, [this] { return m_document.map().grid && m_document.sheet().backdrop; });
    form->addHeading([] { return tr("Hexes to click"); });
    for (int i = 0; i < countOf(m_targets); ++i) {
        const auto fieldFor = [&](const QString &name, const QString &prefix) {
            auto *field = new NumberField({1, limits::mapSide});
            field->setObjectName(name + QString::number(i + 1));
            field->setAccessibleName(tr("Hex %1: %2").arg(i + 1).arg(prefix));
            field->setCaptions(prefix + ' ');
            connect(field, &NumberField::valueChanged, this, [this, i] {
                m_tool.setTarget(i, {m_targets[i].first->value() - 1, m_targets[i].second->value() - 1});
            });
            return field;
        };
        m_targets[i] = {fieldFor("pin-column-", tr("column")), fieldFor("pin-row-", tr("row"))};
        QLabel *rank = plainLabel(number(i + 1));
        rank->setFixedWidth(14);
        form->addRow(sideBySide({rank, m_targets[i].first, m_targets[i].second}));
    }
    form->addRow(button("line-up", tr("Line up afresh"), [this] { m_tool.begin(); }));
    return form;
}

Form *PicturePanel::boxSizeForm()
{
    const auto spread = [this](double factor) {
        return [this, factor] { m_document.edit([factor](Scenario &draft) { spreadBoxes(draft.map, factor); }); };
    };
    auto *form = new Form(m_document, [this] { return !m_document.map().grid && m_document.sheet().backdrop; });
    form->addHeading([] { return tr("The size of boxes"); });
    form->addNote([] { return tr("Make them smaller if your towns are close together."); });
    form->addRow(sideBySide(
        {button("smaller-boxes", tr("Smaller"), spread(1.25)), button("larger-boxes", tr("Larger"), spread(0.8))}));
    return form;
}

} // namespace scoutmaster
