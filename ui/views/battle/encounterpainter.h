// What an encounter adds to the battle view.
#pragma once

#include "core/view/view.h"
#include "ui/views/field/engraving.h"

class QPainter;

namespace scoutmaster {

/// Over these areas.
Engraving mistOver(const Battle &battle, const std::vector<int> &unexplored);
/// Where the fight is for the road. Returns the box of its lettering.
QRectF paintObjectiveStrip(QPainter &painter, const Battle &battle, const Encounter &encounter, const Camera &camera);
/// The generals, and rings on the front of each regiment that is unloaded.
void paintEncounterMarks(QPainter &painter, const Battle &battle, const Encounter &encounter, const Camera &camera);

/// In a margin whose lines are `unit` pixels high.
void paintTemper(QPainter &painter, const Character &character, const QRectF &box, double unit);
void paintCard(QPainter &painter, const Encounter &encounter, const QRectF &box, double unit);
void paintTub(QPainter &painter, const Battle &battle, const Encounter &encounter, const QRectF &box, double unit);

void paintObjective(QPainter &painter, const Battle &battle, const Encounter &encounter, const QRectF &box,
                    double unit);

QString tokenText(const Battle &battle, const Token &token);

} // namespace scoutmaster
