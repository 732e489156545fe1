// The minimum excludant of many sets of nimbers in turn, with one array that is never cleared.
#pragma once

#include <cstdint>
#include <vector>

#include "lastmove/core/game.hpp"
#include "lastmove/core/limits.hpp"

namespace lastmove::detail {

class Mex {
 public:
  using Value = std::uint32_t;

  /// One set. A nimber is in it if its cell holds the set's stamp.
  struct Options {
    const Mex& owner;
    std::uint64_t stamp;

    void add(Side, Value nimber) const { owner.stamps_[nimber].stamp = stamp; }
    bool is_intact() const { return owner.sets_ == stamp; }
    Value value() const {
      const Cell* const cells = owner.stamps_.data();
      Value least = 0;
      while (cells[least].stamp == stamp) ++least;
      return least;
    }
  };

  Options options() { return {*this, ++sets_}; }
  static Value sum(Value a, Value b) { return a ^ b; }

  /// Makes room for every sum of this nimber and those noted before, and for one more.
  void note(Value nimber, Budget& budget) {
    while (nimber >= stamps_.size() - 1) {
      budget.charge(stamps_.size() - 1, sizeof(Cell));
      stamps_.resize(2 * stamps_.size() - 1);
    }
  }

 private:
  /// A type of its own, so that the compiler knows that a stamp overwrites nothing else.
  struct Cell {
    std::uint64_t stamp = 0;
  };

  mutable std::vector<Cell> stamps_ = std::vector<Cell>(17);
  std::uint64_t sets_ = 0;
};

}  // namespace lastmove::detail
