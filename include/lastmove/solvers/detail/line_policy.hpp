// Wraps a policy so that one fold of a tree also yields its best line. Each move is linked once and a
// beaten line is recycled in O(1), so the time stays linear with no memo.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "lastmove/core/limits.hpp"
#include "lastmove/solvers/detail/engine.hpp"

namespace lastmove::detail {

template <class Move, class Policy>
class LinePolicy {
  static constexpr std::size_t none = ~std::size_t{0};

 public:
  struct Value {
    typename Policy::Value inner{};
    std::size_t head = none;
    std::size_t tail = none;
  };

  LinePolicy(Policy& policy, Budget& budget) : policy_(policy), budget_(budget) {}

  Value at_end(const auto& game, const auto& position, Result result) {
    return {policy_.at_end(game, position, result)};
  }

  Value through(const auto& game, const auto& position, const Move& move, Value next) {
    std::size_t link = spare_;
    if (link == none) {
      link = links_.size();
      budget_.push(links_, {move, next.head});
    } else {
      spare_ = std::exchange(links_[link], Link{move, next.head}).next;
    }
    return {policy_.through(game, position, move, std::move(next.inner)), link,
            next.head == none ? link : next.tail};
  }

  void merge(Value& best, Value option) {
    if (best.inner < option.inner) std::swap(best, option);
    links_[option.tail].next = std::exchange(spare_, option.head);
  }

  Value finish(Value best) { return {detail::finish(policy_, std::move(best.inner)), best.head, best.tail}; }

  std::vector<Move> moves(const Value& value) const {
    std::vector<Move> line;
    for (std::size_t link = value.head; link != none; link = links_[link].next)
      line.push_back(links_[link].move);
    return line;
  }

 private:
  struct Link {
    Move move;
    std::size_t next;
  };

  Policy& policy_;
  Budget& budget_;
  std::vector<Link> links_;
  std::size_t spare_ = none;
};

}  // namespace lastmove::detail
