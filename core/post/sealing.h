// The hashes of a game by post. The program lends the function, so that the core needs no library for it.
#pragma once

#include "core/base/inputerror.h"
#include "core/session/postbook.h"

#include <functional>

namespace scoutmaster {

struct Sealer {
    /// Only the last part may have a line break in it.
    std::string of(std::initializer_list<std::string_view> parts) const;

    /// In hexadecimal. It must be one such as SHA-3, which is safe with a key put before the text.
    std::function<std::string(std::string_view)> hash;
    std::string version; ///< The program's.
};

enum class OrdersFault { Altered, OtherGame, OtherMonth, OtherSeat, OtherDispatch, Twice, SecondSet, Illegal };

/// Why a set of orders is not taken.
class RefusedOrders : public InputError
{
public:
    RefusedOrders(OrdersFault fault, Phrase phrase, Arguments arguments = {})
        : InputError(phrase, arguments),
          m_fault(fault)
    {
    }
    RefusedOrders(OrdersFault fault, const InputError &cause) : InputError(cause), m_fault(fault) {}
    OrdersFault fault() const { return m_fault; }

private:
    OrdersFault m_fault;
};

WrittenOrders signedOrders(WrittenOrders orders, std::string_view key, const Sealer &sealer);
/// Throws RefusedOrders unless they are as they were written.
void checkHash(const WrittenOrders &orders, const Sealer &sealer);

/// Whether it is a dispatch that asks for any.
bool wantsOrders(const Game &game);
/// The answer to such a dispatch: those of its orders that are the addressee's to give. `salt` is a hash of something
/// that nobody could guess.
WrittenOrders answerToDispatch(const Game &dispatch, const std::string &salt, const Sealer &sealer);

} // namespace scoutmaster
