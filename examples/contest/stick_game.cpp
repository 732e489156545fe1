// CSES Stick Game. Input: n and k, then the k allowed moves. Output: W or L for each heap from 1 to n.
#include "judge.hpp"
#include "lastmove/games/subtraction.hpp"
#include "lastmove/solvers/minimax.hpp"

int main() {
  return judge::run("n and k, then k moves", [] {
    const auto n = judge::number<std::size_t>("n", 1, 100'000'000);
    std::vector<std::size_t> takes(judge::number<std::size_t>("k", 1, 100'000));
    for (std::size_t& take : takes) take = judge::number<std::size_t>("a move", 1, 1'000'000'000);

    lastmove::Minimax solver{lastmove::Subtraction(takes)};
    std::string answer;
    for (std::size_t sticks = 1; sticks <= n; ++sticks) answer += solver.outcome(sticks).is_win() ? 'W' : 'L';
    return answer + '\n';
  });
}
