#include "lastmove/math/random.hpp"
#include "lastmove/solvers/grundy.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "lastmove/solvers/partisan.hpp"
#include "lastmove/theory/bipartite_geography.hpp"
#include "lastmove/theory/geography.hpp"
#include "lastmove/theory/green_hackenbush.hpp"
#include "lastmove/theory/red_blue_hackenbush.hpp"
#include "support/catch.hpp"

using namespace lastmove;

namespace {

using EdgeList = std::vector<std::pair<int, int>>;
using Coloured = std::vector<std::tuple<int, int, Side>>;

/// A tree on 0 to `size`, with `extra` more edges. A small `reach` makes it deep.
EdgeList random_graph(Random& random, int size, int extra, int reach) {
  EdgeList edges;
  for (int vertex = 1; vertex <= size; ++vertex)
    edges.emplace_back(vertex - 1 - random.below(std::min(vertex, reach)), vertex);
  while (extra-- > 0) {
    const int end = random.below(size + 1);
    edges.emplace_back(end, random.below(size + 1));
  }
  for (auto& [a, b] : edges)
    if (random.below(2) == 0) std::swap(a, b);
  random.shuffle(edges);
  return edges;
}

EdgeList without(EdgeList edges, std::size_t cut) {
  edges.at(cut) = edges.back();
  edges.pop_back();
  return edges;
}

/// Hackenbush on the edges whose bits are set. The ground is vertex 0.
struct GreenBush {
  using State = unsigned;
  using Move = std::size_t;
  EdgeList edges;
  State standing(State left) const {
    State held = 0;
    for (unsigned reached = 1, before = 0; std::exchange(before, reached) != reached;) {
      for (std::size_t at = 0; at < edges.size(); ++at) {
        const unsigned ends = 1U << edges[at].first | 1U << edges[at].second;
        if ((left >> at & 1) == 0 || (ends & reached) == 0) continue;
        reached |= ends;
        held |= 1U << at;
      }
    }
    return held;
  }
  State start() const { return (1U << edges.size()) - 1; }
  State after(std::size_t cut) const { return standing(start() ^ 1U << cut); }
  void moves(State left, auto&& play) const {
    for (std::size_t at = 0; at < edges.size(); ++at)
      if ((left >> at & 1) != 0) play(at, standing(left ^ 1U << at));
  }
};

struct ColouredBush {
  using State = unsigned;
  using Move = std::size_t;
  GreenBush bush;
  Coloured edges;
  void moves(State left, Side side, auto&& play) const {
    bush.moves(left, [&](std::size_t at, State next) {
      if (std::get<2>(edges[at]) == side) play(at, next);
    });
  }
};

struct TokenWalk {
  using State = std::pair<int, unsigned>;  // the token, and the vertices that it has left
  using Move = int;
  EdgeList edges;
  void moves(State state, auto&& play) const {
    const unsigned visited = state.second | 1U << state.first;
    for (const auto& [a, b] : edges)
      if (const int to = a + b - state.first;
          (a == state.first || b == state.first) && (visited >> to & 1) == 0)
        play(to, {to, visited});
  }
};

void check_starts(const EdgeList& edges, const std::vector<Solved<Result, std::size_t>>& starts) {
  Minimax solver{TokenWalk{edges}};
  for (int start = 0; const auto& [result, move] : starts) {
    REQUIRE(result == solver.outcome({start, 0}).result());
    REQUIRE(move.has_value() == (result == Result::win));
    if (move) {
      const int to = static_cast<int>(*move);
      REQUIRE(std::count(edges.begin(), edges.end(), std::pair(start, to)) +
                  std::count(edges.begin(), edges.end(), std::pair(to, start)) >
              0);
      REQUIRE(solver.outcome({to, 1U << start}).is_loss());
    }
    ++start;
  }
}

}  // namespace

TEST_CASE("Green Hackenbush agrees with Grundy") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const int size = random.below(8);
    const GreenBush bush{random_graph(random, size, round % 4, 1 + round % 3)};
    Grundy solver{bush};
    const auto [value, cut] =
        round % 4 == 0 ? green_hackenbush_tree(bush.edges, 0) : green_hackenbush(size + 1, bush.edges, 0);
    REQUIRE(value == solver.value(bush.start()));
    REQUIRE(cut.has_value() == (value != Nimber()));
    if (cut) REQUIRE(solver.value(bush.after(*cut)) == Nimber());
  }
}

