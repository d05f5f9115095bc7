#pragma once

#include <QList>

class QPrinter;

namespace scoutmaster {

/// The pages to send, numbered from 0, for the range, order and copies that the printer has been set to.
/// The range is then no longer the print server's to apply.
QList<int> takePagesToPrint(QPrinter &printer, int pageCount);

} // namespace scoutmaster
