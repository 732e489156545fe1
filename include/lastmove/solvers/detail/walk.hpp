// Folds a game depth first, on an explicit stack, in time linear in the moves.
#pragma once

#include <bit>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "lastmove/core/detail/memo_choice.hpp"
#include "lastmove/core/detail/rules.hpp"
#include "lastmove/core/detail/same.hpp"
#include "lastmove/core/limits.hpp"
#include "lastmove/solvers/detail/engine.hpp"

namespace lastmove::detail {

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

}  // namespace lastmove::detail
