// Tree shaking: leaves out of the library what a solution does not use. No name changes.
#pragma once

#include "bundle/reachability.hpp"
#include "bundle/solution.hpp"
#include "bundle/tokens.hpp"

namespace bundle {

/// Gives the library back whole if either code is beyond what can be read without a compiler.
Tokens shake(const Tokens& library, const Includes& includes, const Solution& solution);

}  // namespace bundle
