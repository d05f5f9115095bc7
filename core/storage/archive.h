// Writes and reads JSON from one description of each type: fields(archive, value). Only storage's own sources include
// this.
#pragma once

#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/tables/table.h"

#include <charconv>
#include <memory>
#include <nlohmann/json.hpp>

namespace scoutmaster {

using Json = nlohmann::json;

constexpr Bounds anyNumber{-limits::number, limits::number};

class ArchiveWriter
{
public:
    template <class T>
    static Json write(const T &value)
    {
        if constexpr (Named<T>) {
            return nameOf(value);
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            // As text, because many JSON tools round large numbers.
            return std::to_string(value);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            return value;
        } else {
            ArchiveWriter writer;
            // The description is shared with the reader, so it cannot be const. Nothing is changed here.
            fields(writer, const_cast<T &>(value));
            return std::move(writer.m_object);
        }
    }
    template <class Tag>
    static Json write(const Id<Tag> &id)
    {
        return id ? Json(id.value) : Json();
    }
    template <class T>
    static Json write(const std::optional<T> &value)
    {
        return value ? write(*value) : Json();
    }
    template <class T>
    static Json write(const std::shared_ptr<const T> &value)
    {
        return write(*value);
    }
    template <class T>
    static Json write(const std::vector<T> &values)
    {
        Json array = Json::array();
        for (const T &value : values)
            array.push_back(write(value));
        return array;
    }

    template <class T>
    void operator()(const char *key, const T &value, Bounds = anyNumber)
    {
        m_object[key] = write(value);
    }

private:
    Json m_object = Json::object();
};

class ArchiveReader
{
public:
    ArchiveReader(const Json &json, const char *key, const ArchiveReader *parent = nullptr)
        : m_json(json),
          m_key(key),
          m_parent(parent)
    {
    }

    template <class T>
    void operator()(const char *key, T &value, Bounds bounds = anyNumber) const
    {
        static const Json missing(Json::value_t::discarded);
        const auto found = m_json.find(key);
        ArchiveReader(found == m_json.end() ? missing : *found, key, this).read(value, bounds);
    }

    template <class T>
    void read(T &value, Bounds bounds = anyNumber) const
    {
        if constexpr (Named<T>) {
            const std::optional<T> word = named<T>(text());
            require(word.has_value());
            value = *word;
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            const char *end = text().data() + text().size();
            const auto result = std::from_chars(text().data(), end, value);
            require(result.ec == std::errc() && result.ptr == end);
        } else if constexpr (std::is_same_v<T, bool>) {
            require(m_json.is_boolean());
            value = m_json.get<bool>();
        } else if constexpr (std::is_same_v<T, int>) {
            require(m_json.is_number_integer() && m_json.get<double>() >= bounds.least
                    && m_json.get<double>() <= bounds.most);
            value = m_json.get<int>();
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = text();
        } else {
            require(m_json.is_object());
            fields(*this, value);
        }
    }
    template <class Tag>
    void read(Id<Tag> &id, Bounds) const
    {
        if (!m_json.is_null())
            read(id.value, {0, limits::number});
    }
    template <class T>
    void read(std::optional<T> &value, Bounds bounds) const
    {
        if (!m_json.is_null())
            read(value.emplace(), bounds);
    }
    template <class T>
    void read(std::shared_ptr<const T> &value, Bounds bounds) const
    {
        auto made = std::make_shared<T>();
        read(*made, bounds);
        value = std::move(made);
    }
    template <class T>
    void read(std::vector<T> &values, Bounds bounds) const
    {
        require(m_json.is_array());
        for (const Json &element : m_json)
            ArchiveReader(element, "", this).read(values.emplace_back(), bounds);
    }

private:
    const std::string &text() const
    {
        require(m_json.is_string());
        return m_json.get_ref<const std::string &>();
    }
    std::string path() const { return (m_parent ? m_parent->path() : "") + (*m_key ? "/" : "") + m_key; }
    void require(bool sound) const
    {
        if (!sound)
            throw InputError(Phrase("The save is damaged: {key} is missing or impossible."), {{"key", path()}});
    }

    const Json &m_json;
    const char *m_key;
    const ArchiveReader *m_parent;
};

} // namespace scoutmaster
