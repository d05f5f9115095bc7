#include "ui/pages/diary/sitefolder.h"

#include "ui/common/text/wording.h"

#include <QRegularExpression>

namespace scoutmaster {

namespace {

constexpr auto siteList = ".scoutmaster-site";

QByteArray beginningOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
}

QSet<QString> filesOfSite(const QDir &folder)
{
    static const QRegularExpression ours(
        R"(^((month-\d+|people)\.html|pictures/(\d{1,3}|arms|review|opening)-\d+\.(png|jpeg))$)");
    QStringList files = QString::fromUtf8(beginningOf(folder.filePath(siteList))).split('\n');
    // The sites of earlier releases have no list.
    if (!folder.exists(siteList) && holdsSite(folder.path())) {
        files = folder.entryList(QDir::Files);
        for (const QString &picture : QDir(folder.filePath("pictures")).entryList(QDir::Files))
            files << "pictures/" + picture;
    }
    files = files.filter(ours);
    return {files.begin(), files.end()};
}

} // namespace

bool holdsSite(const QString &folder)
{
    const QDir place(folder);
    // The index is written last, so a site that was cut short has only its list.
    return place.exists("index.html") ? beginningOf(place.filePath("index.html")).contains(siteHallmark)
                                      : place.exists(siteList);
}

bool holdsOtherFiles(const QString &folder)
{
    return QFileInfo(folder).isDir() && !QDir(folder).isEmpty() && !holdsSite(folder);
}

SiteFolder::SiteFolder(const QString &path, const FileWriter &write)
    : m_folder(path),
      m_write(write),
      m_former(filesOfSite(m_folder))
{
    m_folder.mkpath("pictures");
    saveList(m_former);
}

void SiteFolder::save(const QString &file, const QByteArray &bytes)
{
    m_write(m_folder.filePath(file), [&](QIODevice &device) { device.write(bytes); });
    m_saved << file;
}

void SiteFolder::finish()
{
    saveList(m_former + m_saved);
    for (const QString &name : m_former - m_saved)
        if (QFile stale(m_folder.filePath(name)); stale.exists() && !stale.remove())
            throw FileError(Text::tr("%1 is no longer part of the site, but cannot be removed: %2.")
                                .arg(stale.fileName(), stale.errorString()));
    saveList(m_saved);
}

void SiteFolder::saveList(const QSet<QString> &files) const
{
    QStringList names = files.values();
    names.sort();
    m_write(m_folder.filePath(siteList), [&](QIODevice &device) { device.write(names.join('\n').toUtf8()); });
}

} // namespace scoutmaster
