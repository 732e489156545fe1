#include <list>

#include "lastmove/math/modular.hpp"
#include "lastmove/math/random.hpp"
#include "lastmove/solvers/grundy.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "lastmove/theory/fibonacci_nim.hpp"
#include "lastmove/theory/misere_nim.hpp"
#include "lastmove/theory/moore_nim.hpp"
#include "lastmove/theory/nim.hpp"
#include "lastmove/theory/wythoff.hpp"
#include "support/catch.hpp"

using namespace lastmove;

namespace {

using Heaps = std::vector<int>;

/// Each variant of Nim that is played on a few heaps.
struct HeapVariant {
  enum Kind { moore, staircase, queen, doubling } kind;
  int k = 1;
  bool misere = false;
  using State = Heaps;
  using Move = int;

  std::vector<Heaps> options(const Heaps& heaps) const {
    std::vector<Heaps> all;
    if (kind == doubling) {
      for (int take = 1; take <= std::min(heaps[0], heaps[1]); ++take)
        all.push_back({heaps[0] - take, 2 * take});
      return all;
    }
    lower(heaps, 0, k, all);
    for (int take = 1; kind == queen && take <= std::min(heaps[0], heaps[1]); ++take)
      all.push_back({heaps[0] - take, heaps[1] - take});
    return all;
  }
  void lower(const Heaps& heaps, std::size_t first, int left, std::vector<Heaps>& all) const {
    for (std::size_t at = first; at < heaps.size() && left > 0; ++at) {
      for (Heaps next = heaps; next[at]-- > 0;) {
        if (kind == staircase && at > 0) ++next[at - 1];
        all.push_back(next);
        lower(next, at + 1, left - 1, all);
      }
    }
  }
  void moves(const Heaps& heaps, auto&& play) const {
    for (const Heaps& next : options(heaps)) play(0, next);
  }
};

Heaps random_heaps(Random& random, int most) {
  Heaps heaps(random.below(5U));
  for (int& heap : heaps) heap = random.below(most + 1);
  return heaps;
}

Heaps taking(Heaps heaps, const std::vector<PartMove<std::uint64_t>>& takes) {
  for (const auto& [at, count] : takes) heaps.at(at) -= static_cast<int>(count);
  return heaps;
}

/// Checks the result, and that the move, which `after` makes, is legal and wins.
void check_heaps(Minimax<HeapVariant>& solver, const Heaps& heaps, Result result, const auto& move,
                 auto after) {
  const auto options = solver.game().options(heaps);
  REQUIRE(result == solver.outcome(heaps).result());
  REQUIRE(move.has_value() == (result == Result::win && !options.empty()));
  if (!move) return;
  REQUIRE(std::count(options.begin(), options.end(), after(*move)) == 1);
  REQUIRE(solver.outcome(after(*move)).is_loss());
}

}  // namespace

TEST_CASE("Nim, misere Nim and staircase Nim agree with the solvers") {
  Random random(1);
  Minimax normal{HeapVariant{HeapVariant::moore}};
  Minimax misere{HeapVariant{HeapVariant::moore, 1, true}};
  Minimax stairs{HeapVariant{HeapVariant::staircase}};
  Grundy stair_values{stairs.game()};
  Grundy nim_values{normal.game()};
  for (int round = 0; round < 200; ++round) {
    const Heaps heaps = random_heaps(random, 3);
    const auto take = [&](auto move) { return taking(heaps, {move}); };
    REQUIRE(nim(heaps).value == nim_values.value(heaps));
    check_heaps(normal, heaps, nim(heaps).value.result(), nim(heaps).move, take);
    check_heaps(misere, heaps, misere_nim(heaps).value, misere_nim(heaps).move, take);
    const auto [value, step] = staircase_nim(heaps);
    REQUIRE(value == stair_values.value(heaps));
    check_heaps(stairs, heaps, value.result(), step, [&](auto move) {
      Heaps next = take(move);
      if (move.part > 0) next[move.part - 1] += static_cast<int>(move.move);
      return next;
    });
  }
}

