// The nimbers of a take-and-break game, heap after heap, by the sparse-space method.
//
// A mask sorts heaps into common and rare ones, by the parity of the masked bits of their nimbers. Only a
// split with a rare heap can have a common value, so those few splits give all common values. A rare value
// is looked for among all splits, but most turn up early. Any mask gives right values; a good one gives
// speed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lastmove/core/limits.hpp"
#include "lastmove/math/detail/bits.hpp"
#include "lastmove/solvers/heap_rules.hpp"

namespace lastmove::detail {

class SparseMex {
 public:
  const std::vector<std::uint16_t>& values() const { return values_; }

  void add_heap(const HeapRules& rules, Budget& budget) {
    const std::size_t heap = values_.size();
    budget.tick();
    budget.make_room(values_);
    budget.make_room(rare_);
    if (heap >= next_review_) review(rules, budget);
    const std::size_t value = mex(rules, heap);
    if (value > 0xFFFF) throw LimitError(Limit::capacity, "a heap's nimber may be at most 65,535");
    values_.push_back(static_cast<std::uint16_t>(value));
    if (mask_ != 0 && heap > 0 && !is_common(value, heap)) rare_.push_back({heap, value});
    if (value == width_) {
      width_ *= 2;
      next_review_ = 0;
    }
  }

 private:
  struct Rare {
    std::size_t heap;
    std::size_t value;
  };
  /// The values found so far among the splits of so many sticks. Moves that take different numbers share it.
  struct Splits {
    std::size_t sticks = 0;
    std::size_t next = 0;  // the smaller heap of the next split to try
    std::vector<std::uint8_t> seen;
  };

  /// The mask's lowest bit stands for the parity of the heap.
  std::size_t bits_of(std::size_t value, std::size_t heap) const {
    return value << 1 | ((heap + take_parity_) & 1);
  }
  bool is_common(std::size_t value, std::size_t heap) const {
    return count_bits(bits_of(value, heap) & mask_) % 2 == 1;
  }

  std::size_t mex(const HeapRules& rules, std::size_t heap) {
    std::fill(unsplit_.begin(), unsplit_.end(), 0);
    for_each_unsplit_move(rules, heap, [&](const HeapMove& move) {
      unsplit_[move.leaves[0] == 0 ? 0 : values_[static_cast<std::size_t>(move.leaves[0])]] = 1;
    });
    open_.clear();
    for (const std::uint32_t take : rules.takes[2])
      if (take < heap && heap - take > 1) open_.push_back(&splits_of(rules, heap - take));
    std::size_t value = 0;
    while (value < width_ && (unsplit_[value] != 0 || is_split_value(rules, value, heap))) ++value;
    return value;
  }

  bool is_split_value(const HeapRules& rules, std::size_t value, std::size_t heap) {
    for (bool more = true;;) {
      for (const Splits* splits : open_)
        if (splits->seen[value] != 0) return true;
      if (!more || is_common(value, heap)) return false;
      more = false;
      for (Splits* splits : open_) more = try_more(rules, *splits) || more;
    }
  }

  bool try_more(const HeapRules& rules, Splits& splits) const {
    const std::size_t first = splits.next;
    const std::size_t end =
        std::min(first + 64, static_cast<std::size_t>(largest_split(rules, splits.sticks)) + 1);
    // Locals, since a store to a byte could change any member for all the compiler knows.
    const std::uint16_t* const low = values_.data();
    const std::uint16_t* const high = low + splits.sticks;
    std::uint8_t* const seen = splits.seen.data();
    for (std::size_t smaller = first; smaller < end; ++smaller) seen[low[smaller] ^ *(high - smaller)] = 1;
    splits.next = end;
    return end > first;
  }

  Splits& splits_of(const HeapRules& rules, std::size_t sticks) {
    Splits& splits = splits_[sticks % splits_.size()];
    if (splits.sticks == sticks) return splits;
    splits.sticks = sticks;
    splits.next = 1;
    splits.seen.assign(width_, 0);
    const std::uint16_t* const high = values_.data() + sticks;
    std::uint8_t* const seen = splits.seen.data();
    auto end = rare_.end();
    while (end != rare_.begin() && end[-1].heap >= sticks) --end;
    for (auto rare = rare_.begin(); rare != end; ++rare) seen[rare->value ^ *(high - rare->heap)] = 1;
    if (rules.unequal_parts && sticks % 2 == 0) seen[0] = 0;
    return splits;
  }

  /// Chooses the mask that leaves the fewest rare heaps, by a Walsh-Hadamard transform of the counts.
  void review(const HeapRules& rules, Budget& budget) {
    const auto& takes = rules.takes[2];
    unsplit_.resize(width_);
    if (!takes.empty()) {
      if (takes.back() > 1000) throw InputError("a move that splits a heap may take at most 1,000 sticks");
      splits_.assign(takes.back() - takes.front() + 1, {});
      take_parity_ = takes[0] % 2;
      std::vector<std::int64_t> lead(2 * width_);  // of rare heaps over common ones, for each mask
      for (std::size_t heap = 1; heap < values_.size(); ++heap) ++lead[bits_of(values_[heap], heap)];
      for (std::size_t bit = 1; bit < lead.size(); bit *= 2)
        for (std::size_t mask = 0; mask < lead.size(); ++mask)
          if ((mask & bit) == 0) lead[mask | bit] = (lead[mask] += lead[mask | bit]) - 2 * lead[mask | bit];
      const bool one_parity =
          std::all_of(takes.begin(), takes.end(), [&](auto take) { return take % 2 == take_parity_; });
      mask_ = 0;
      for (std::size_t mask = 0; mask < lead.size(); mask += one_parity ? 1 : 2)
        if (lead[mask] < std::min(lead[mask_], -lead[0] / 2)) mask_ = mask;
      rare_.clear();
      for (std::size_t heap = 1; heap < values_.size() && mask_ != 0; ++heap)
        if (!is_common(values_[heap], heap)) budget.push(rare_, {heap, values_[heap]});
      budget.make_room(rare_);
    }
    next_review_ = 2 * values_.size() + 16;
  }

  std::vector<std::uint16_t> values_;
  std::size_t width_ = 1;  // a power of two above every value
  std::size_t mask_ = 0;
  std::size_t take_parity_ = 0;
  std::size_t next_review_ = 0;
  std::vector<Rare> rare_;
  std::vector<Splits> splits_;
  std::vector<Splits*> open_;
  std::vector<std::uint8_t> unsplit_;
};

}  // namespace lastmove::detail
