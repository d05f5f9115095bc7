#pragma once

#include "ui/common/text/wording.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/editors/campaign/scenariodocument.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace scoutmaster {

/// How a control reads and writes its part of the scenario.
template <class Value>
struct Field {
    Field(std::function<Value(const Scenario &)> reader, std::function<void(Scenario &, const Value &)> writer)
        : read(std::move(reader)),
          write(std::move(writer))
    {
    }
    /// From a function that gives a reference to the part.
    template <std::invocable<Scenario &> Part>
    Field(Part part)
        : read([part](const Scenario &scenario) { return static_cast<Value>(part(scenario)); }),
          write([part](Scenario &scenario, const Value &value) {
              part(scenario) = static_cast<std::remove_reference_t<decltype(part(scenario))>>(value);
          })
    {
    }

    std::function<Value(const Scenario &)> read;
    std::function<void(Scenario &, const Value &)> write;
};

/// Labelled controls that follow the document and edit it. The form hides itself unless it `applies`, and its fields
/// are not read meanwhile.
class Form : public QWidget
{
    Q_OBJECT
public:
    explicit Form(ScenarioDocument &document, std::function<bool()> applies = [] { return true; });

    /// It is never left empty.
    QLineEdit *addName(const QString &name, const QString &label, const Field<std::string> &field);
    void addParagraphs(const QString &name, const QString &label, const Field<std::string> &field, int height = 96);
    NumberField *addNumber(const QString &name, const QString &label, Bounds bounds, const Field<int> &field);
    QComboBox *addChoice(const QString &name, const QString &label, const QStringList &choices,
                         const Field<int> &field);
    /// Likewise, for choices that change with the scenario.
    QComboBox *addChoice(const QString &name, const QString &label, const std::function<QStringList()> &choices,
                         const Field<int> &field);
    /// Any number of the choices, by their positions. With none, it shows `none`.
    void addTicks(const QString &name, const QString &label, const QStringList &choices, const QString &none,
                  const Field<std::vector<int>> &field);
    /// Those that the column of their table gives to such a post.
    void addTraits(const QString &name, const char *post, const Field<OfficerTraits> &field);
    /// His name, ability and traits.
    void addGeneral(const QString &name, const Field<General> &field);
    void addFlag(const QString &name, const QString &label, const Field<bool> &field);
    void addHeading(const std::function<QString()> &text);
    void addNote(const std::function<QString()> &text);
    void addRow(QWidget *widget);
    void refresh();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void add(const QString &name, const QString &label, QWidget *control, std::function<void()> show);
    template <class Value>
    void write(const QWidget *control, const Field<Value> &field, const Value &value, bool inRun);

    ScenarioDocument &m_document;
    std::function<bool()> m_applies;
    QVBoxLayout *m_column;
    QFormLayout *m_rows = nullptr; ///< Those since the last addRow().
    std::vector<std::pair<QWidget *, std::function<void()>>> m_controls;
    const QWidget *m_typing = nullptr;
};

} // namespace scoutmaster
