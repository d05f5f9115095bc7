// A zip archive of XML parts, as both kinds of workbook are.
#pragma once

#include "core/base/inputerror.h"

#include <map>
#include <memory>
#include <pugixml.hpp>

struct zip;

namespace scoutmaster {

InputError damagedWorkbook();
InputError lockedWorkbook();
InputError noWorkbook();

/// Throws InputError. The bytes must outlive it.
class Package
{
public:
    explicit Package(std::string_view bytes);

    /// Letter case does not matter in the name of a part.
    bool has(std::string_view part) const;
    pugi::xml_document read(std::string_view part);

private:
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
    std::map<std::string, std::size_t> m_parts;
    std::size_t m_unpacked = 0;
};

// Each writer chooses its own prefixes for namespaces, so these go by what follows the colon.
std::string_view localName(const pugi::xml_node &node);
pugi::xml_node childNamed(const pugi::xml_node &node, std::string_view name);
std::vector<pugi::xml_node> childrenNamed(const pugi::xml_node &node, std::string_view name);
/// Empty if there is no such attribute.
std::string_view valueOf(const pugi::xml_node &node, std::string_view attribute);
/// An attribute that is a whole number from 0 to limits::number, if it is there at all.
int countIn(const pugi::xml_node &node, std::string_view attribute, int otherwise);

} // namespace scoutmaster
