#include <algorithm>

#include "lastmove/words/detail/bulk_trie_builder.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

using namespace lastmove;

namespace {

void compare_with_set(const std::vector<Word>& words, Keep keep) {
  detail::BulkTrieBuilder builder(keep, {});
  for (const Word& word : words) builder.add(word);
  const Trie trie = std::move(builder).build();

  std::vector<Word> expected;
  for (const Word& word : std::set<Word>(words.begin(), words.end()))
    if (keep == Keep::all || expected.empty() || !word.starts_with(expected.back())) expected.push_back(word);
  std::vector<Word> found;
  trie.for_each_word([&](WordView word) { found.emplace_back(word); });
  REQUIRE((found == expected));
  REQUIRE(trie.word_count() == expected.size());
  REQUIRE(std::all_of(expected.begin(), expected.end(), [&](const Word& word) {
    return trie.contains(word) && trie.prefix(trie.find(word)) == word && !trie.contains(word + U'!');
  }));
}

}  // namespace

TEST_CASE("a trie holds the same words as a set, in any order and any alphabet") {
  Random random(5);
  for (const auto& [count, letters] :
       {std::pair{0, 1U}, {30, 2U}, {30000, 9U}, {20000, 400U}, {9000, 50000U}}) {
    std::vector<Word> words(static_cast<std::size_t>(count));
    for (Word& word : words)
      for (int length = 3 + random.below(random.below(200) == 0 ? 300 : 9); length > 0; --length)
        word += static_cast<Letter>(U'a' + random.below(letters));
    for (const Keep keep : {Keep::all, Keep::shortest}) compare_with_set(words, keep);
    std::sort(words.begin(), words.end());
    for (const Keep keep : {Keep::all, Keep::shortest}) compare_with_set(words, keep);
  }
}

TEST_CASE("building a trie obeys the memory limit") {
  TrieBuilder builder(Keep::all, {.memory_bytes = 1 << 20});
  CHECK_THROWS_AS(builder.add(Word(100000, U'a')), LimitError);
}
