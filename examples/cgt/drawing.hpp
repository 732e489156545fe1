// The picture of `cgt --svg`.
#pragma once

#include <string>

#include "lastmove/values/thermograph.hpp"

namespace cgt {

/// Positive values lie to the left, as is the custom.
std::string draw(const std::string& title, const lastmove::Thermograph& graph);

}  // namespace cgt
