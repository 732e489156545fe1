// The memo tables: an array for a dense index, and a hash table for any other game.
// A look-up has two steps, `probe` and `locate`, so that the cache misses of sibling positions overlap.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "lastmove/core/detail/cells.hpp"
#include "lastmove/core/detail/flat_map.hpp"
#include "lastmove/core/detail/keys.hpp"
#include "lastmove/core/detail/memo_choice.hpp"

namespace lastmove::detail {

template <class G, class Value>
class ArrayMemo {
  static_assert(HasIndexCount<G>, "lastmove: a game with `index` needs `index_count()` too");

 public:
  using Probe = std::size_t;
  using Id = std::size_t;

  Probe probe(const G& game, const PositionOf<G>& position) const {
    return cell_of<G>(checked_index(game, representative(game, state_of<G>(position))), position);
  }

  Id locate(const G& game, const PositionOf<G>&, Probe cell, Budget& budget) {
    if (cells_.empty())
      cells_ = budget.array<Marked<Value>>(static_cast<std::size_t>(game.index_count()) * cells_per_index<G>);
    return cell;
  }

  Marked<Value>& operator[](Id id) { return cells_[id]; }

 private:
  std::vector<Marked<Value>> cells_;
};

/// A partisan game has a table for each side to move.
template <class G, class Value>
class HashMemo {
  using Key = StateKeyOf<G>;
  using Table = FlatMap<Key, Marked<Value>>;
  static constexpr std::size_t sides = cells_per_index<G>;
  // A state that is its own key is not copied into the probe.
  static constexpr bool derived_key = HasCanonical<G> || !IsOwnKey<G>;

 public:
  struct Probe {
    [[no_unique_address]] std::conditional_t<derived_key, Key, Nothing> key;
    std::uint64_t hash = 0;
  };
  using Id = std::size_t;

  Probe probe(const G& game, const PositionOf<G>& position) const {
    Probe found{derive_key(game, position)};
    found.hash = hash_of(key(position, found));
    const std::size_t side = cell_of<G>(0, position);
    const Recent recent = recent_[recent_place(found.hash, side)];
    const void* const first_read[] = {tables_[side].address(found.hash),
                                      tables_[side].entry_address(recent.id)};
    prefetch(first_read[recent.tag == recent_tag(found.hash)]);
    return found;
  }

  Id locate(const G&, const PositionOf<G>& position, const Probe& found, Budget& budget) {
    const Key& wanted = key(position, found);
    const std::size_t side = cell_of<G>(0, position);
    Table& table = tables_[side];
    const Recent recent = recent_[recent_place(found.hash, side)];
    if (recent.tag == recent_tag(found.hash) && same(table[recent.id].key, wanted))
      return recent.id * sides + side;
    auto id = table.find(wanted, found.hash);
    if (id == Table::none) id = table.add(wanted, found.hash, {}, budget);
    if (id == recent_size && recent_.size() == sides) recent_ = budget.array<Recent>(recent_size);
    recent_[recent_place(found.hash, side)] = {recent_tag(found.hash), id};
    return id * sides + side;
  }

  Marked<Value>& operator[](Id id) {
    return tables_[id % sides][static_cast<typename Table::Id>(id / sides)].value;
  }

 private:
  /// Once a table outgrows the cache, the positions that were met last are found through these.
  struct Recent {
    std::uint32_t tag = 0;
    typename Table::Id id = 0;
  };
  static constexpr std::size_t recent_size = 1 << 16;
  static std::uint32_t recent_tag(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 16) | 1; }
  std::size_t recent_place(std::uint64_t hash, std::size_t side) const {
    return (static_cast<std::size_t>(hash >> 48) * sides + side) & (recent_.size() - 1);
  }

  static auto derive_key([[maybe_unused]] const G& game, [[maybe_unused]] const PositionOf<G>& position) {
    if constexpr (derived_key) {
      return state_key(game, state_of<G>(position));
    } else {
      return Nothing{};
    }
  }

  static const Key& key([[maybe_unused]] const PositionOf<G>& position, [[maybe_unused]] const Probe& found) {
    if constexpr (derived_key) {
      return found.key;
    } else {
      return state_of<G>(position);
    }
  }

  Table tables_[sides];
  std::vector<Recent> recent_ = std::vector<Recent>(sides);
};

}  // namespace lastmove::detail
