#pragma once

#include <memory>
#include <span>
#include <vector>

namespace scoutmaster {

/// A list that only grows. Its copies share it, so whatever holds one costs no more to copy as it gets longer.
template <class T>
class History
{
public:
    History() = default;
    explicit History(std::vector<T> all) : m_all(std::make_shared<const std::vector<T>>(std::move(all))), m_seen(*m_all)
    {
    }

    auto begin() const { return m_seen.begin(); }
    auto end() const { return m_seen.end(); }
    auto rbegin() const { return m_seen.rbegin(); }
    auto rend() const { return m_seen.rend(); }
    std::size_t size() const { return m_seen.size(); }
    bool empty() const { return m_seen.empty(); }
    const T &operator[](std::size_t position) const { return m_seen[position]; }
    const T &front() const { return m_seen.front(); }
    const T &back() const { return m_seen.back(); }
    std::vector<T> list() const { return {begin(), end()}; }

    /// References into it do not survive this.
    void add(T latest)
    {
        std::vector<T> longer;
        longer.reserve(size() + 1);
        longer.assign(begin(), end());
        longer.push_back(std::move(latest));
        *this = History(std::move(longer));
    }
    /// As it was when it had so many.
    History first(std::size_t count) const
    {
        History earlier = *this;
        earlier.m_seen = m_seen.first(count);
        return earlier;
    }

private:
    std::shared_ptr<const std::vector<T>> m_all;
    std::span<const T> m_seen;
};

} // namespace scoutmaster
