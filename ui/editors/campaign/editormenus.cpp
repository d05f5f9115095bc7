// The editor's menus, and the opening, saving and leaving that they do.
#include "core/storage/scenariofile.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/editors/campaign/blankscenarios.h"

#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/campaign/mappage.h"
#include "ui/editors/campaign/ownscenarios.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/editors/campaign/tileddialog.h"
#include <QFileInfo>

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>

namespace scoutmaster {
namespace {

QAction *addEditorCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys,
                          const std::function<void()> &command)
{
    QAction *action = menu->addAction(text, keys, menu, command);
    action->setObjectName(name);
    return action;
}

} // namespace

void ScenarioEditor::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    addEditorCommand(menu, "new-hex-map", tr("New &Hex Map"), QKeySequence::New, [this] { newHexMap(); });
    addEditorCommand(menu, "new-box-map", tr("New &Box Map"), tr("Ctrl+Shift+N"), [this] { newBoxMap(); });
    QMenu *bundled = menu->addMenu(tr("Start &From"));
    for (const std::string_view name : bundledScenarioNames())
        if (const auto scenario = bundledScenario(name); scenario->isCampaign())
            addEditorCommand(bundled, "from-" + qs(name), literal(qs(scenario->name)), {},
                             [this, scenario] { startFrom(scenario); });
    addEditorCommand(menu, "open-scenario", tr("&Open…"), QKeySequence::Open, [this] {
        chooseFileToRead(this, tr("Open a scenario"), tr("Scenarios and Tiled maps (*.toml *.tmx)"),
                         [this](const QString &path) { openFile(path); });
    });
    menu->addSeparator();
    addEditorCommand(menu, "save-scenario", tr("&Save"), QKeySequence::Save, [this] { save(false); });
    addEditorCommand(menu, "save-scenario-as", tr("Save &As…"), tr("Ctrl+Shift+S"), [this] { save(true); });
    menu->addSeparator();
    addEditorCommand(menu, "close-editor", tr("&Close"), QKeySequence::Close, [this] { close(); });
}

void ScenarioEditor::addEditMenus()
{
    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = addEditorCommand(edit, "undo-edit", tr("&Undo"), QKeySequence::Undo, [this] {
        // So that it is the typing that is undone, and not the change before it as well.
        if (finishTyping(*this))
            m_document.undo();
    });
    QAction *redo = addEditorCommand(edit, "redo-edit", tr("&Redo"), {}, [this] { m_document.redo(); });
    redo->setShortcuts(QKeySequence::Redo);
    connect(&m_document, &ScenarioDocument::changed, this, [this, undo, redo] {
        undo->setEnabled(m_document.canUndo());
        redo->setEnabled(m_document.canRedo());
    });

    QMenu *view = menuBar()->addMenu(tr("&View"));
    EditorView *map = &m_map->view();
    addEditorCommand(view, "editor-zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn,
                     [map] { map->zoom(1.4, map->rect().center()); });
    addEditorCommand(view, "editor-zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut,
                     [map] { map->zoom(1 / 1.4, map->rect().center()); });
    addEditorCommand(view, "editor-whole-map", tr("&Whole Map"), tr("Ctrl+0"), [map] { map->showWhole(); });
}

void ScenarioEditor::newHexMap()
{
    leaveWork([this] { showDraft(blankHexScenario(), {}); });
}

void ScenarioEditor::newBoxMap()
{
    leaveWork([this] { showDraft(blankBoxScenario(), {}); });
}

void ScenarioEditor::startFrom(const std::shared_ptr<const Scenario> &scenario)
{
    leaveWork([this, scenario] { showDraft(*scenario, {}); });
}

void ScenarioEditor::openFile(const QString &path)
{
    leaveWork([this, path] {
        try {
            if (path.endsWith(".tmx", Qt::CaseInsensitive)) {
                importTiledMap(m_store, path, this, [this](const Map &map) {
                    showDraft(blankHexScenario(), {});
                    m_document.edit([&](Scenario &draft) { draft.map = map; });
                    m_map->view().showWhole();
                    takeTool("centre");
                });
                return;
            }
            const auto draft = m_store.draft(path);
            showDraft(*draft, path);
            m_commented = hasComments(*draft) ? path : QString();
        } catch (const FileError &error) {
            showMessage(this, tr("The scenario cannot be read"), error.what());
        }
    });
}

bool ScenarioEditor::saveAs(const QString &path)
{
    if (!finishTyping(*this))
        return false;
    try {
        m_store.saveDraft(path, m_document.scenario());
    } catch (const FileError &error) {
        showMessage(this, tr("Not saved"), error.what());
        return false;
    }
    if (QFileInfo(path) == QFileInfo(m_commented))
        m_commented.clear();
    rememberScenario(path, qs(m_document.scenario().name));
    m_path = path;
    m_document.markSaved();
    return true;
}

void ScenarioEditor::save(bool askWhere, const std::function<void()> &then)
{
    if (!finishTyping(*this))
        return;
    const auto write = [this, then](const QString &path) {
        const auto goOn = [this, then, path] {
            if (saveAs(path))
                then();
        };
        if (m_commented.isEmpty() || QFileInfo(path) != QFileInfo(m_commented))
            goOn();
        else
            confirm(
                this,
                tr("This file has comments, and the editor cannot keep them. To keep them, cancel and save under another "
                   "name."),
                tr("Save without them"), goOn);
    };
    if (!askWhere && !m_path.isEmpty()) {
        write(m_path);
        return;
    }
    chooseFileToWrite(this, tr("Save the scenario"), tr("Scenarios (*.toml)"),
                      m_path.isEmpty() ? fileNameFrom(qs(m_document.scenario().name), "toml") : m_path, write);
}

void ScenarioEditor::leaveWork(const std::function<void()> &then)
{
    if (finishTyping(*this) && !m_document.isModified()) {
        then();
        return;
    }
    auto *box = new QMessageBox(QMessageBox::Question, tr("Scenario editor"),
                                tr("%1 has changes that are not saved.").arg(qs(m_document.scenario().name)),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Save)->setObjectName("keep");
    box->button(QMessageBox::Discard)->setObjectName("discard");
    box->button(QMessageBox::Cancel)->setObjectName("cancel");
    connect(
        box, &QDialog::finished, this,
        [this, then](int answer) {
            if (answer == QMessageBox::Save)
                save(false, then);
            else if (answer == QMessageBox::Discard)
                then();
        },
        Qt::QueuedConnection);
    box->open();
}

void ScenarioEditor::closeEvent(QCloseEvent *event)
{
    if (std::exchange(m_closing, false) || (finishTyping(*this) && !m_document.isModified()))
        return;
    event->ignore();
    leaveWork([this] {
        m_closing = true;
        close();
    });
}

} // namespace scoutmaster
