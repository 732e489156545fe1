// Clean-up that runs however a scope is left.
#pragma once

#include <utility>

#include "lastmove/math/detail/standard.hpp"

namespace lastmove::detail {

template <class Action>
class OnExit {
 public:
  explicit OnExit(Action action) : action_(std::move(action)) {}
  OnExit(const OnExit&) = delete;
  OnExit& operator=(const OnExit&) = delete;
  ~OnExit() { action_(); }

 private:
  Action action_;
};

}  // namespace lastmove::detail
