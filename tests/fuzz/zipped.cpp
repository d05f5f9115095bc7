#include "tests/fuzz/zipped.h"

#include <zip.h>

namespace scoutmaster {

std::string zipped(const std::map<std::string, std::string> &files)
{
    zip_source_t *buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t *archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto &[name, bytes] : files) {
        zip_source_t *file = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
        if (const zip_int64_t index = zip_file_add(archive, name.c_str(), file, 0); index >= 0)
            zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
        else
            zip_source_free(file);
    }
    zip_close(archive);
    std::string bytes;
    if (zip_stat_t whole; zip_source_stat(buffer, &whole) == 0 && zip_source_open(buffer) == 0) {
        bytes.resize(whole.size);
        zip_source_read(buffer, bytes.data(), bytes.size());
        zip_source_close(buffer);
    }
    zip_source_free(buffer);
    return bytes;
}

std::string zippedParts(std::string_view text)
{
    std::map<std::string, std::string> files;
    while (text.starts_with("@ ")) {
        const std::string_view part = text.substr(0, text.find("\n@ "));
        const std::string_view name = part.substr(2, part.find('\n') - 2);
        files.emplace(name, part.substr(std::min(part.size(), name.size() + 3)));
        text.remove_prefix(std::min(text.size(), part.size() + 1));
    }
    return zipped(files);
}

} // namespace scoutmaster
