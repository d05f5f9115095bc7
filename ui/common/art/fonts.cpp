#include "ui/common/art/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QResource>

/// Nothing else names the object that holds the typefaces and the manual, so the linker would leave it out.
static void linkBulk()
{
    Q_INIT_RESOURCE(bulk);
}

namespace scoutmaster {

void installFonts()
{
    linkBulk();
    for (const QFileInfo &file : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFontFromData(QResource(file.filePath()).uncompressedData());
    // For the letters that they lack, ahead of whatever the computer has.
    QFont::insertSubstitutions(periodFamily, {"DejaVu Serif", plainFamily, "Droid Sans Fallback"});
    QFont::insertSubstitution(plainFamily, "Droid Sans Fallback");
}

} // namespace scoutmaster
