// Turns tokens back into text. It ends with a line end, unless it is empty.
#pragma once

#include <string>

#include "bundle/tokens.hpp"

namespace bundle {

/// With the comments and the layout that the tokens had.
std::string print_readable(const Tokens& tokens);

/// In as few characters as is safe. Neighbouring blocks of a namespace are joined.
std::string print_compact(const Tokens& tokens);

}  // namespace bundle
