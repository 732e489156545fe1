#include "lastmove/solvers/strategy.hpp"

#include "support/catch.hpp"
#include "support/random_games.hpp"

using namespace testing;

namespace {

/// The fewest plays with which one side can force a win; nothing if it cannot.
std::optional<std::uint64_t> fewest_plays(const Graph& graph, std::size_t node, bool to_move) {
  const Graph::Node& here = graph.nodes[node];
  if (here.ending || here.next[0].empty()) {
    const Result result = here.ending.value_or(graph.misere ? Result::win : Result::loss);
    return result == (to_move ? Result::win : Result::loss) ? std::optional<std::uint64_t>(1) : std::nullopt;
  }
  std::optional<std::uint64_t> plays;
  for (const std::size_t next : here.next[0]) {
    const auto below = fewest_plays(graph, next, !to_move);
    if (!to_move && !below) return std::nullopt;
    if (below) plays = to_move ? std::min(*below, plays.value_or(*below)) : *below + plays.value_or(0);
  }
  return plays;
}

}  // namespace

TEST_CASE("the smallest strategy is as small as brute force finds, and has that many plays") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Graph graph = random_graph(seed, 20);
    const auto strategy = lastmove::smallest_strategy(game_on<Impartial>(graph), 19);
    REQUIRE(strategy.result == brute_force(graph, false)[19][0].outcome().result());
    REQUIRE(strategy.plays == fewest_plays(graph, 19, strategy.result == Result::win).value_or(0));
    std::uint64_t ends = 0;
    for (const auto& step : strategy.steps) {
      REQUIRE(fewest_plays(graph, step.next, (step.depth % 2 == 0) == (strategy.result == Result::win)) ==
              step.plays);
      ends += step.ends_game;
    }
    if (!strategy.steps.empty()) REQUIRE(ends == strategy.plays);
  }
}
