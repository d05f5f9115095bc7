#pragma once

namespace scoutmaster {

constexpr auto periodFamily = "Old Standard TT";
constexpr auto plainFamily = "DejaVu Sans";

/// Takes up the typefaces that the program carries, so that a page is the same on every computer. Call it before any
/// text is laid out.
void installFonts();

} // namespace scoutmaster
