#include "lastmove/games/superghost.hpp"

#include "lastmove/core/check_game.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

using namespace lastmove;

namespace {

/// The rules on plain strings.
struct Literal {
  using State = std::string;
  using Move = std::string;
  std::set<std::string> words;
  bool may_reverse;

  void moves(const State& fragment, auto&& play) const {
    const State other = may_reverse ? State(fragment.rbegin(), fragment.rend()) : fragment;
    std::set<State> made;
    for (const char letter : {'a', 'b', 'c'})
      made.insert({letter + fragment, fragment + letter, letter + other, other + letter});
    for (const State& next : made)
      if (std::any_of(words.begin(), words.end(),
                      [&](const State& word) { return word.find(next) != State::npos; }))
        play(next, next);
  }
  std::optional<Result> ending(const State& fragment) const {
    return words.contains(fragment) ? std::optional(Result::win) : std::nullopt;
  }
};

}  // namespace

TEST_CASE("both Superghosts agree with the literal rules") {
  Random random(8);
  for (int round = 0; round < 80; ++round) {
    const auto words = testing::random_words(random, 1 + round / 2, 3, 8, 3);
    const bool may_reverse = round % 2 == 1;
    const FragmentIndex index(testing::trie_of(words));
    const Superghost game(index,
                          may_reverse ? Superghost::Reversal::allowed : Superghost::Reversal::forbidden);
    REQUIRE(check_game(game, Trie::root, {.plays = 10}).ok());
    Minimax fast{game};
    Minimax literal{Literal{words, may_reverse}};
    for (Trie::Node node = 0; node < game.fragments().size(); ++node) {
      std::vector<std::string> line;
      for (const auto move : fast.best_line(node))
        line.push_back(testing::ascii(game.fragments().prefix(move)));
      REQUIRE(line == literal.best_line(testing::ascii(game.fragments().prefix(node))));
    }
  }
}

TEST_CASE("an index over a large alphabet has every fragment, with its extensions and its reversal") {
  Random random(9);
  TrieBuilder builder;
  std::set<Word> fragments{Word()};
  for (int count = 0; count < 3000; ++count) {
    Word word;
    while (word.size() < 4) word += static_cast<Letter>(0x4E00 + random.below(word.size() == 2 ? 3 : 150));
    builder.add(word);
    for (std::size_t at = 0; at < 16; ++at) fragments.insert(word.substr(at / 4, 1 + at % 4));
  }
  const FragmentIndex index(std::move(builder).build());
  const Trie& trie = index.fragments();
  REQUIRE(trie.size() == fragments.size());
  std::vector<std::vector<Trie::Node>> lefts(trie.size());
  for (const Word& fragment : fragments)
    if (!fragment.empty()) lefts.at(trie.find(fragment.substr(1))).push_back(trie.find(fragment));
  int wrong = 0;
  for (const Word& fragment : fragments) {
    const Trie::Node node = trie.find(fragment);
    const auto found = index.left_extensions(node);
    wrong += trie.prefix(node) != fragment || std::vector(found.begin(), found.end()) != lefts[node] ||
             index.reversed(node) != trie.find(Word(fragment.rbegin(), fragment.rend()));
  }
  CHECK(wrong == 0);
}
