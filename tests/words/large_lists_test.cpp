// The paths that only a large list takes, beside a set of its words.
#include <filesystem>
#include <fstream>
#include <random>
#include <set>

#include "lastmove/math/random.hpp"
#include "lastmove/words/dictionary.hpp"
#include "support/catch.hpp"

using namespace lastmove;

namespace {

struct LargeList {
  std::vector<std::pair<std::string, Word>>
      lines;  // as written, and as meant; nothing for a line to leave out
  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("lastmove-" + std::to_string(std::random_device()()));

  LargeList() {
    const std::vector<std::pair<std::string, Letter>> letters{
        {"a", U'a'}, {"b", U'b'}, {"z", U'z'}, {"Z", U'z'}, {"ż", U'ż'}, {"Ż", U'ż'},
        {"я", U'я'}, {"k", U'k'}, {"m", U'm'}, {"n", U'n'}, {"o", U'o'}, {"p", U'p'},
        {"q", U'q'}, {"r", U'r'}, {"s", U's'}, {"t", U't'}};
    Random random(1);
    for (int line = 0; line < 200'000; ++line) {
      auto& [text, word] = lines.emplace_back();
      for (int count = line % 5000 == 0 ? 3 + line / 2000 : 4 + random.below(20); count > 0; --count) {
        const auto& [bytes, letter] = letters[random.below(letters.size())];
        text += bytes;
        word += letter;
      }
      if (line % 997 == 1) text += "ạ", word += U'ạ';
      if (line % 1009 == 5) text += line % 2 == 0 ? "×a" : "-a", word.clear();
    }
  }
  LargeList(const LargeList&) = delete;
  LargeList& operator=(const LargeList&) = delete;
  ~LargeList() { std::filesystem::remove(path); }

  void write(const char* line_end) const {
    std::ofstream file(path, std::ios::binary);
    for (const auto& line : lines) file << line.first << line_end;
  }

  void check(Keep keep, unsigned threads) const {
    std::set<Word> too_short;
    std::vector<Word> expected;
    for (const auto& [text, word] : lines) {
      if (word.size() >= 4) expected.push_back(word);
      if (word.size() == 3) too_short.insert(word);
    }
    std::sort(expected.begin(), expected.end());
    const auto is_needless = [&](const Word& kept, const Word& next) {
      return keep == Keep::all ? next == kept : next.starts_with(kept);
    };
    std::vector<Word> needed;
    for (const Word& word : expected)
      if (needed.empty() || !is_needless(needed.back(), word)) needed.push_back(word);

    const Dictionary dictionary = load_dictionary(path, {}, {.min_length = 4, .keep = keep}, {}, threads);
    std::vector<Word> found;
    dictionary.words.for_each_word([&](WordView word) { found.emplace_back(word); });
    CHECK((found == needed));
    CHECK(dictionary.too_short == too_short.size());
    CHECK(dictionary.report.left_out_count() == 199);
    CHECK(dictionary.report.taken == lines.size() - 199);
    const auto first =
        std::find_if(lines.begin(), lines.end(), [](const auto& line) { return line.second.empty(); });
    CHECK(dictionary.report.left_out.at(0).line == static_cast<std::uint64_t>(first - lines.begin() + 1));
  }
};

}  // namespace

TEST_CASE("bytes fall into the same classes with and without vector instructions") {
  std::array<char, 64> bytes{};
  for (int first = 0; first < 256; ++first) {
    detail::ByteClasses expected;
    for (std::size_t at = 0; at < 64; ++at) {
      const auto byte = static_cast<unsigned char>(static_cast<std::size_t>(first) + 37 * at);
      bytes[at] = static_cast<char>(byte);
      expected.ascii_letters |= std::uint64_t{(byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z')}
                                << at;
      expected.leads |= std::uint64_t{byte >= 0xC0} << at;
    }
    REQUIRE(detail::classify(bytes.data()) == expected);
    REQUIRE(detail::classify_portably(bytes.data()) == expected);
  }
}

TEST_CASE("a large list gives the same words in any order, on any number of threads") {
  LargeList list;
  list.write("\n");
  list.check(Keep::shortest, 1);
  list.check(Keep::all, 2);
  // With the lines to leave out at the end, their numbers count through all the parts.
  std::sort(list.lines.begin(), list.lines.end());
  list.write("\r\n");
  list.check(Keep::shortest, 1);
  std::stable_partition(list.lines.begin(), list.lines.end(),
                        [](const auto& line) { return !line.second.empty(); });
  list.write("\n");
  list.check(Keep::shortest, 3);

  list.lines[150'000].first += "\xFF";
  list.write("\n");
  CHECK_THROWS_WITH(load_dictionary(list.path, {}, {.keep = Keep::shortest}, {}, 2), says("line 150001"));
}
