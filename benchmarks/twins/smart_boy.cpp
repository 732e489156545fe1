// Smart Boy as a contestant writes it by hand: memoized recursion over a map of substrings.
#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>

using Score = std::tuple<bool, int, int>;  // wins, own points, less the opponent's

std::map<std::string, std::map<std::string, int>> moves;
std::map<std::string, Score> memo;

Score solve(const std::string& text) {
  if (memo.contains(text)) return memo[text];
  Score best;
  for (const auto& [next, points] : moves[text]) {
    const auto [wins, mine, less_theirs] = solve(next);
    best = std::max(best, {!wins, points - less_theirs, -mine});
  }
  return memo[text] = best;
}

int main() {
  std::map<std::string, int> words_with;
  int n = 0;
  std::cin >> n;
  for (std::string word; n-- > 0 && std::cin >> word;) {
    std::set<std::string> inside;
    for (std::size_t at = 0; at < word.size(); ++at)
      for (std::size_t size = 1; at + size <= word.size(); ++size) inside.insert(word.substr(at, size));
    for (const auto& text : inside) ++words_with[text];
  }
  for (const auto& [text, count] : words_with) {
    int sum = 0, most = 0;
    for (const char letter : text) sum += letter - 96, most = std::max(most, letter - 96);
    moves[text.substr(1)][text] = moves[text.substr(0, text.size() - 1)][text] = sum * most + count;
  }
  const auto [wins, mine, less_theirs] = solve("");
  std::cout << (wins ? "First\n" : "Second\n") << mine << ' ' << -less_theirs << '\n';
}
