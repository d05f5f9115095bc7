#include "core/base/message.h"

#include <algorithm>

namespace scoutmaster {

Value::Value(const Argument &argument)
    : name(argument.name),
      kind(argument.kind),
      number(argument.number),
      officer(argument.officer),
      person(argument.person)
{
    if (kind == ValueKind::Term)
        text.append(argument.family).append(".");
    text.append(argument.text);
}

Message::Message(std::string_view messageId, Arguments arguments) : id(messageId)
{
    values.reserve(arguments.size());
    for (const Argument &argument : arguments)
        values.emplace_back(argument);
}

const Value *Message::find(std::string_view name) const
{
    const auto found = std::ranges::find(values, name, &Value::name);
    return found == values.end() ? nullptr : &*found;
}

int Message::number(std::string_view name) const
{
    const Value *value = find(name);
    return value ? value->number : 0;
}

} // namespace scoutmaster
