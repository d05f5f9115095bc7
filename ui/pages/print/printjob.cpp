#include "ui/pages/print/printjob.h"

#include <QPrintEngine>
#include <QPrinter>

namespace scoutmaster {
namespace {

/// Qt's dialog hands a list of pages to CUPS, which would count them in what it is sent, even if that is reversed.
QPageRanges takeRanges(QPrinter &printer)
{
    // Names and values by turns. Qt has no public name for this key.
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype name = options.indexOf("page-ranges");
    if (name < 0)
        return printer.pageRanges();
    QPageRanges ranges = QPageRanges::fromString(options.takeAt(name + 1));
    options.removeAt(name);
    printer.printEngine()->setProperty(cupsOptions, options);
    return ranges;
}

} // namespace

QList<int> takePagesToPrint(QPrinter &printer, int pageCount)
{
    const QPageRanges ranges = takeRanges(printer);
    QList<int> chosen;
    for (int number = 0; number < pageCount; ++number)
        if (ranges.isEmpty() || ranges.contains(number + 1))
            chosen << number;
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(chosen);

    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    QList<int> numbers;
    for (qsizetype i = 0; i < copies * chosen.size(); ++i)
        numbers << chosen[printer.collateCopies() ? i % chosen.size() : i / copies];
    return numbers;
}

} // namespace scoutmaster
