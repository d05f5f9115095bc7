#include "ui/window/about.h"

#include "ui/common/art/art.h"
#include "ui/common/text/wording.h"

#include <QMessageBox>

namespace scoutmaster {

void showAbout(QWidget *parent)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Text::tr("About Scoutmaster"));
    box->setIconPixmap(artPixmap("icon", {72, 72}));
    box->setText(
        "<h3>Scoutmaster " SCOUTMASTER_VERSION "</h3>"
        + Text::tr(
            "<p>It joins four published sets of rules, and fills their gaps with house rules of its own.</p><ul>"
            "<li>Contact: Dave Woollcombe-Gosson, “First Find Your Enemy” (additional rules), <i>Lone Warrior</i> 140, 2002.</li>"
            "<li>Markers and scouting: the campaign bot posts of the Royalist Roundhead blog, February 2021.</li>"
            "<li>Encounters: the blog post “The Battle of Kerriman's Valley”.</li>"
            "<li>Troops and combat factors: the Despertaferres blog's seventeenth-century variant (1.1) for <i>L'Art de la Guerre</i>.</li></ul>"
            "<p>The project is not affiliated with any of them. It is built with Qt and QCustomPlot, "
            "whose licence, the GNU GPL version 3, binds any build that is passed on.</p>"));
    box->open();
}

} // namespace scoutmaster
