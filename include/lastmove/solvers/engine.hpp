// The two ways to fold a game under a value policy: a depth-first walk on an explicit stack, and an
// upward sweep over indexes. Both take time linear in the moves that they examine.
#pragma once

#include <bit>
#include <cstddef>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "lastmove/core/limits.hpp"
#include "lastmove/core/memo.hpp"
#include "lastmove/core/rules.hpp"

namespace lastmove::detail {

/// Joins the value of one more move to those before it. By default the first of the greatest stays.
template <class Policy, class Value>
void merge(Policy& policy, Value& sofar, Value&& option) {
  if constexpr (requires { policy.merge(sofar, std::move(option)); }) {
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
class Walk {
  using Position = PositionOf<G>;
  using Value = typename Policy::Value;
  using Memo = MemoFor<G, Value>;
  using Probe = typename Memo::Probe;

 public:
  Value solve(const G& game, Policy& policy, Budget& budget, Position root) {
    abandon();
    if (const Value* known = enter(game, budget, root, memo_.probe(game, root))) return *known;
    for (;;) {
      // The top frame is new here. Each turn of the inner loop finishes one frame.
      std::optional<Value> value = list_moves(game, policy, budget);
      while (value || (value = fold_known_moves(game, policy, budget))) {
        leave(*value);
        if (frames_.empty()) return std::move(*value);
        fold_move(game, policy, frames_.back(), std::move(*value));
        value.reset();
      }
    }
  }

 private:
  struct Edge {
    Edge(const G& game, const Memo& memo, const typename G::Move& made, Position&& reached)
        : next(std::move(reached)), probe(memo.probe(game, next)), move(made) {}

    Position next;
    [[no_unique_address]] Probe probe;
    typename G::Move move;
  };
  /// The moves of the top frame are edges_[first...], and those before `next` are merged.
  struct Frame {
    Position position;
    [[no_unique_address]] typename Memo::Id id;
    Value merged;
    std::size_t first;
    std::size_t next;
  };

  /// Gives the position's value if it is known, and else moves the position into a new frame.
  const Value* enter([[maybe_unused]] const G& game, Budget& budget, Position& position,
                     [[maybe_unused]] const Probe& probe) {
    typename Memo::Id id{};
    if constexpr (!IsTree<G>) {
      id = memo_.locate(game, position, probe, budget);
      if (memo_[id].mark == Mark::solved) return &memo_[id].value;
    }
    open(budget, position, id);
    return nullptr;
  }

  void open(Budget& budget, Position& position, typename Memo::Id id) {
    if constexpr (!IsTree<G>)
      if (memo_[id].mark == Mark::open) throw CycleError();
    budget.push(frames_, {std::move(position), id, Value{}, edges_.size(), edges_.size()});
    if constexpr (IsTree<G>) {
      refuse_repetition();
    } else {
      memo_[id].mark = Mark::open;
    }
  }

  /// Gives the top frame's value if play is over there.
  std::optional<Value> list_moves(const G& game, Policy& policy, Budget& budget) {
    budget.tick();
    const Position& position = frames_.back().position;
    const auto result = expand(game, position, [&](const typename G::Move& move, Position&& next) {
      budget.make_room(edges_);
      edges_.emplace_back(game, memo_, move, std::move(next));
    });
    if (!result) return std::nullopt;
    return policy.at_end(game, position, *result);
  }

  /// Gives the top frame's value, unless a move leads somewhere new: then that is the top frame.
  std::optional<Value> fold_known_moves(const G& game, Policy& policy, Budget& budget) {
    Frame& frame = frames_.back();
    for (const std::size_t end = edges_.size(); frame.next < end;) {
      Edge& edge = edges_[frame.next];
      const Value* const known = enter(game, budget, edge.next, edge.probe);
      if (!known) return std::nullopt;
      fold_move(game, policy, frame, *known);
    }
    return detail::finish(policy, std::move(frame.merged));
  }

  void fold_move(const G& game, Policy& policy, Frame& frame, Value next) {
    Value option = policy.through(game, frame.position, edges_[frame.next].move, std::move(next));
    if (frame.next++ == frame.first) {
      frame.merged = std::move(option);
    } else {
      detail::merge(policy, frame.merged, std::move(option));
    }
  }

  void leave([[maybe_unused]] const Value& value) {
    const Frame& frame = frames_.back();
    if constexpr (!IsTree<G>) memo_[frame.id] = {value, Mark::solved};
    edges_.erase(edges_.begin() + static_cast<std::ptrdiff_t>(frame.first), edges_.end());
    frames_.pop_back();
  }

  /// A "tree" with a cycle descends periodically, so Brent's one comparison a step finds it.
  void refuse_repetition() const {
    if constexpr (Comparable<typename G::State>) {
      const std::size_t depth = frames_.size() - 1;
      if (depth < 64) return;
      const std::size_t earlier = std::bit_floor(depth) - 1;
      if ((depth - earlier) % 2 == 0 &&
          same(state_of<G>(frames_[earlier].position), state_of<G>(frames_[depth].position)))
        throw CycleError();
    }
  }

  /// Forgets the line of play on which an exception ended the last call.
  void abandon() {
    if constexpr (!IsTree<G>)
      for (const Frame& frame : frames_) memo_[frame.id].mark = Mark::unsolved;
    frames_.clear();
    edges_.clear();
  }

  Memo memo_;
  std::vector<Frame> frames_;
  std::vector<Edge> edges_;
};

template <class G, class Policy>
class Sweep {
  using Position = PositionOf<G>;
  using Value = typename Policy::Value;
  static_assert(
      HasIndex<G> && requires(const G& game) { game.state_at(std::size_t{}); },
      "lastmove: `moves_lower_index` needs `index(State) const` and `state_at(std::size_t) const`");

 public:
  Value solve(const G& game, Policy& policy, Budget& budget, const Position& root) {
    const std::size_t cell = cell_of<G>(checked_index(game, state_of<G>(root)), root);
    if (cell >= cells_.capacity()) {
      // Doubling keeps a rising series of questions linear; near the limit the exact size must do.
      const std::size_t doubled = 2 * cells_.capacity();
      budget.reserve(cells_,
                     doubled > cell && doubled < budget.bytes_left() / sizeof(Cell) ? doubled : cell + 1);
    }
    while (cells_.size() <= cell) {
      budget.tick();
      cells_.push_back({fold_cell(game, policy, cells_.size())});
    }
    return cells_[cell].value;
  }

 private:
  struct Cell {  // keeps std::vector<bool> away
    Value value;
  };

  Value fold_cell(const G& game, Policy& policy, std::size_t cell) const {
    const std::size_t index = cell / cells_per_index<G>;
    const Position position = [&]() -> Position {
      if constexpr (PartisanGame<G>) {
        return {game.state_at(index), static_cast<Side>(cell % 2)};
      } else {
        return game.state_at(index);
      }
    }();
    if (const auto result = ending_of(game, position)) return policy.at_end(game, position, *result);
    const Cell* const cells = cells_.data();
    // Starting from the worst value spares the inner loop a branch.
    constexpr bool has_worst = requires { Policy::worst; };
    Value merged{};
    if constexpr (has_worst) merged = Policy::worst;
    bool stuck = true;
    for_each_move(game, position, [&](const typename G::Move& move, const Position& next) {
      const auto lower = static_cast<std::size_t>(game.index(state_of<G>(next)));
      if (lower >= index) refuse_move(index, lower);
      Value option = policy.through(game, position, move, cells[cell_of<G>(lower, next)].value);
      if (std::exchange(stuck, false) && !has_worst) {
        merged = std::move(option);
      } else {
        detail::merge(policy, merged, std::move(option));
      }
    });
    return stuck ? policy.at_end(game, position, stuck_result(game))
                 : detail::finish(policy, std::move(merged));
  }

  [[noreturn]] static void refuse_move(std::size_t from, std::size_t to) {
    throw RulesError("a move leads from index " + std::to_string(from) + " to index " +
                     std::to_string(static_cast<std::ptrdiff_t>(to)) +
                     ", against `moves_lower_index`: the index is wrong, or the game has a cycle");
  }

  std::vector<Cell> cells_;
};

template <class G, class Policy>
using Engine = std::conditional_t<LowersIndex<G> && !IsTree<G>, Sweep<G, Policy>, Walk<G, Policy>>;

}  // namespace lastmove::detail
