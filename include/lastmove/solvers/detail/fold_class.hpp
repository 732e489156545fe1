// The class behind solvers/fold.hpp, apart from its engines.
#pragma once

#include <utility>
#include <vector>

#include "lastmove/core/detail/rules.hpp"
#include "lastmove/core/limits.hpp"
#include "lastmove/solvers/detail/engine.hpp"
#include "lastmove/solvers/option.hpp"

namespace lastmove {

template <class G, class Policy>
class Fold : public detail::Solver<detail::Checked<G>> {
 protected:
  using Rules = detail::Checked<G>;

 public:
  using Position = PositionOf<Rules>;
  using Move = typename Rules::Move;
  using Value = typename Policy::Value;

  Fold(G rules, Policy policy, Limits initial = {})
      : detail::Solver<Rules>(std::move(rules), std::move(initial)), policy_(std::move(policy)) {}

  Value value(const Position& position) {
    return engine_.solve(this->game_, policy_, this->budget_, position);
  }

  /// Every move in the game's order, each valued as if it were the only one. Empty when play is over.
  std::vector<Option<Rules, Value>> options(const Position& position) {
    std::vector<Option<Rules, Value>> all;
    detail::expand(this->game_, position, [&](const Move& move, Position&& next) {
      all.push_back({move, std::move(next), Value{}});
    });
    for (auto& option : all)
      option.value =
          detail::finish(policy_, policy_.through(this->game_, position, option.move, value(option.next)));
    return all;
  }

 protected:
  Policy policy_;

 private:
  detail::Engine<Rules, Policy> engine_;
};

}  // namespace lastmove
