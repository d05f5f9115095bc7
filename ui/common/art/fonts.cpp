#include "ui/common/art/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QResource>

namespace scoutmaster {

void installFonts()
{
    for (const QFileInfo &file : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFontFromData(QResource(file.filePath()).uncompressedData());
    // For the letters that they lack, ahead of whatever the computer has.
    QFont::insertSubstitutions(periodFamily, {"DejaVu Serif", plainFamily, "Droid Sans Fallback"});
    QFont::insertSubstitution(plainFamily, "Droid Sans Fallback");
}

} // namespace scoutmaster
