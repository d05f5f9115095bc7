#include "core/base/inputerror.h"

#include "core/base/text.h"

namespace scoutmaster {

InputError::InputError(Phrase phrase, Arguments arguments, int line) : InputError(Message(phrase.text, arguments), line)
{
}

NewerFormat::NewerFormat(int found, int known)
    : InputError(
          Phrase(
              "The file has format {found}, but this Scoutmaster reads only up to format {known}. It needs a newer version."),
          {{"found", found}, {"known", known}})
{
}

InputError::InputError(Message message, int line)
    : std::runtime_error(fillGaps(message.id,
                                  [&message](std::string_view name) {
                                      const Value *value = message.find(name);
                                      if (!value)
                                          return std::string();
                                      return value->kind == ValueKind::Number ? std::to_string(value->number)
                                                                              : value->text;
                                  })),
      m_message(std::move(message)),
      m_line(line)
{
}

} // namespace scoutmaster