TEST_CASE("A cut in a large green graph leaves the value 0") {
  Random random(2);
  for (int round = 0; round < 1500; ++round) {
    int size = 1 + random.below(round == 0 ? 100'000 : 60);
    EdgeList edges = random_graph(random, size, round % 7, 1 + round % 3);
    edges.emplace_back(0, size);
    // A stalk that brings the value down to 1, so that the cut is often in a cycle.
    const auto stalk = green_hackenbush(size + 1, edges, 0).value.heap() ^ 1;
    for (std::uint64_t level = 0; level < stalk; ++level, ++size)
      edges.emplace_back(level == 0 ? 0 : size, size + 1);
    const std::size_t cut = green_hackenbush(size + 1, edges, 0).move.value();
    REQUIRE(green_hackenbush(size + 1, without(edges, cut), 0).value == Nimber());
  }
}

TEST_CASE("Red-blue Hackenbush agrees with Partisan") {
  Random random(3);
  FormStore store;
  LongDyadic sum;
  Dyadic expected_sum;
  for (int round = 0; round < 300; ++round) {
    ColouredBush game{{random_graph(random, random.below(11), 0, 1 + round % 4)}, {}};
    for (const auto& [a, b] : game.bush.edges)
      game.edges.emplace_back(a, b, random.below(2) == 0 ? Side::left : Side::right);
    Partisan solver{game, store};
    const Form value = solver.value(game.bush.start());
    const Dyadic number = value.as_number().value();
    const RedBlueTree tree = red_blue_hackenbush(game.edges, 0);
    REQUIRE(to_string(tree.value()) == to_string(number));
    REQUIRE((tree.value() <=> sum) == (number <=> expected_sum));
    sum = tree.value() - sum;
    expected_sum = number - expected_sum;
    REQUIRE(to_string(sum) == to_string(expected_sum));
    for (const Side side : {Side::left, Side::right}) {
      REQUIRE(tree.winning_move(side).has_value() == value.wins_moving_first(side));
      bool best_is_legal = false;
      game.moves(game.bush.start(), side, [&](std::size_t cut, unsigned next) {
        best_is_legal = best_is_legal || cut == tree.best_move(side);
        const Form best = solver.value(game.bush.after(tree.best_move(side).value()));
        REQUIRE((side == Side::left ? best >= solver.value(next) : best <= solver.value(next)));
        if (tree.winning_move(side)) REQUIRE(!best.wins_moving_first(opponent(side)));
      });
      REQUIRE(best_is_legal == tree.best_move(side).has_value());
    }
  }
}

TEST_CASE("Red-blue Hackenbush is exact at any depth") {
  const auto stalk = [](int height, int period) {
    Coloured edges;
    for (int at = 0; at < height; ++at)
      edges.emplace_back(at, at + 1, at % period == 0 ? Side::left : Side::right);
    return red_blue_hackenbush(edges, 0);
  };
  REQUIRE(to_string(stalk(101, 1000).value() - 1) ==
          "-1267650600228229401496703205375/1267650600228229401496703205376");
  // Alternating colours give (2 + 2^(1 - height)) / 3 at an odd height.
  const RedBlueTree tall = stalk(100'001, 2);
  REQUIRE(tall.value() + tall.value() + tall.value() - 2 == LongDyadic(1).halve(100'000));
  REQUIRE(tall.winning_move(Side::left) == 100'000U);
  REQUIRE_THROWS_AS(LongDyadic(UINT64_MAX), LimitError);
}

TEST_CASE("Geography agrees with Minimax") {
  Random random(4);
  for (int round = 0; round < 400; ++round) {
    const int size = 1 + random.below(11);
    EdgeList edges = random_graph(random, size, round % 9, size);
    edges.resize(edges.size() - random.below(2U));
    check_starts(edges, geography(size + 1, edges));
    std::erase_if(edges, [](auto edge) { return (edge.first % 3 == 0) == (edge.second % 3 == 0); });
    check_starts(edges, bipartite_geography(size + 1, edges));
  }
}

TEST_CASE("Geography on larger graphs obeys the rules of the game") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    EdgeList edges = random_graph(random, 40, round, 40);
    const auto starts = geography(41, edges);
    for (int start = 0; start < 41; ++start) {
      EdgeList rest = edges;
      std::erase_if(rest, [&](auto edge) { return edge.first == start || edge.second == start; });
      const auto replies = geography(41, rest);
      bool wins = false;
      for (const auto& [a, b] : edges)
        wins = wins || (a != b && (a == start || b == start) &&
                        !replies[static_cast<std::size_t>(a + b - start)].move);
      REQUIRE(starts[static_cast<std::size_t>(start)].move.has_value() == wins);
    }
    edges = random_graph(random, 400, 20 * round, 400);
    std::erase_if(edges, [](auto edge) { return (edge.first + edge.second) % 2 == 0; });
    const auto general = geography(401, edges);
    const auto bipartite = bipartite_geography(401, edges);
    REQUIRE(std::equal(general.begin(), general.end(), bipartite.begin(),
                       [](auto a, auto b) { return a.value == b.value; }));
  }
}

TEST_CASE("The graph theorems refuse bad graphs") {
  REQUIRE_THROWS_WITH(geography(2, {{0, 2}}), says("from 0 to 1, not 2"));
  REQUIRE_THROWS_AS(geography(0, {{0, 0}}), InputError);
  REQUIRE_THROWS_AS(geography(-1, {}), InputError);
  REQUIRE_THROWS_WITH(bipartite_geography(3, {{0, 1}, {1, 2}, {2, 0}}), says("odd cycle"));
  REQUIRE_THROWS_AS(green_hackenbush(2, {{0, 1}}, 2), InputError);
  REQUIRE_THROWS_WITH(green_hackenbush_tree({{0, 1}, {1, 0}}, 0), says("closes a cycle"));
  REQUIRE_THROWS_WITH(red_blue_hackenbush({{1, 2, Side::left}}, 0), says("not joined"));
}
