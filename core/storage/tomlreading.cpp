#include "core/storage/tomlreading.h"

#include "core/base/limits.h"
#include "core/storage/tomlnesting.h"

#include <algorithm>
#include <cmath>

namespace scoutmaster {

toml::table parseToml(std::string_view text)
{
    if (text.size() > limits::textBytes)
        throw InputError(Phrase("The file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(limits::textBytes >> 20)}});
    if (text.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos)
        throw InputError(
            Phrase("The lines end in the old Macintosh way (CR). Save the file with Unix or Windows line endings."));
    int line = 1;
    for (std::size_t start = 0; start < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (charactersIn(text.substr(start, end - start)) > limits::lineCharacters)
            throw InputError(Phrase("The line is longer than the limit of {limit} characters."),
                             {{"limit", static_cast<int>(limits::lineCharacters)}}, line);
        start = end + 1;
    }
    checkTomlNesting(text);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error &error) {
        throw InputError(Phrase("This is not valid TOML: {cause}"), {{"cause", error.description()}},
                         static_cast<int>(error.source().begin.line));
    }
}

int TomlValue::number(Bounds bounds) const
{
    std::optional<std::int64_t> value = m_node->is_boolean() ? std::nullopt : m_node->value<std::int64_t>();
    // 1.000 may mean a thousand, so only a plain whole number will do.
    if (m_node->is_floating_point())
        value.reset();
    else if (m_node->is_string())
        value = wholeNumber(text());
    if (!value || *value < bounds.least || *value > bounds.most)
        throw InputError(Phrase("{key} must be a whole number from {least} to {most}."),
                         {{"key", m_key}, {"least", bounds.least}, {"most", bounds.most}}, line());
    return static_cast<int>(*value);
}

double TomlValue::decimal(Bounds bounds) const
{
    const std::optional<double> value = m_node->value<double>();
    if (!value || std::isnan(*value) || *value < bounds.least || *value > bounds.most)
        throw InputError(Phrase("{key} must be a number from {least} to {most}."),
                         {{"key", m_key}, {"least", bounds.least}, {"most", bounds.most}}, line());
    return *value;
}

bool TomlValue::flag() const
{
    if (!m_node->is_boolean())
        throw InputError(Phrase("{key} must be true or false."), {{"key", m_key}}, line());
    return m_node->as_boolean()->get();
}

std::string TomlValue::text() const
{
    if (m_node->is_integer())
        return std::to_string(m_node->as_integer()->get());
    if (!m_node->is_string())
        throw InputError(Phrase("{key} must be text in quotation marks."), {{"key", m_key}}, line());
    return std::string(trimmed(m_node->as_string()->get()));
}

std::string TomlValue::name() const
{
    std::string value = text();
    if (value.empty() || charactersIn(value) > limits::nameCharacters)
        throw InputError(Phrase("{key} must have from 1 to {limit} characters."),
                         {{"key", m_key}, {"limit", static_cast<int>(limits::nameCharacters)}}, line());
    return value;
}

std::vector<TomlValue> TomlValue::list(int most) const
{
    const toml::array *array = m_node->as_array();
    if (!array)
        throw InputError(Phrase("{key} must be a list in square brackets."), {{"key", m_key}}, line());
    if (countOf(*array) > most)
        throw InputError(Phrase("{key} has more than the limit of {limit} entries."), {{"key", m_key}, {"limit", most}},
                         line());
    std::vector<TomlValue> values;
    for (const toml::node &element : *array)
        values.emplace_back(element, m_key);
    return values;
}

TomlSection::TomlSection(const TomlValue &value) : m_table(value.node().as_table()), m_line(value.line())
{
    if (!m_table)
        throw InputError(Phrase("{key} must be a table of keys and values."), {{"key", value.key()}}, m_line);
}

std::optional<TomlValue> TomlSection::find(std::string_view key)
{
    m_known.emplace(key);
    const std::string wanted = keyword(key);
    std::optional<TomlValue> found;
    for (const auto &[name, node] : *m_table) {
        if (name.length() < wanted.size() || keyword(name.str()) != wanted)
            continue;
        if (found)
            throw InputError(Phrase("{key} is given twice."), {{"key", key}}, found->line());
        found.emplace(node, std::string(key));
    }
    return found;
}

TomlValue TomlSection::operator[](std::string_view key)
{
    if (const std::optional<TomlValue> value = find(key))
        return *value;
    throw InputError(Phrase("{key} is missing."), {{"key", key}}, m_line);
}

int TomlSection::number(std::string_view key, Bounds bounds, int otherwise)
{
    const std::optional<TomlValue> value = find(key);
    return value ? value->number(bounds) : otherwise;
}

std::vector<TomlValue> TomlSection::list(std::string_view key, int most)
{
    const std::optional<TomlValue> value = find(key);
    return value ? value->list(most) : std::vector<TomlValue>();
}

void TomlSection::refuseOtherKeys() const
{
    for (const auto &entry : *m_table) {
        const std::string_view name = entry.first.str();
        if (!m_known.contains(std::string(name)) && std::ranges::count(m_known, keyword(name), keyword) == 0)
            throw InputError(Phrase("\"{key}\" is not known here. The keys are: {choices}."),
                             {{"key", name}, {"choices", listed(m_known)}},
                             static_cast<int>(entry.second.source().begin.line));
    }
}

} // namespace scoutmaster
