// Grundy: the nimber of an impartial position under normal play, and so the winner of any sum of positions.
// Each part is kept once, and listed at most nine times; most are never visited.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "lastmove/solvers/detail/nimber_search.hpp"
#include "lastmove/values/nimber.hpp"

namespace lastmove {

template <class G>
class Grundy : public detail::Solver<detail::Checked<G>> {
  using Rules = detail::Checked<G>;
  static constexpr bool is_impartial = !PartisanGame<Rules>;
  static_assert(is_impartial, "lastmove: only an impartial game has a nimber. Use lastmove::Partisan");

 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  /// Throws RulesError for a misère game.
  explicit Grundy(G rules, Limits initial = {})
      : detail::Solver<Rules>(std::move(rules), std::move(initial)) {
    detail::require_normal_play(this->game_);
  }

  Nimber value(const State& state) { return Nimber(search_.value(this->game_, state, this->budget_)); }

  /// Its `result()` is that of the player to move in the sum.
  Nimber value_of_sum(const std::vector<State>& parts) {
    Nimber total;
    for (const State& part : parts) total += value(part);
    return total;
  }

  /// In the game's order. In a sum with other games worth `rest`, `moves_to(state, rest)` win.
  std::vector<Move> moves_to(const State& state, Nimber target) {
    std::vector<Move> found;
    Nimber left;
    detail::for_each_parted_move(
        this->game_, state, Side::left, [&](const State& next) { left += value(next); },
        [&](const Move& move) {
          if (std::exchange(left, {}) == target) found.push_back(move);
        });
    return found;
  }

  /// Every winning move in the sum; none if it is lost.
  std::vector<PartMove<Move>> winning_moves(const std::vector<State>& parts) {
    std::vector<PartMove<Move>> found;
    const Nimber total = value_of_sum(parts);
    for (std::size_t part = 0; part < parts.size() && total != Nimber(); ++part)
      for (Move& move : moves_to(parts[part], total + value(parts[part])))
        found.push_back({part, std::move(move)});
    return found;
  }

 private:
  detail::NimberSearch<Rules> search_;
};

}  // namespace lastmove
