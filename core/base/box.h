#pragma once

#include <memory>

namespace scoutmaster {

/// An optional value that is kept on the heap, so that a type can hold one of its own kind. A copy copies it.
template <class T>
class Box
{
public:
    Box() = default;
    explicit Box(T value) : m_value(std::make_unique<T>(std::move(value))) {}
    Box(const Box &other) : m_value(other ? std::make_unique<T>(*other) : nullptr) {}
    Box(Box &&) noexcept = default;
    Box &operator=(Box other) noexcept
    {
        m_value = std::move(other.m_value);
        return *this;
    }

    explicit operator bool() const { return m_value != nullptr; }
    const T &operator*() const { return *m_value; }
    T &operator*() { return *m_value; }
    const T *operator->() const { return m_value.get(); }
    T *operator->() { return m_value.get(); }

private:
    std::unique_ptr<T> m_value;
};

} // namespace scoutmaster
