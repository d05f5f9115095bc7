#pragma once

#include <QString>
#include <functional>

class QTextDocument;

namespace scoutmaster {

struct LinkedPicture {
    QString caption;
    QString path;
};

/// Qt 6.4's own writer leaves markup in players' text alive, and cannot unpick tables that are only there for layout.
QString markdownOf(const QTextDocument &document, const std::function<LinkedPicture(const QString &source)> &link);

} // namespace scoutmaster
