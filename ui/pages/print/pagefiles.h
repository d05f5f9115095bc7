// A page as files: PDF, one HTML file with its pictures inside, or Markdown with a folder of pictures.
#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/pages/print/pagination.h"

namespace scoutmaster {

using FileWriter = std::function<void(const QString &path, const FileFiller &fill)>;

/// Gives the address under which a picture's file will be found.
using PictureSource = std::function<QString(const char *format, const QByteArray &bytes)>;
/// The body of a web page.
QString webHtml(const Page &chapter, const PictureSource &sourceFor);

bool isPageFormat(const QString &path);
/// In the format of the path's ending, a chapter at a time.
void writePage(Pagination &pages, const QString &path, const FileWriter &write, const Progress &progress);
void writePage(const Page &page, const QString &path, const FileWriter &write);

} // namespace scoutmaster
