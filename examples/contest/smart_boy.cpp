// Codeforces 38F, Smart Boy. Input: n, then n words. Players add a letter at either end of a string, which
// must stay inside a word, and score it. Output: the winner, then both players' points.
#include <map>
#include <set>

#include "judge.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "lastmove/solvers/points.hpp"

using namespace lastmove;
using Text = std::u32string;

int main() {
  return judge::run("n, then n words of letters a-z", [] {
    std::map<Text, int> words_with;
    for (int n = judge::number("n", 1, 1000); n > 0; --n) {
      const Text word = judge::word("a word", std::cin, 100);
      std::set<Text> inside;
      for (std::size_t at = 0; at < word.size(); ++at)
        for (std::size_t size = 1; at + size <= word.size(); ++size) inside.insert(word.substr(at, size));
      for (const Text& text : inside) ++words_with[text];
    }
    std::map<Text, std::map<Text, int>> moves;
    for (const auto& [text, count] : words_with) {
      int sum = 0, most = 0;
      for (const auto letter : text) sum += int(letter - 96), most = std::max(most, int(letter - 96));
      moves[text.substr(1)][text] = moves[text.substr(0, text.size() - 1)][text] = sum * most + count;
    }
    const auto game = rules<Text, int>([&](auto& text, auto play) {
      for (auto& [next, points] : moves[text]) play(next, points);
    });
    const auto [result, mine, theirs] = Minimax{game, ByResultThenScores()}.value({});
    return (result == Result::win ? "First\n" : "Second\n") + std::to_string(mine) + ' ' +
           std::to_string(theirs) + '\n';
  });
}
