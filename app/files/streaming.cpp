#include "app/files/streaming.h"

#include "app/platform/platform.h"
#include "ui/common/text/wording.h"

#include <QSaveFile>

namespace scoutmaster {
namespace {

/// A disk that fills up takes part of a write and gives no error. Only the write of the rest names the cause.
class PersistentSaveFile : public QSaveFile
{
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

/// Empty if it reached the disk, or else the cause.
QString fillWhole(const QString &path, const FileFiller &fill)
{
    PersistentSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fill(file);
    return file.error() == QFileDevice::NoError && file.commit() ? QString() : file.errorString();
}

QString worded(const QString &path, const QString &cause)
{
    // Windows says only that access is denied.
    if (isHeld(path))
        return Text::tr("another program has it open");
    const QString sentence = cause.trimmed();
    return sentence.endsWith('.') ? sentence.chopped(1) : sentence;
}

} // namespace

QString writeWhole(const QString &path, QByteArrayView bytes)
{
    return fillWhole(path, [bytes](QIODevice &file) { file.write(bytes.data(), bytes.size()); });
}

void streamFile(const QString &path, const FileFiller &fill)
{
    if (const QString cause = fillWhole(path, fill); !cause.isEmpty())
        throw cannotWrite(path, cause);
}

FileError cannotRead(const QString &path, const QString &cause)
{
    return FileError(Text::tr("%1 cannot be read: %2.").arg(path, worded(path, cause)));
}

FileError cannotWrite(const QString &path, const QString &cause)
{
    return FileError(Text::tr("%1 cannot be written: %2.").arg(path, worded(path, cause)));
}

} // namespace scoutmaster
