#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/play/guide/lessons.h"

namespace scoutmaster {

/// Leads a document that holds exampleGame() through the lessons, and then sets it free.
class GuidedExample : public QObject, public Guide
{
    Q_OBJECT
public:
    GuidedExample(GameDocument &document, Example example);

    const Lesson &lesson() const { return m_lessons[position()]; }
    int position() const { return countOf(m_games) - 1; }
    int length() const { return countOf(m_lessons); }
    bool atEnd() const { return position() + 1 == length(); }

    /// Makes this lesson's move, if it has one, and goes to the next.
    void next();
    void back();
    /// Hands the game over to the player, with dice that nobody has seen.
    void setFree();

    QString task() const override;
    bool wantsAMove() const override { return lesson().move.has_value(); }
    QString objectionTo(const Answer &answer) const override;
    void take(const Answer &answer) override;

signals:
    void lessonChanged();
    void refused(const QString &objection);
    void ended();

private:
    void showLatest();

    GameDocument &m_document;
    QList<Lesson> m_lessons;
    std::vector<Game> m_games; ///< As each lesson so far found it.
};

} // namespace scoutmaster
