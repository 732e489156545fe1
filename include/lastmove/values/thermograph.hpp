// Thermographs: a game's stops when every move is taxed by t. Linear in the subpositions, times the corners.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <vector>

#include "lastmove/values/form.hpp"

namespace lastmove {

struct Thermograph {
  struct Corner {
    Dyadic tax;
    Dyadic stop;
    friend bool operator==(const Corner&, const Corner&) = default;
  };
  /// Each wall runs from a tax of 0 up to the foot of the mast, straight between its corners.
  std::vector<Corner> left;
  std::vector<Corner> right;
  /// Where the mast stands.
  Dyadic mean;
  /// Where it begins. By convention an integer has -1, and a number m/2^k in lowest terms has -1/2^k.
  Dyadic temperature;
};

namespace detail {

/// A continuous function of the tax, from 0 on. Each piece holds until the next begins.
struct Piece {
  Dyadic from;
  Dyadic value;
  int slope = 0;

  Dyadic at(Dyadic tax) const { return slope == 0 ? value : value + (slope > 0 ? tax - from : from - tax); }
};
using Wall = std::vector<Piece>;

inline void extend(Wall& wall, const Piece& piece) {
  if (!wall.empty() && wall.back().from == piece.from) wall.pop_back();
  if (wall.empty() || wall.back().slope != piece.slope) wall.push_back(piece);
}

/// Calls `visit(piece of a, piece of b, end)` for each stretch on which both are straight, until it says
/// true.
void for_each_stretch(const Wall& a, const Wall& b, auto visit) {
  Dyadic from = 0;
  for (std::size_t i = 0, j = 0;;) {
    std::optional<Dyadic> end;
    if (i + 1 < a.size()) end = a[i + 1].from;
    if (j + 1 < b.size() && (!end || b[j + 1].from < *end)) end = b[j + 1].from;
    if (visit(Piece{from, a[i].at(from), a[i].slope}, Piece{from, b[j].at(from), b[j].slope}, end) || !end)
      return;
    from = *end;
    if (i + 1 < a.size() && a[i + 1].from == from) ++i;
    if (j + 1 < b.size() && b[j + 1].from == from) ++j;
  }
}

/// Slopes are 0 or -1.
inline Wall higher(const Wall& a, const Wall& b) {
  Wall top;
  for_each_stretch(a, b, [&](Piece high, Piece low, std::optional<Dyadic> end) {
    if (high.value < low.value) std::swap(high, low);
    extend(top, high);
    const Dyadic crossing = high.from + (high.value - low.value);
    if (high.slope < low.slope && (!end || crossing < *end)) extend(top, {crossing, low.value, low.slope});
    return false;
  });
  return top;
}

/// Each wall is as its own side counts, like Stops: the right one is negated.
class WallBuilder {
 public:
  explicit WallBuilder(FormAlgebra& store) : store_(store) {}

  struct Walls {
    std::array<Wall, 2> sides;
    Dyadic mast;
  };

  const Walls& walls(FormId id) {
    if (const auto known = known_.find(id); known != known_.end()) return known->second;
    store_.budget.tick();
    Walls found;
    for (std::size_t side = 0; side < 2; ++side)
      found.sides[side] = store_.is_atom(id) ? Wall{{0, store_[id].stops.value[side]}} : scaffold(id, side);
    for_each_stretch(found.sides[0], found.sides[1], [&](Piece left, Piece right, std::optional<Dyadic> end) {
      const Dyadic gap = left.value + right.value;
      const int closing = -left.slope - right.slope;
      if (gap > 0 && closing == 0) return false;
      found.mast = left.from + (closing == 2 ? gap.half() : gap);
      return !end || found.mast <= *end;
    });
    for (Wall& wall : found.sides) {
      while (wall.back().from > found.mast) wall.pop_back();
      extend(wall, {found.mast, wall.back().at(found.mast)});
    }
    return known_[id] = std::move(found);
  }

 private:
  Wall scaffold(FormId id, std::size_t side) {
    Wall best;
    for (const FormId option : store_.options(id, side)) {
      Wall taxed = walls(option).sides[1 - side];
      for (Piece& piece : taxed) piece = {piece.from, -piece.value - piece.from, -piece.slope - 1};
      best = best.empty() ? taxed : higher(best, taxed);
    }
    return best;
  }

  FormAlgebra& store_;
  std::map<FormId, Walls> known_;
};

}  // namespace detail

inline Thermograph thermograph(Form game) {
  detail::WallBuilder builder(detail::FormAccess::store(game));
  const auto& [sides, mast] = builder.walls(detail::FormAccess::id(game));
  Thermograph graph{{}, {}, sides[0].back().value, mast};
  for (const detail::Piece& piece : sides[0]) graph.left.push_back({piece.from, piece.value});
  for (const detail::Piece& piece : sides[1]) graph.right.push_back({piece.from, -piece.value});
  for (auto* wall : {&graph.left, &graph.right})
    if (wall->back().tax != mast) wall->push_back({mast, graph.mean});
  if (const auto number = game.as_number()) graph.temperature = Dyadic(-1, number->denominator());
  return graph;
}

inline Dyadic temperature(Form game) { return thermograph(game).temperature; }
inline Dyadic mean(Form game) { return thermograph(game).mean; }

}  // namespace lastmove
