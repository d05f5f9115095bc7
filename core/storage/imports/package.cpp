#include "core/storage/imports/package.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <zip.h>

namespace scoutmaster {

namespace {

void checkUnpacked(zip_uint64_t size)
{
    if (size > limits::unpackedBytes)
        throw InputError(Phrase("Unpacked, the file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(limits::unpackedBytes >> 20)}});
}

std::string partKey(std::string_view name)
{
    std::string key = keyword(name);
    std::ranges::replace(key, '\\', '/');
    return key;
}

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

} // namespace

InputError damagedWorkbook()
{
    return InputError(Phrase("The workbook is damaged, or was cut short. Save it again from your spreadsheet."));
}

InputError lockedWorkbook()
{
    return InputError(
        Phrase("The workbook is locked with a password. Save a copy without one, or copy and paste its cells."));
}

InputError noWorkbook()
{
    return InputError(
        Phrase("This is not a workbook in the format .xlsx or .ods. Save it as one, or copy and paste its cells."));
}

Package::Package(std::string_view bytes) : m_archive(nullptr, zip_discard)
{
    zip_source_t *source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source);
        throw damagedWorkbook();
    }
    zip_uint64_t stated = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(m_archive.get(), 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(m_archive.get(), i, 0, &entry) != 0)
            throw damagedWorkbook();
        if (entry.encryption_method != ZIP_EM_NONE)
            throw lockedWorkbook();
        checkUnpacked(entry.size);
        checkUnpacked(stated += entry.size);
        m_parts.emplace(partKey(entry.name), i);
    }
}

bool Package::has(std::string_view part) const
{
    return m_parts.contains(partKey(part));
}

pugi::xml_document Package::read(std::string_view part)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        has(part) ? zip_fopen_index(m_archive.get(), m_parts.at(partKey(part)), 0) : nullptr, zip_fclose);
    if (!file)
        throw damagedWorkbook();
    // Counted as it comes, since a stated size may be false and one part may be asked for many times.
    std::string xml;
    std::string piece(std::size_t{1} << 14U, ' ');
    while (const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size())) {
        if (size < 0)
            throw damagedWorkbook();
        checkUnpacked(m_unpacked += size);
        xml.append(piece, 0, size);
    }
    pugi::xml_document document;
    if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata))
        throw damagedWorkbook();
    return document;
}

std::string_view localName(const pugi::xml_node &node)
{
    return withoutPrefix(node.name());
}

pugi::xml_node childNamed(const pugi::xml_node &node, std::string_view name)
{
    return node.find_child([name](const pugi::xml_node &child) { return localName(child) == name; });
}

std::vector<pugi::xml_node> childrenNamed(const pugi::xml_node &node, std::string_view name)
{
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node &child : node.children())
        if (localName(child) == name)
            found.push_back(child);
    return found;
}

std::string_view valueOf(const pugi::xml_node &node, std::string_view attribute)
{
    for (const pugi::xml_attribute &each : node.attributes())
        if (const std::string_view name = each.name(); withoutPrefix(name) == attribute && !name.starts_with("xmlns:"))
            return each.value();
    return {};
}

int countIn(const pugi::xml_node &node, std::string_view attribute, int otherwise)
{
    const std::string_view text = valueOf(node, attribute);
    const int count = text.empty() ? otherwise : wholeNumber(text).value_or(-1);
    if (count < 0 || count > limits::number)
        throw damagedWorkbook();
    return count;
}

} // namespace scoutmaster
