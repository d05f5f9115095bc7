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

void Message::makeRoomFor(const Saying &saying)
{
    values.reserve(std::ranges::count(saying.declared, '('));
}

void Message::Writer::add(const Argument &argument) const
{
    message.values.emplace_back(argument);
}

void Message::Reader::operator()(std::string_view name, int &number) const
{
    number = message.number(name);
}

void Message::Reader::operator()(std::string_view name, LocationId &place) const
{
    place = LocationId(message.number(name));
}

void Message::Reader::operator()(std::string_view name, MonthIndex &month) const
{
    month = {message.number(name)};
}

void Message::Reader::operator()(std::string_view name, std::string_view &text) const
{
    if (const Value *value = message.find(name))
        text = value->text;
}

void Message::Reader::operator()(std::string_view name, Mention &who) const
{
    if (const Value *value = message.find(name); value && value->kind == ValueKind::Text)
        who = {value->text, value->officer, value->person};
}

void Message::Reader::operator()(std::string_view name, Label &label) const
{
    (*this)(name, label.text);
    if (const Value *value = message.find(name); value && value->kind == ValueKind::Term) {
        const std::size_t dot = label.text.find('.');
        label = Term{label.text.substr(0, dot), label.text.substr(dot + 1)};
    }
}

} // namespace scoutmaster
