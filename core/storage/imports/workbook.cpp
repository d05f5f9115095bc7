#include "core/storage/imports/workbook.h"

#include "core/storage/imports/ods.h"
#include "core/storage/imports/xlsx.h"

namespace scoutmaster {

namespace {

constexpr std::string_view zipMark = "PK\3\4";
/// Of the container in which Office keeps both its old formats and whatever it has encrypted.
constexpr std::string_view compoundMark = "\xd0\xcf\x11\xe0";

/// Such a container lists its streams by their names in UTF-16.
bool hasStream(std::string_view bytes, std::string_view name)
{
    std::string wide;
    for (const char letter : name)
        wide.append({letter, '\0'});
    return bytes.find(wide) != std::string_view::npos;
}

} // namespace

bool isWorkbook(std::string_view bytes)
{
    return bytes.starts_with(zipMark) || bytes.starts_with(compoundMark);
}

std::vector<Worksheet> readWorkbook(std::string_view bytes)
{
    if (!isWorkbook(bytes))
        throw noWorkbook();
    if (bytes.starts_with(compoundMark)) {
        if (hasStream(bytes, "EncryptedPackage"))
            throw lockedWorkbook();
        throw hasStream(bytes, "Workbook") || hasStream(bytes, "Book")
            ? InputError(Phrase("This is in Excel's old format. Save it as .xlsx, or copy and paste its cells."))
            : noWorkbook();
    }
    Package package(bytes);
    WorkbookBuilder book;
    if (package.has("_rels/.rels"))
        readXlsx(package, book);
    else
        readOds(package, book);
    return book.finish();
}

} // namespace scoutmaster
