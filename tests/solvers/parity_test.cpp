#include "lastmove/solvers/parity.hpp"

#include <set>

#include "lastmove/solvers/play_lengths.hpp"
#include "support/catch.hpp"
#include "support/random_games.hpp"

using namespace testing;
using lastmove::Parity;

namespace {

/// Break a bar into squares: each break adds one piece.
struct Chocolate {
  bool misere = false;
  static constexpr void groups(std::pair<int, int> bar, auto&& group) { group(bar.first * bar.second - 1); }
};

struct Huge {
  static constexpr void groups(auto&& group) {
    for (int kind = 0; kind < 3; ++kind) group(UINT64_MAX, UINT64_MAX);
  }
};

void collect_plays(const Graph& graph, std::size_t node, int plies, std::set<int>& lengths,
                   std::set<Result>& results) {
  const Graph::Node& here = graph.nodes[node];
  if (here.ending || here.next[0].empty()) {
    const Result result = here.ending.value_or(graph.misere ? Result::win : Result::loss);
    lengths.insert(plies);
    results.insert(plies % 2 == 0 ? result : -result);
    return;
  }
  for (const std::size_t next : here.next[0]) collect_plays(graph, next, plies + 1, lengths, results);
}

Result result_of(const Graph& graph, std::size_t node, const std::vector<std::size_t>& play) {
  for (const std::size_t move : play) node = graph.nodes[node].next[0].at(move);
  std::set<int> lengths;
  std::set<Result> results;
  collect_plays(graph, node, 0, lengths, results);
  REQUIRE(lengths == std::set{0});
  return play.size() % 2 == 0 ? *results.begin() : -*results.begin();
}

}  // namespace

TEST_CASE("parity counts the moves at compile time") {
  constexpr std::pair bar{4, 6};
  STATIC_REQUIRE(Parity{Chocolate{}}.moves(bar).to_uint64() == 23U);
  STATIC_REQUIRE(Parity{Chocolate{}}.winner(bar) == 1);
  STATIC_REQUIRE(Parity{Chocolate{true}}.result(bar) == Result::loss);
  STATIC_REQUIRE(Parity{Chocolate{}}.stuck_player(5, bar) == 4);
  CHECK_THROWS_AS(Parity{Chocolate{}}.moves(std::pair{0, 0}), lastmove::RulesError);
  CHECK_THROWS_AS(Parity{Chocolate{}}.stuck_player(0, bar), lastmove::InputError);
}

TEST_CASE("totals past 128 bits are exact") {
  constexpr Parity solver{Huge{}};
  CHECK(to_string(solver.moves()) == "1020847100762815390279443357853047324675");
  STATIC_REQUIRE(!solver.moves().to_uint64());
  STATIC_REQUIRE(solver.winner() == 1);
  STATIC_REQUIRE(solver.stuck_player(1000) == 676);
  STATIC_REQUIRE(solver.stuck_player(UINT64_MAX - 1) == 4);
}

TEST_CASE("play lengths agree with listing every play") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Graph graph = random_graph(seed, 16, false, seed % 2 == 0);
    std::set<int> lengths;
    std::set<Result> results;
    collect_plays(graph, 15, 0, lengths, results);
    const auto found = lastmove::play_lengths(game_on<Impartial>(graph), 15);
    REQUIRE(found.shortest == *lengths.begin());
    REQUIRE(found.longest == *lengths.rbegin());
    REQUIRE(found.same_parity ==
            std::all_of(lengths.begin(), lengths.end(), [&](int n) { return n % 2 == found.shortest % 2; }));
    REQUIRE(found.differing_plays.has_value() == (results.size() > 1));
    if (found.differing_plays) {
      REQUIRE(result_of(graph, 15, found.differing_plays->first) == *results.rbegin());
      REQUIRE(result_of(graph, 15, found.differing_plays->second) == *results.begin());
    } else {
      REQUIRE(found.fixed_result == *results.begin());
    }
  }
}
