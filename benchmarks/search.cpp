// Alpha-beta, the census, retrograde analysis and games for points, each beside a simpler way.
#include <fstream>

#include "harness.hpp"
#include "lastmove/games/connect_four.hpp"
#include "lastmove/math/random.hpp"
#include "lastmove/solvers/alpha_beta.hpp"
#include "lastmove/solvers/minimax.hpp"

namespace bench {
namespace {

using lastmove::ConnectFour;

void add_connect_four() {
  for (const std::string size : {"6x5", "7x5", "6x6"}) {
    const std::string command = program("connect4") + " solve --size " + size + " --threads ";
    const std::string name = "connect4/" + size;
    add(name, process(command + "1", Clock::wall));
    add(name + "/two-threads", process(command + "2", Clock::wall));
    compare({name + "/two-threads", name});
    if (!add_peer("CONNECT4_PEER", "peer/connect4/" + size, size)) continue;
    compare({name, "peer/connect4/" + size, ">= 1"});
    compare({name + "/two-threads", "peer/connect4/" + size, size == "6x5" ? "" : ">= 1.5"});
  }
  for (const std::string size : {"5x4", "5x5"}) {
    add("census/" + size, process(program("connect4") + " census --size " + size, Clock::wall));
    if (add_peer("CENSUS_PEER", "peer/census/" + size, size))
      compare({"census/" + size, "peer/census/" + size, ">= 4, in less memory"});
  }
  const auto solve = [](auto solver) { return solver.outcome(ConnectFour::start()).plies().value_or(0); };
  add("alpha-beta/5x4", in_process([=] { return solve(lastmove::AlphaBeta(ConnectFour(5, 4))); }));
  add("minimax/5x4", in_process([=] { return solve(lastmove::Minimax(ConnectFour(5, 4))); }));
  compare({"alpha-beta/5x4", "minimax/5x4", "", true});
}

void add_graph() {
  const std::string edges = scratch_file("edges");
  const auto write_edges = [edges] {
    std::ofstream file(edges);
    lastmove::Random random(1);
    for (int edge = 0; edge < 10'000'000; ++edge)
      file << 'n' << random.below(4'000'000) << " n" << random.below(4'000'000) << '\n';
  };
  add("graphgame/10m-edges", prepared(write_edges, process(program("graphgame") + " " + quoted(edges))));
  add("sort/10m-edges", prepared(write_edges, process("env LC_ALL=C sort " + quoted(edges))));
  compare({"graphgame/10m-edges", "sort/10m-edges", "under 5 s"});
}

void add_points() {
  constexpr std::size_t count = 3000;
  const std::string input = scratch_file("deque");
  std::vector<std::int64_t> numbers;
  std::ofstream file(input);
  file << count;
  for (lastmove::Random random(1); numbers.size() < count;)
    file << ' ' << numbers.emplace_back(random.below(1'000'000'000));
  add("deque/3000", process(program("deque") + " <" + quoted(input)));
  add("table-dp/3000", in_process([numbers] {
        std::vector best(count + 1, std::vector<std::int64_t>(count + 1));
        for (std::size_t size = 1; size <= count; ++size)
          for (std::size_t first = 0; first + size <= count; ++first)
            best[size][first] = std::max(numbers[first] - best[size - 1][first + 1],
                                         numbers[first + size - 1] - best[size - 1][first]);
        return static_cast<double>(best[count][0]);
      }));
  compare({"deque/3000", "table-dp/3000"});
}

}  // namespace

void add_search() {
  add_connect_four();
  add_graph();
  add_points();
}

}  // namespace bench
