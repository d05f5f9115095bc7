#pragma once

#include <QWidget>
#include <functional>

namespace scoutmaster {

using PathUse = std::function<void(const QString &path)>;

/// A name that every system allows, whatever is in the title.
QString fileNameFrom(const QString &title, const QString &ending);

// Each opens in the folder that was last used. A FileError from `use` is told to the player.
void chooseFileToRead(QWidget *parent, const QString &title, const QString &filter, const PathUse &use,
                      const QString &folder = {});
/// The path always ends as one of the filters does: the chosen filter's ending is added unless the name has one.
void chooseFileToWrite(QWidget *parent, const QString &title, const QString &filter, const QString &suggested,
                       const PathUse &use);
void chooseFolder(QWidget *parent, const QString &title, const PathUse &use);
/// Asks the question, and uses the path if the player presses the button.
void confirmPath(QWidget *parent, const QString &question, const QString &button, const QString &path,
                 const PathUse &use);

} // namespace scoutmaster
