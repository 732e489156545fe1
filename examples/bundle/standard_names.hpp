// Drops `std::` from frequent names, which using-declarations bring into the library's namespace.
#pragma once

#include "bundle/solution.hpp"
#include "bundle/tokens.hpp"

namespace bundle {

/// A using-directive would be shorter, but would hand all of std to a user of `using namespace lastmove`.
Tokens import_standard_names(const Tokens& library, const Solution& solution);

}  // namespace bundle
