#pragma once

#include "core/base/message.h"

#include <stdexcept>

namespace scoutmaster {

/// An English sentence with {named} gaps. Errors are never stored, so the sentence is its own id for translation.
struct Phrase {
    explicit constexpr Phrase(const char *english) : text(english) {}
    const char *text;
};

/// Something that a person typed or saved cannot be used. what() is the English sentence.
class InputError : public std::runtime_error
{
public:
    explicit InputError(Phrase phrase, Arguments arguments = {}, int line = 0);

    const Message &message() const { return m_message; }
    /// 0 if the cause has no line.
    int line() const { return m_line; }

private:
    InputError(Message message, int line);

    Message m_message;
    int m_line;
};

/// The file may well be sound, so nothing should offer to mend or replace it.
class NewerFormat : public InputError
{
public:
    NewerFormat(int found, int known);
};

} // namespace scoutmaster
