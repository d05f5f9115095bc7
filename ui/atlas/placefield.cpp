#include "ui/atlas/placefield.h"

#include "ui/atlas/bundledatlas.h"
#include "ui/common/text/wording.h"

#include <QAbstractItemView>
#include <QCompleter>

namespace scoutmaster {
namespace {

/// Regions first.
QStringList namesToOffer()
{
    QStringList names;
    for (const PlaceKind kind : {PlaceKind::Region, PlaceKind::Town}) {
        for (const AtlasPlace &place : bundledAtlas().places) {
            if (place.kind != kind)
                continue;
            names << qs(place.name);
            for (const std::string &other : place.also)
                names << qs(other);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QLineEdit *placeField()
{
    auto *field = new QLineEdit;
    field->setObjectName("place");
    field->setAccessibleName(Text::tr("A region or a town"));
    field->setPlaceholderText(Text::tr("Name a place: Yorkshire, Saxony…"));
    QObject::connect(
        field, &QLineEdit::textEdited, field,
        [field] {
            auto *completer = new QCompleter(namesToOffer(), field);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            field->setCompleter(completer);
            QObject::connect(completer->popup(), &QAbstractItemView::clicked, field, &QLineEdit::returnPressed,
                             Qt::QueuedConnection);
        },
        Qt::SingleShotConnection);
    return field;
}

} // namespace scoutmaster
