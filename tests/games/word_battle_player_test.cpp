#include "lastmove/games/word_battle/player.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

using namespace lastmove;
using namespace lastmove::battle;

namespace {

/// The expected final score under best play, by trying every letter in every cell.
double expected_score(Sheet& sheet, std::size_t calls, const Trie& words, const Rules& rules,
                      const LetterFrequencies& frequencies) {
  if (sheet.filled() == calls) return static_cast<double>(best_reading(sheet, words, rules).score);
  double sum = 0;
  for (const Letter letter : frequencies.letters()) {
    double best = 0;
    for (const Cell cell : sheet.free_cells()) {
      sheet[cell] = letter;
      best = std::max(best, expected_score(sheet, calls, words, rules, frequencies));
      sheet[cell] = 0;
    }
    sum += frequencies.probability(letter) * best;
  }
  return sum;
}

}  // namespace

TEST_CASE("the player's last moves are as good as brute force") {
  Random random(9);
  const Trie words = testing::trie_of(testing::random_words(random, 60, 2, 6, 4));
  const LetterFrequencies frequencies(words);
  for (const Rules& rules :
       {Rules::classic(), Rules::squares(), Rules{.rows = 3, .columns = 4, .repeats_count = false}}) {
    const std::size_t calls = rules.cells() - rules.rows % 2;
    Player player(words, rules, frequencies, calls);
    for (int round = 0; round < 6; ++round) {
      Sheet sheet = player.empty_sheet();
      while (sheet.filled() + 3 < calls)
        sheet[sheet.cell(random.below(rules.cells()))] = frequencies.draw(random);
      const Letter letter = frequencies.draw(random);
      const auto value = [&](Cell cell) {
        Sheet next = sheet;
        next.write(cell, letter);
        return expected_score(next, calls, words, rules, frequencies);
      };
      const double chosen = value(player.place(sheet, letter));
      for (const Cell cell : sheet.free_cells()) REQUIRE(chosen > value(cell) - 1e-9);
    }
  }
}

TEST_CASE("the player calls the letter that its own sheet needs") {
  const Trie words = testing::trie_of({"quiz", "ee", "see"});
  Sheet sheet(1, 4);
  for (std::size_t column = 0; column < 3; ++column) sheet[{0, column}] = U"qui"[column];
  for (const Skill skill : {Skill::greedy, Skill::lookahead})
    CHECK(Player(words, {.rows = 1, .columns = 4}, LetterFrequencies(words), 4, skill).call(sheet) == U'z');
}
