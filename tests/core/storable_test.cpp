// One game, taking 1 or 2 sticks, with its state and its key written in each way that users write them.
#include <bitset>
#include <set>
#include <span>

#include "lastmove/core/check_game.hpp"
#include "lastmove/solvers/alpha_beta.hpp"
#include "lastmove/solvers/census.hpp"
#include "lastmove/solvers/grundy.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "support/catch.hpp"

using namespace lastmove;

namespace {

template <class Heap>
struct Sticks {
  using State = Heap;
  using Move = int;
  static void moves(const State& heap, auto&& play) {
    for (const Move take : {1, 2})
      if (take <= heap.size()) play(take, Heap::of(heap.size() - take));
  }
};

struct Padded {
  int sticks;
  bool odd;
  static Padded of(int count) { return {count, count % 2 == 1}; }
  int size() const { return sticks; }
};

struct Nested {
  std::set<int> unused;
  std::vector<Padded> heaps;
  std::string text;
  std::bitset<3> bits = {};
  std::optional<int> nothing = {};
  std::array<char, 3> bytes = {};
  static Nested of(int count) {
    return {{1}, {Padded::of(count)}, std::string(static_cast<std::size_t>(count), '|')};
  }
  int size() const { return heaps[0].sticks; }
};

class WithNoDefault {
 public:
  static WithNoDefault of(int count) { return WithNoDefault(count); }
  int size() const { return sticks_; }

 private:
  explicit WithNoDefault(int count) : sticks_(count) {}
  int sticks_;
};

struct Tied : Sticks<Padded> {
  static auto key(const State& heap) { return std::tie(heap.sticks, heap.odd); }
};
struct Viewed : Sticks<Nested> {
  static auto key(const State& heap) { return std::pair(std::string_view(heap.text), std::span(heap.heaps)); }
};

template <class G>
void check_with_each_solver() {
  Minimax minimax{G{}};
  AlphaBeta alpha_beta{G{}, Limits{}};
  Retrograde retrograde{G{}};
  Grundy grundy{G{}};
  for (int count = 40; count >= 0; --count) {
    const auto heap = G::State::of(count);
    const int plies = count / 3 * 2;
    const Outcome expected = count % 3 == 0 ? Outcome::loss(plies) : Outcome::win(plies + 1);
    REQUIRE(minimax.outcome(heap) == expected);
    REQUIRE(alpha_beta.outcome(heap) == expected);
    REQUIRE(retrograde.outcome(heap) == expected);
    REQUIRE(grundy.value(heap) == Nimber(static_cast<std::uint64_t>(count % 3)));
  }
  CHECK(minimax.progress().positions == 41);
}

struct Layered {
  using State = Padded;
  using Move = int;
  static void moves(State heap, auto&& play) {
    if (heap.sticks > 0) play(1, Padded::of(heap.sticks - 1));
  }
  static int ply(State heap) { return 9 - heap.sticks; }
};

}  // namespace

TEST_CASE("plain structs need no key") {
  check_with_each_solver<Sticks<Padded>>();
  check_with_each_solver<Sticks<Nested>>();
  CHECK(census(Layered{}, Padded::of(9)) == Census{5, 5, 0});
  CHECK(check_game(Sticks<Nested>{}, Nested::of(9)).ok());
}

TEST_CASE("a state needs no default constructor") { check_with_each_solver<Sticks<WithNoDefault>>(); }

TEST_CASE("a key of references or views does not dangle") {
  check_with_each_solver<Tied>();
  check_with_each_solver<Viewed>();
}