TEST_CASE("Moore's Nim agrees with Minimax") {
  Random random(2);
  for (const int k : {1, 2, 3, 9}) {
    Minimax solver{HeapVariant{HeapVariant::moore, k}};
    for (int round = 0; round < 200; ++round) {
      const Heaps heaps = random_heaps(random, k < 3 ? 6 : 4);
      const auto [result, move] = moore_nim(heaps, k);
      check_heaps(solver, heaps, result, move, [&](const auto& takes) { return taking(heaps, takes); });
    }
  }
}

TEST_CASE("Wythoff's game and Fibonacci Nim agree with Minimax") {
  Minimax queen{HeapVariant{HeapVariant::queen}};
  Minimax doubling{HeapVariant{HeapVariant::doubling}};
  for (int a = 0; a < 36; ++a) {
    for (int b = 0; b < 36; ++b) {
      check_heaps(queen, {a, b}, wythoff(a, b).value, wythoff(a, b).move, [&](auto take) {
        return taking({a, b}, {{0, take.first}, {1, take.second}});
      });
      check_heaps(doubling, {a, b}, fibonacci_nim(a, b).value, fibonacci_nim(a, b).move, [&](auto take) {
        return Heaps{a - static_cast<int>(take), 2 * static_cast<int>(take)};
      });
    }
    REQUIRE(fibonacci_nim(a).value == doubling.outcome({a, a - 1}).result());
  }
}

TEST_CASE("Wythoff's game is exact on the largest heaps") {
  // With k = b - a, a = floor(k phi) exactly if a (a - k) <= k^2 < (a + 1) (a + 1 - k).
  const auto is_lost = [](std::uint64_t x, std::uint64_t y) {
    const auto times = [](std::uint64_t p, std::uint64_t q) {
      return std::pair(detail::multiply_wide(p, q).high, p * q);
    };
    const std::uint64_t a = std::min(x, y);
    const std::uint64_t k = std::max(x, y) - a;
    return a >= k && times(a, a - k) <= times(k, k) && times(k, k) < times(a + 1, a + 1 - k);
  };
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    std::uint64_t a = round == 0 ? INT64_MAX : random.next() / 2;
    std::uint64_t b = random.next() / 2;
    const auto [from_a, from_b] = wythoff(a, b).move.value();
    REQUIRE((from_a <= a && from_b <= b && (from_a == from_b || from_a == 0 || from_b == 0)));
    REQUIRE(is_lost(a -= from_a, b -= from_b));
    REQUIRE(wythoff(a, b).value == Result::loss);
    REQUIRE(wythoff(a + 1, b).value == Result::win);
  }
  REQUIRE(fibonacci_nim(7'540'113'804'746'346'429).value == Result::loss);
  REQUIRE(fibonacci_nim(7'540'113'804'746'346'429 + 89).move == 89U);
}

TEST_CASE("The heap theorems take any integers, and refuse what is out of range") {
  REQUIRE(nim(std::list<long long>{1LL << 62, 1}).value == Nimber((1ULL << 62) + 1));
  REQUIRE(moore_nim(std::vector<std::uint64_t>{UINT64_MAX, 1}, UINT64_MAX).move->size() == 2);
  REQUIRE_THROWS_WITH(nim({1, -2}), says("not -2"));
  REQUIRE_THROWS_AS(staircase_nim({1, -2}), InputError);
  REQUIRE_THROWS_AS(misere_nim({-1}), InputError);
  REQUIRE_THROWS_AS(moore_nim({1}, 0), InputError);
  REQUIRE_THROWS_AS(fibonacci_nim(-1), InputError);
  REQUIRE_THROWS_AS(fibonacci_nim(0, -1), InputError);
  REQUIRE_THROWS_AS(wythoff(1, 1ULL << 63), InputError);
}
