// The optional steps of a value policy, and the choice of the engine that folds a game under it.
// The engines are only declared, so that a contest bundle can do without those that it does not use.
#pragma once

#include <type_traits>
#include <utility>

#include "lastmove/core/game.hpp"

namespace lastmove::detail {

/// Joins the value of one more move to those before it. By default the first of the greatest stays.
template <class Policy, class Value>
void merge(Policy& policy, Value& sofar, Value&& option) {
  if constexpr (requires { policy.merge(sofar, std::forward<Value>(option)); }) {
    policy.merge(sofar, std::forward<Value>(option));
  } else if (sofar < option) {
    sofar = std::forward<Value>(option);
  }
}

template <class Policy, class Value>
Value finish(Policy& policy, Value merged) {
  if constexpr (requires { policy.finish(merged); }) {
    return policy.finish(std::move(merged));
  } else {
    return merged;
  }
}

template <class G, class Policy>
class Walk;
template <class G, class Policy>
class Sweep;

template <class G, class Policy>
using Engine = std::conditional_t<LowersIndex<G> && !IsTree<G>, Sweep<G, Policy>, Walk<G, Policy>>;

}  // namespace lastmove::detail
