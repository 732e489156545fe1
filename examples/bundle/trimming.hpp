// Says the same in fewer bytes, with no name changed.
#pragma once

#include "bundle/tokens.hpp"

namespace bundle {

/// Drops idle braces, qualifiers, access specifiers and parameter names. The result is no longer in the
/// library's format, so it is for compact printing alone.
Tokens trim(const Tokens& library);

}  // namespace bundle
