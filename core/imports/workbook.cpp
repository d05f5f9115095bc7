#include "core/imports/workbook.h"

#include "core/base/inputerror.h"
#include "core/base/limits.h"

#include <ixion/address.hpp>
#include <memory>
#include <orcus/orcus_ods.hpp>
#include <orcus/orcus_xlsx.hpp>
#include <orcus/spreadsheet/document.hpp>
#include <orcus/spreadsheet/factory.hpp>
#include <orcus/spreadsheet/import_interface.hpp>
#include <orcus/spreadsheet/sheet.hpp>
#include <ostream>
#include <utility>
#include <zip.h>

namespace scoutmaster {

namespace {

constexpr int mostSheets = 50;

InputError damagedWorkbook()
{
    return InputError(
        Phrase(
            "This is not a workbook that can be read. It may be damaged or locked, or have cells beyond row {limit}. "
            "Copy the roster's cells and paste them instead."),
        {{"limit", limits::workbookRows}});
}

/// Whether it is an OpenDocument file. Every part is unpacked first, since liborcus takes their stated sizes on trust.
bool checkArchive(std::string_view bytes)
{
    zip_source_t *source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(source, ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    if (!archive) {
        zip_source_free(source);
        throw damagedWorkbook();
    }
    zip_uint64_t unpacked = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive.get(), 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), i, 0, &entry) != 0)
            throw damagedWorkbook();
        unpacked += entry.size;
        if (entry.size > limits::unpackedBytes || unpacked > limits::unpackedBytes)
            throw InputError(Phrase("Unpacked, the file is larger than the limit of {limit} MB."),
                             {{"limit", static_cast<int>(limits::unpackedBytes >> 20)}});
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(zip_fopen_index(archive.get(), i, 0), zip_fclose);
        std::string room(entry.size + 1, ' ');
        if (!part || zip_fread(part.get(), room.data(), entry.size) != static_cast<zip_int64_t>(entry.size)
            || zip_fread(part.get(), room.data(), 1) != 0)
            throw damagedWorkbook();
    }
    const bool ods = zip_name_locate(archive.get(), "content.xml", 0) >= 0;
    if (!ods && zip_name_locate(archive.get(), "xl/workbook.xml", 0) < 0)
        throw damagedWorkbook();
    return ods;
}

/// A few bytes can repeat a long text in a million cells. This keeps just enough for the roster's reader to refuse.
class BoundedText : public std::streambuf
{
public:
    BoundedText() : m_room(limits::rosterBytes + 1, ' ') { setp(m_room.data(), m_room.data() + m_room.size()); }
    std::string written() const { return {pbase(), pptr()}; }

private:
    std::string m_room;
};

/// For an empty text in an .xlsx, liborcus 0.17 hands over the text before it a second time. This puts a blank there.
class MendingFactory : public orcus::spreadsheet::import_factory,
                       private orcus::spreadsheet::iface::import_shared_strings
{
public:
    using orcus::spreadsheet::import_factory::import_factory;
    import_shared_strings *get_shared_strings() override { return this; }

private:
    using Shade = orcus::spreadsheet::color_elem_t;

    import_shared_strings &strings() { return *orcus::spreadsheet::import_factory::get_shared_strings(); }
    std::size_t append(std::string_view text) override
    {
        const bool stale = text.data() == std::exchange(m_last, text.data());
        return strings().append(stale || text.empty() ? " " : text);
    }
    std::size_t add(std::string_view text) override { return strings().add(text); }
    void append_segment(std::string_view text) override { strings().append_segment(text); }
    std::size_t commit_segments() override { return strings().commit_segments(); }
    void set_segment_font(std::size_t) override {}
    void set_segment_bold(bool) override {}
    void set_segment_italic(bool) override {}
    void set_segment_font_name(std::string_view) override {}
    void set_segment_font_size(double) override {}
    void set_segment_font_color(Shade, Shade, Shade, Shade) override {}

    const char *m_last = nullptr;
};

std::vector<Worksheet> sheetsIn(std::string_view bytes, bool ods)
{
    constexpr int columns = 256;
    orcus::spreadsheet::document document({limits::workbookRows, columns});
    MendingFactory factory(document);
    factory.set_formula_error_policy(orcus::spreadsheet::formula_error_policy_t::skip);
    if (ods)
        orcus::orcus_ods(&factory).read_stream(bytes);
    else
        orcus::orcus_xlsx(&factory).read_stream(bytes);

    std::vector<Worksheet> sheets;
    for (int i = 0; i < std::min(static_cast<int>(document.get_sheet_count()), mostSheets); ++i) {
        if (!document.get_sheet(i)->get_data_range().valid())
            continue;
        BoundedText text;
        std::ostream csv(&text);
        csv.precision(12);
        document.get_sheet(i)->dump_csv(csv);
        sheets.push_back({std::string(document.get_sheet_name(i)), text.written()});
    }
    return sheets;
}

} // namespace

std::vector<Worksheet> readWorkbook(std::string_view bytes)
{
    const bool ods = checkArchive(bytes);
    std::vector<Worksheet> sheets;
    try {
        sheets = sheetsIn(bytes, ods);
    } catch (const std::exception &) {
        throw damagedWorkbook();
    }
    if (sheets.empty())
        throw InputError(Phrase("The workbook is empty."));
    return sheets;
}

} // namespace scoutmaster
