// The generic minimax beside solvers written by hand for the same games, with the same outcomes.
#include "lastmove/solvers/minimax.hpp"

#include <algorithm>
#include <unordered_map>

#include "harness.hpp"
#include "lastmove/games/domineering.hpp"
#include "lastmove/games/subtraction.hpp"
#include "lastmove/math/random.hpp"

namespace bench {
namespace {

// By hand, a win in p plies is far - p, and a loss is p - far.
constexpr int far = 1'000'000'000;

int before(int worst_for_opponent) {
  return worst_for_opponent < 0 ? -worst_for_opponent - 1 : -worst_for_opponent + 1;
}

double by_hand(lastmove::Outcome outcome) {
  return (far - outcome.plies().value_or(far)) * static_cast<int>(outcome.result());
}

std::vector<std::size_t> hundred_takes() {
  std::vector<std::size_t> takes;
  lastmove::Random random(1);
  for (std::size_t take = 0; takes.size() < 100;) takes.push_back(take += 1 + random.below(20U));
  return takes;
}

int array_dp(std::size_t sticks, const std::vector<std::size_t>& takes) {
  std::vector<int> value(sticks + 1);
  for (std::size_t heap = 0; heap <= sticks; ++heap) {
    int worst = far + 1;
    for (const std::size_t take : takes) {
      if (take > heap) break;
      worst = std::min(worst, value[heap - take]);
    }
    value[heap] = before(worst);
  }
  return value[sticks];
}

/// Four heaps of 16 bits; take 1, 2 or 3 from one of them.
struct FourHeaps {
  using State = std::uint64_t;
  using Move = int;
  static constexpr State start = 0x0027'0027'0027'0027;  // 40^4 = 2,560,000 positions

  static void moves(State heaps, auto&& play) {
    for (int shift = 0; shift < 64; shift += 16)
      for (State take = 1; take <= 3 && take <= (heaps >> shift & 0xFFFF); ++take)
        play(shift, heaps - (take << shift));
  }
};

/// Without the symmetry, which the twin lacks too.
struct PlainDomineering {
  using State = std::uint64_t;
  using Move = std::uint64_t;
  lastmove::Domineering board{4, 7};

  void moves(State free, lastmove::Side side, auto&& play) const { board.moves(free, side, play); }
};

/// Domineering with the side to move in the top bit, as one would write it by hand.
struct PackedDomineering {
  lastmove::Domineering board{4, 7};

  void moves(std::uint64_t position, auto&& play) const {
    constexpr std::uint64_t right = std::uint64_t{1} << 63;
    board.moves(position & ~right, static_cast<lastmove::Side>(position >> 63),
                [&](std::uint64_t domino, std::uint64_t next) { play(domino, next | (~position & right)); });
  }
};

int recurse(const auto& game, std::uint64_t position, std::unordered_map<std::uint64_t, int>& memo) {
  if (const auto known = memo.find(position); known != memo.end()) return known->second;
  int worst = far + 1;
  game.moves(position, [&](auto, std::uint64_t next) { worst = std::min(worst, recurse(game, next, memo)); });
  return memo[position] = before(worst);
}

void add_hashed(const std::string& name, auto game, auto start, auto twin, std::uint64_t twin_start) {
  add("minimax/" + name, in_process([=] { return by_hand(lastmove::Minimax{game}.outcome(start)); }));
  add("unordered-map/" + name, in_process([=] {
        std::unordered_map<std::uint64_t, int> memo;
        return recurse(twin, twin_start, memo);
      }));
  compare({"minimax/" + name, "unordered-map/" + name, ">= 3", true});
}

}  // namespace

void add_minimax() {
  constexpr std::size_t sticks = 1'000'000;
  const auto takes = hundred_takes();
  add("minimax/subtraction",
      in_process([=] { return by_hand(lastmove::Minimax{lastmove::Subtraction(takes)}.outcome(sticks)); }));
  add("array-dp/subtraction", in_process([=] { return array_dp(sticks, takes); }));
  compare({"minimax/subtraction", "array-dp/subtraction", ">= 0.77", true});

  const PackedDomineering packed;  // 2,392,870 positions
  add_hashed("domineering-4x7", PlainDomineering{},
             lastmove::Turn(packed.board.start(), lastmove::Side::left), packed, packed.board.start());
  add_hashed("four-heaps", FourHeaps{}, FourHeaps::start, FourHeaps{}, FourHeaps::start);
}

}  // namespace bench
