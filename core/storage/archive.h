// Writes and reads JSON from one description of each type: fields(archive, value). Only storage's own sources include
// this.
#pragma once

#include "core/base/box.h"
#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/base/tables/table.h"
#include "core/battle/record.h"
#include "core/storage/savefile.h"

#include <charconv>
#include <memory>
#include <nlohmann/json.hpp>

namespace scoutmaster {

using Json = nlohmann::json;

constexpr Bounds anyNumber{-limits::number, limits::number};

inline InputError damagedSave(std::string_view key)
{
    return InputError(Phrase("The save is damaged: {key} is missing or impossible."), {{"key", key}});
}

/// What the reader would refuse must not take the place of a save that opens.
inline InputError unsavable(std::string_view key)
{
    return InputError(Phrase("The game cannot be saved, because its {key} has passed the limit for a save."),
                      {{"key", key}});
}

/// Straight to text, since a tree of JSON values takes many times longer to build than the text does.
class ArchiveWriter
{
public:
    explicit ArchiveWriter(std::string &text) : m_text(text) {}

    /// Inlined into each of a thousand fields, this would take half a minute to compile, and run no faster.
    template <class T>
    [[gnu::noinline]] void operator()(std::string_view key, const T &value, [[maybe_unused]] Bounds bounds = anyNumber)
    {
        if constexpr (std::is_same_v<T, int>)
            if (value < bounds.least || value > bounds.most)
                throw unsavable(key);
        startMember(key);
        write(value);
    }

    static constexpr bool reads = false;
    /// For a field that saves of earlier formats lack.
    void since(int /*format*/, std::string_view key, const auto &value, Bounds bounds = anyNumber)
    {
        (*this)(key, value, bounds);
    }

    /// For one that is seldom used.
    void unlessEmpty(std::string_view key, const auto &value, Bounds bounds = anyNumber)
    {
        if constexpr (!requires { value.empty(); }) {
            if (value)
                (*this)(key, value, bounds);
        } else if (!value.empty())
            (*this)(key, value, bounds);
    }

    /// An object with whatever members `describe` gives it.
    void writeObject(const auto &describe)
    {
        m_text += '{';
        describe();
        m_text += '}';
    }

    template <class T>
    void write(const T &value)
    {
        if constexpr (Named<T>) {
            m_text.append(1, '"').append(nameOf(value)).append(1, '"');
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            // As text, because many JSON tools round large numbers.
            write(std::to_string(value));
        } else if constexpr (std::is_same_v<T, bool>) {
            m_text += value ? "true" : "false";
        } else if constexpr (std::is_same_v<T, int>) {
            m_text += std::to_string(value);
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            m_text += Json(value).dump(-1, ' ', false, Json::error_handler_t::replace);
        } else {
            // The description is shared with the reader, so it cannot be const. Nothing is changed here.
            writeObject([&] { fields(*this, const_cast<T &>(value)); });
        }
    }
    template <class Tag>
    void write(const Id<Tag> &id)
    {
        write(id ? std::optional(id.value) : std::nullopt);
    }
    template <class T>
    void write(const std::optional<T> &value)
    {
        if (value)
            write(*value);
        else
            m_text += "null";
    }
    template <class T>
    void write(const std::shared_ptr<const T> &value)
    {
        if constexpr (std::is_same_v<T, Battle>)
            write(recordOf(*value));
        else
            write(*value);
    }
    template <class T>
    void write(const Box<T> &value)
    {
        write(*value);
    }
    template <class T>
    void write(const History<T> &values)
    {
        writeList(values);
    }
    void write(const Json &value) { m_text += value.dump(); }
    template <class T>
    void write(const std::vector<T> &values)
    {
        writeList(values);
    }

private:
    void writeList(const auto &values)
    {
        m_text += '[';
        for (const auto &value : values) {
            separate();
            write(value);
        }
        m_text += ']';
    }
    void separate()
    {
        if (m_text.back() != '{' && m_text.back() != '[')
            m_text += ',';
    }
    [[gnu::noinline]] void startMember(std::string_view key)
    {
        separate();
        m_text.append(1, '"').append(key).append("\":");
    }

    std::string &m_text;
};

class ArchiveReader
{
public:
    ArchiveReader(const Json &json, std::string_view key, const ArchiveReader *parent = nullptr)
        : m_json(json),
          m_key(key),
          m_parent(parent),
          m_format(parent ? parent->m_format : saveFormat)
    {
    }
    /// A whole save, which was written in this format.
    ArchiveReader(const Json &json, int format) : m_json(json), m_parent(nullptr), m_format(format) {}

    template <class T>
    [[gnu::noinline]] void operator()(std::string_view key, T &value, Bounds bounds = anyNumber) const
    {
        member(key).read(value, bounds);
    }

    static constexpr bool reads = true;

    void unlessEmpty(std::string_view key, auto &value, Bounds bounds = anyNumber) const
    {
        if (has(key))
            (*this)(key, value, bounds);
    }
    void since(int format, std::string_view key, auto &value, Bounds bounds = anyNumber) const
    {
        if (m_format >= format || has(key))
            (*this)(key, value, bounds);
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
    void read(Box<T> &value, Bounds bounds) const
    {
        // One within another could go on without end.
        require(!m_json.contains(m_key));
        value = Box(T());
        read(*value, bounds);
    }
    template <class T>
    void read(History<T> &history, Bounds bounds) const
    {
        std::vector<T> values;
        read(values, bounds);
        history = History(std::move(values));
    }
    template <class T>
    void read(std::vector<T> &values, Bounds bounds) const
    {
        require(m_json.is_array());
        for (const Json &element : m_json)
            ArchiveReader(element, "", this).read(values.emplace_back(), bounds);
    }

private:
    [[gnu::noinline]] bool has(std::string_view key) const { return m_json.contains(key); }
    [[gnu::noinline]] ArchiveReader member(std::string_view key) const
    {
        static const Json missing(Json::value_t::discarded);
        const auto found = m_json.find(key);
        return {found == m_json.end() ? missing : *found, key, this};
    }
    const std::string &text() const
    {
        require(m_json.is_string());
        return m_json.get_ref<const std::string &>();
    }
    std::string path() const
    {
        return (m_parent ? m_parent->path() : "").append(m_key.empty() ? "" : "/").append(m_key);
    }
    [[noreturn]] void refuse() const { throw damagedSave(path()); }
    void require(bool sound) const
    {
        if (!sound)
            refuse();
    }

    const Json &m_json;
    std::string_view m_key;
    const ArchiveReader *m_parent;
    int m_format;
};

} // namespace scoutmaster
