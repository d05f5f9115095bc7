// The file in which a month's orders travel.
#pragma once

#include "core/session/postbook.h"

namespace scoutmaster {

constexpr std::size_t mostOrdersBytes = 1UL << 20;

std::string ordersText(const WrittenOrders &orders);
/// Whether it begins as such a file does, sound or not.
bool looksLikeOrders(std::string_view text);
/// Throws InputError. It looks at neither their hash nor their sense.
WrittenOrders readOrders(std::string_view text);

// For hashing: the same value always has the same text, however its file was laid out.
std::string textToHash(WrittenOrders orders);
std::string textToHash(const History<Deed> &deeds);

} // namespace scoutmaster
