#pragma once

#include "ui/pages/print/pagefiles.h"

#include <QDir>
#include <QSet>

namespace scoutmaster {

/// How every page of a site goes on after its title, by which it is known again.
constexpr auto siteHallmark =
    "</title>\n<link rel='stylesheet' href='style.css'>\n</head>\n<body>\n<nav><a href='index.html'>";

bool holdsSite(const QString &folder);
/// Whether a site would be written among somebody else's files.
bool holdsOtherFiles(const QString &folder);

/// The files of a site. It lists them in the folder, so that a later site removes those, and no others, that it lacks.
class SiteFolder
{
public:
    SiteFolder(const QString &path, const FileWriter &write);

    void save(const QString &file, const QByteArray &bytes);
    /// Removes what is left of the site that was there before. Throws FileError.
    void finish();

private:
    void saveList(const QSet<QString> &files) const;

    QDir m_folder;
    const FileWriter &m_write;
    QSet<QString> m_former;
    QSet<QString> m_saved;
};

} // namespace scoutmaster
