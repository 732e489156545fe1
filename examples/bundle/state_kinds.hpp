// The common types of state, which need only part of the library's comparing and hashing.
#pragma once

#include <span>

#include "bundle/solution.hpp"

namespace bundle {

/// A pair or a vector is one of integers.
enum class StateKind { unknown, integer, string, pair, vector };

/// It sees through the solution's aliases and macros for integers, such as `ll`.
StateKind kind_of(std::span<const Token> type, const Solution& solution);

}  // namespace bundle
