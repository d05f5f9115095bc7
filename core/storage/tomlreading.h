// Reading TOML that a person typed. Only storage's own sources include this.
#pragma once

#include "core/base/inputerror.h"
#include "core/base/tables/table.h"
#include "core/base/text.h"

#include <set>
#include <toml++/toml.h>

namespace scoutmaster {

toml::table parseToml(std::string_view text);

/// One value, which knows its key and line for the error message.
class TomlValue
{
public:
    TomlValue(const toml::node &node, std::string key) : m_node(&node), m_key(std::move(key)) {}

    const toml::node &node() const { return *m_node; }
    const std::string &key() const { return m_key; }
    int line() const { return static_cast<int>(m_node->source().begin.line); }

    int number(Bounds bounds) const;
    double decimal(Bounds bounds) const;
    bool flag() const;
    /// A whole number is taken as its digits.
    std::string text() const;
    /// Text that is neither empty nor overlong.
    std::string name() const;
    std::vector<TomlValue> list(int most) const;

    /// The position of this word among the choices, whatever its letter case.
    template <class Names>
    int choice(const Names &names) const
    {
        const std::string word = keyword(text());
        for (int i = 0; i < countOf(names); ++i)
            if (keyword(names[i]) == word)
                return i;
        throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                         {{"text", text()}, {"key", m_key}, {"choices", listed(names)}}, line());
    }

    template <Named Enum>
    Enum word() const
    {
        return static_cast<Enum>(choice(wordsFor<Enum>.names));
    }

private:
    const toml::node *m_node;
    std::string m_key;
};

/// A table of keys, matched whatever their letter case.
class TomlSection
{
public:
    explicit TomlSection(const TomlValue &value);

    std::optional<TomlValue> find(std::string_view key);
    TomlValue operator[](std::string_view key);
    int number(std::string_view key, Bounds bounds, int otherwise);
    /// Empty if the key is missing.
    std::vector<TomlValue> list(std::string_view key, int most);
    /// A mistyped key must not pass for a default.
    void refuseOtherKeys() const;

private:
    const toml::table *m_table;
    int m_line;
    std::set<std::string> m_known;
};

} // namespace scoutmaster
