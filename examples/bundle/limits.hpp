// Erases the deadline, the stop request and the progress callback from a program that cannot set them.
#pragma once

#include "bundle/code.hpp"
#include "bundle/solution.hpp"

namespace bundle {

/// The limit on memory stays, since a bare number in braces sets it.
void fold_limits(Code& code, const Solution& solution);

}  // namespace bundle
