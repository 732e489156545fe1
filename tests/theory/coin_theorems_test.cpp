#include <functional>

#include "lastmove/math/random.hpp"
#include "lastmove/solvers/grundy.hpp"
#include "lastmove/theory/tartan.hpp"
#include "support/catch.hpp"

using namespace lastmove;

namespace {

using Allows = std::function<bool(unsigned)>;

/// Coins as bits. Each move is a set of coins, whose highest must be a head.
struct CoinBits {
  using State = unsigned;
  using Move = unsigned;
  std::vector<unsigned> sets;
  void moves(State heads, auto&& play) const {
    for (const unsigned set : sets)
      if ((heads & std::bit_floor(set)) != 0) play(set, heads ^ set);
  }
};

std::vector<unsigned> allowed_sets(unsigned coins, const Allows& allows) {
  std::vector<unsigned> sets;
  for (unsigned set = 1; set < 1U << coins; ++set)
    if (allows(set)) sets.push_back(set);
  return sets;
}

std::vector<int> coins_in(unsigned set) {
  std::vector<int> coins;
  for (; set != 0; set &= set - 1) coins.push_back(std::countr_zero(set));
  return coins;
}

unsigned set_of(const CoinRuns& runs) {
  unsigned set = 0;
  for (const auto& [first, last] : runs) set += (2U << last) - (1U << first);
  return set;
}

/// On a board of four columns.
unsigned crossings(unsigned rows, unsigned columns) {
  unsigned set = 0;
  for (const int row : coins_in(rows)) set |= columns << 4 * row;
  return set;
}

void check_coins(Grundy<CoinBits>& solver, unsigned heads, Nimber value, std::optional<unsigned> turned) {
  REQUIRE(value == solver.value(heads));
  REQUIRE(turned.has_value() == (value != Nimber()));
  if (!turned) return;
  const auto winning = solver.moves_to(heads, Nimber());
  REQUIRE(std::count(winning.begin(), winning.end(), *turned) == 1);
}

bool is_run(unsigned set) { return std::has_single_bit(set + (set & (0 - set))); }

/// The rule alone, and its product with Ruler.
void check_rule(const auto& rule, const Allows& allows) {
  Grundy line{CoinBits{allowed_sets(8, allows)}};
  for (unsigned heads = 0; heads < 256; ++heads) {
    const auto [value, move] = coin_turning(rule, coins_in(heads));
    check_coins(line, heads, value, move ? std::optional(set_of(*move)) : std::nullopt);
  }
  CoinBits product;
  for (const unsigned rows : allowed_sets(3, allows))
    for (const unsigned columns : allowed_sets(4, is_run)) product.sets.push_back(crossings(rows, columns));
  Grundy board{product};
  for (unsigned heads = 0; heads < 4096; heads += 31) {
    std::vector<std::pair<int, int>> cells;
    for (const int coin : coins_in(heads)) cells.emplace_back(coin / 4, coin % 4);
    const auto [value, move] = tartan(rule, Ruler{}, cells);
    check_coins(board, heads, value,
                move ? std::optional(crossings(set_of(move->rows), set_of(move->columns))) : std::nullopt);
  }
}

}  // namespace

TEST_CASE("Coin-turning games and their products agree with Grundy") {
  check_rule(Twins{}, [](unsigned set) { return std::popcount(set) == 2; });
  check_rule(TurningTurtles{}, [](unsigned set) { return std::popcount(set) <= 2; });
  check_rule(MockTurtles{}, [](unsigned set) { return std::popcount(set) <= 3; });
  check_rule(Ruler{}, is_run);
  for (unsigned seed = 0; seed < 3; ++seed) {
    const Allows allows = [seed](unsigned set) { return Random(seed * 256 + set).below(2) == 0; };
    check_rule(CoinRule(8,
                        [&](int coin, auto turn) {
                          for (unsigned others = 0; others < 1U << coin; ++others)
                            if (allows(others | 1U << coin)) turn(coins_in(others));
                        }),
               allows);
  }
}

TEST_CASE("Coin-turning games take far coins, and refuse bad ones") {
  REQUIRE(coin_turning(Ruler{}, {INT64_MAX}).value == Nimber(1ULL << 63));
  REQUIRE(coin_turning(Ruler{}, {0, INT64_MAX}).move == CoinRuns{{INT64_MAX - 1, INT64_MAX}});
  const TartanMove corners = tartan(Twins{}, Twins{}, {{1LL << 40, 1000}, {7, 9}}).move.value();
  const auto row = static_cast<std::int64_t>(corners.rows[0].first);
  const auto column = static_cast<std::int64_t>(corners.columns[0].first);
  REQUIRE(tartan_value(Twins{}, Twins{}, {{row, 1000}, {1LL << 40, column}, {row, column}, {7, 9}}) ==
          Nimber());
  REQUIRE_THROWS_AS(coin_turning(Twins{}, {-1}), InputError);
  REQUIRE_THROWS_WITH(coin_turning(Twins{}, {1, 1}), says("twice"));
  REQUIRE_THROWS_WITH(tartan(Twins{}, Twins{}, {{1, 2}, {1, 2}}), says("twice"));
  REQUIRE_THROWS_WITH(CoinRule(3, [](int coin, auto turn) { turn({coin}); }), says("earlier"));
  REQUIRE_THROWS_WITH(coin_turning(CoinRule(3, [](int, auto turn) { turn({}); }), {3}), says("count"));
}

TEST_CASE("Nimbers are a field") {
  for (std::uint64_t a = 1; a < 65'536; ++a)
    if (nim_product(a, nim_inverse(a)) != 1) FAIL(a);
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Nimber a(random.next());
    const Nimber b(random.next());
    const Nimber c(random.next());
    REQUIRE(a * (b + c) == a * b + c * a);
    REQUIRE(a * (b * c) == (a * b) * c);
    REQUIRE(nim_power(a.heap(), 3) == (a * a * a).heap());
    REQUIRE(nim_power(a.heap(), UINT64_MAX - 1) == nim_inverse(a.heap()));
    REQUIRE(nim_product(a.heap(), nim_inverse(a.heap())) == 1);
  }
  REQUIRE(nim_power(0, 0) == 1);
  REQUIRE_THROWS_AS(nim_inverse(0), InputError);
  REQUIRE_THROWS_AS(nim_product(-1, 1), InputError);
  REQUIRE_THROWS_AS(nim_power(2, -1), InputError);
}
