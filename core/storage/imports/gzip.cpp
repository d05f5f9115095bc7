#include "core/storage/imports/gzip.h"

#include "core/base/inputerror.h"

#include <zlib.h>

namespace scoutmaster {
namespace {

constexpr int gzipWindow = 16 + MAX_WBITS;

z_stream streamFrom(std::string_view bytes)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef *>(const_cast<char *>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// Lengthens the text by so much, for the stream to fill.
void makeRoom(z_stream &stream, std::string &text, std::size_t room)
{
    text.resize(stream.total_out + room);
    stream.next_out = reinterpret_cast<Bytef *>(text.data() + stream.total_out);
    stream.avail_out = static_cast<uInt>(room);
}

} // namespace

bool isGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b");
}

std::string gzipped(std::string_view text)
{
    z_stream stream = streamFrom(text);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string bytes;
    makeRoom(stream, bytes, deflateBound(&stream, stream.avail_in));
    deflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    deflateEnd(&stream);
    return bytes;
}

std::string unpackedDispatch(std::string_view bytes)
{
    z_stream stream = streamFrom(bytes);
    std::string text;
    int result = inflateInit2(&stream, gzipWindow);
    while (result == Z_OK && stream.total_out <= mostDispatchBytes) {
        makeRoom(stream, text, 1UL << 20);
        result = inflate(&stream, Z_NO_FLUSH);
    }
    text.resize(stream.total_out);
    inflateEnd(&stream);
    if (text.size() > mostDispatchBytes)
        throw InputError(Phrase("Unpacked, the dispatch is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(mostDispatchBytes >> 20)}});
    if (result != Z_STREAM_END)
        throw InputError(Phrase("The dispatch is cut short or damaged. Ask its sender for it again."));
    return text;
}

} // namespace scoutmaster
