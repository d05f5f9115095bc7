#include "app/files/cameradata.h"

#include <QList>
#include <QtEndian>

namespace scoutmaster {
namespace {

QByteArray barePng(const QByteArray &file)
{
    constexpr qsizetype signature = 8;
    constexpr qsizetype lengthTypeAndChecksum = 12;
    const QByteArrayList needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND", "gAMA", "cHRM", "sRGB", "pHYs"};
    QByteArray bare = file.left(signature);
    QByteArray type;
    for (qsizetype at = signature; at + lengthTypeAndChecksum <= file.size() && type != "IEND";) {
        const qsizetype size = lengthTypeAndChecksum + qFromBigEndian<quint32>(file.constData() + at);
        type = file.mid(at + 4, 4);
        if (needed.contains(type))
            bare += file.mid(at, size);
        at += size;
    }
    return bare;
}

/// The file's size if there is none. A stuffed byte, a restart and padding belong to the scan.
qsizetype nextJpegMarker(const QByteArray &file, qsizetype from)
{
    for (qsizetype at = file.indexOf('\xff', from); at >= 0 && at + 1 < file.size(); at = file.indexOf('\xff', at + 1))
        if (const auto code = static_cast<uchar>(file[at + 1]); code >= 0xc0 && code != 0xff && code / 8 != 0xd0 / 8)
            return at;
    return file.size();
}

QByteArray bareJpeg(const QByteArray &file)
{
    constexpr uchar endOfImage = 0xd9;
    constexpr uchar startOfScan = 0xda;
    constexpr uchar firstApplication = 0xe0;
    QByteArray bare = file.left(2);
    for (qsizetype at = nextJpegMarker(file, 2); at < file.size();) {
        const auto code = static_cast<uchar>(file[at + 1]);
        if (code == endOfImage || at + 4 > file.size())
            return bare + "\xff\xd9";
        const qsizetype end = at + 2 + qFromBigEndian<quint16>(file.constData() + at + 2);
        const qsizetype next = nextJpegMarker(file, end);
        const QByteArray segment = file.mid(at, (code == startOfScan ? next : end) - at);
        // These two say how the colours are coded, and at this length hold nothing else.
        if (code < firstApplication || segment.startsWith(QByteArrayView("\xff\xe0\0\x10JFIF", 8))
            || segment.startsWith(QByteArrayView("\xff\xee\0\016Adobe", 9)))
            bare += segment;
        at = next;
    }
    return bare;
}

} // namespace

QByteArray withoutCameraData(const QByteArray &file)
{
    return file.startsWith("\x89PNG") ? barePng(file) : file.startsWith("\xff\xd8") ? bareJpeg(file) : QByteArray();
}

} // namespace scoutmaster
