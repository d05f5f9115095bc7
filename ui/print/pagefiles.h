// A page as files: PDF, one HTML file with its pictures inside, or Markdown with a folder of pictures.
#pragma once

#include "ui/print/page.h"

namespace scoutmaster {

using FileWriter = std::function<void(const QString &path, const QByteArray &bytes)>;

bool isPageFormat(const QString &path);
/// In the format of the path's ending.
void writePage(const Page &page, const QString &path, const FileWriter &write);

} // namespace scoutmaster
