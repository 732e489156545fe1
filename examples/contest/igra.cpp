// The prefix game. Input: n, then n words. Output: the winner (1 or 2), then the word that ends the game.
// Reads igra.in and writes igra.out; with no igra.in, uses standard input and output.
#include <cctype>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>

#include "lastmove/games/prefix_game.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "lastmove/words/trie_builder.hpp"

namespace {

[[noreturn]] void refuse(const std::string& problem) {
  throw lastmove::InputError(problem + ". The input is a number n, then n words of letters a-z");
}

lastmove::Trie read_words(std::istream& in) {
  for (const int mark : {0xEF, 0xBB, 0xBF})
    if (in.peek() == mark) in.get();
  long long count = 0;
  if (!(in >> count) || count < 1) refuse("the input does not begin with a positive number");
  constexpr int longest = 10'000'000;
  lastmove::TrieBuilder builder(lastmove::Keep::shortest);
  std::string token;
  for (long long read = 0; read < count; ++read) {
    in.width(longest + 1);
    if (!(in >> token))
      refuse("the input ends after " + std::to_string(read) + " of " + std::to_string(count) + " words");
    if (token.size() > longest) refuse("word " + std::to_string(read + 1) + " has over 10,000,000 letters");
    lastmove::Word word;
    for (const char byte : token) {
      word += static_cast<lastmove::Letter>(std::tolower(static_cast<unsigned char>(byte)));
      if (word.back() < U'a' || word.back() > U'z')
        refuse("word " + std::to_string(read + 1) + " holds a non-letter");
    }
    builder.add(word);
  }
  if (char extra = 0; in >> extra) std::cerr << "igra: what follows word " << count << " is ignored\n";
  return std::move(builder).build();
}

std::string solve(const lastmove::Trie& words) {
  const auto line = lastmove::Minimax{lastmove::PrefixGame(words)}.best_line(lastmove::Trie::root);
  std::string answer = line.size() % 2 == 0 ? "1\n" : "2\n";  // whoever moves last loses
  for (const auto node : line) answer += static_cast<char>(words.letter(node));
  return answer + '\n';
}

}  // namespace

int main() try {
  std::ifstream file("igra.in");
  const std::string answer = solve(read_words(file.is_open() ? file : std::cin));
  std::ofstream out;
  if (file.is_open()) out.open("igra.out");
  if ((file.is_open() ? out : std::cout) << answer << std::flush) return 0;
  if (out.is_open()) std::remove("igra.out");
  std::cerr << "igra: cannot write the answer. Check the disk, or the pipe\n";
  return 3;
} catch (const lastmove::InputError& error) {
  std::cerr << "igra: " << error.what() << '\n';
  return 2;
} catch (const std::exception&) {
  std::cerr << "igra: out of memory. Give fewer words\n";
  return 3;
}
