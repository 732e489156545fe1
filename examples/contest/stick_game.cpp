// CSES Stick Game. Input: n and k, then the k allowed moves. Output: W or L for each heap from 1 to n.
#include "judge.hpp"
#include "lastmove/solvers/bottom_up.hpp"

using namespace lastmove;

int main() {
  return judge::run("n and k, then k moves", [] {
    const auto n = judge::number<std::size_t>("n", 1, 100'000'000);
    std::vector<std::size_t> takes(judge::number<std::size_t>("k", 1, 100'000));
    for (std::size_t& take : takes) take = judge::number<std::size_t>("a move", 1, 1'000'000'000);

    const auto game = rules<std::size_t>([&](std::size_t sticks, auto play) {
      for (const std::size_t take : takes)
        if (take <= sticks) play(sticks - take);
    });
    std::string answer;
    for (const Result result : value_table(game, n, ByResult())) answer += result == Result::win ? 'W' : 'L';
    return answer.substr(1) + '\n';
  });
}
