#include "wordbattle/vocabulary.hpp"

#include <cmath>
#include <cstdlib>

#include "common/files.hpp"
#include "wordbattle/personal_list.hpp"

namespace wordbattle {
namespace {

namespace fs = std::filesystem;
using lastmove::InputError;
using lastmove::Word;

/// A line holds a letter and its weight, in either order. A weight may have decimals.
lastmove::LetterFrequencies read_frequencies(const std::string& path, const lastmove::Alphabet& alphabet) {
  app::Input input(path);
  lastmove::detail::TextReader text(input.stream(), input.name(), lastmove::Encoding::unicode, 1 << 20);
  std::map<lastmove::Letter, std::uint64_t> weights;
  text.for_each_line([&](std::string_view line) {
    std::string letter;
    std::string figure;
    bool has_lone_letter = false;
    for (const std::string& field : split(std::string(line.substr(0, line.find('#'))), " \t;:=,\"'%|")) {
      // A second figure is what follows a decimal comma.
      if (field.find_first_of("0123456789") == std::string::npos) {
        letter += field;
        has_lone_letter |=
            lastmove::detail::is_all_letters(field) && lastmove::Alphabet().letters(field).size() == 1;
      } else {
        figure += (figure.empty() ? "" : ".") + field;
      }
    }
    // A header names its columns, where a row with a bad weight still has a lone letter.
    if (figure.empty() && (letter.empty() || (weights.empty() && !has_lone_letter))) return;
    try {
      const Word letters = alphabet.letters(letter);
      if (letters.size() != 1) throw InputError(lastmove::detail::quote(letter) + " is not one letter");
      if (figure.size() > 4 && figure[figure.size() - 4] == '.' && figure[0] != '0' &&
          line.find('.') == std::string_view::npos)
        throw InputError(
            "the weight may be in thousands or have decimals. Leave out the separator, or use a point");
      weights[letters[0]] +=
          static_cast<std::uint64_t>(std::llround(app::parse_decimal(figure, "the weight", 0, 1e11) * 1e6));
    } catch (const InputError& error) {
      text.refuse(error.what() + std::string(". A line holds a letter and its weight, as in: e 12.7"));
    }
  });
  if (weights.empty())
    throw InputError(input.name() + " has no letters. A line holds a letter and its weight, as in: e 12.7");
  return lastmove::LetterFrequencies(weights);
}

}  // namespace

fs::path data_folder() {
  for (const auto& [variable, below] :
       {std::pair{"XDG_DATA_HOME", "lastmove"}, {"HOME", ".local/share/lastmove"}})
    if (const char* const folder = std::getenv(variable); folder != nullptr && *folder != '\0')
      return fs::path(folder) / below;
  return ".lastmove";
}

std::size_t longest_word(const battle::Rules& rules) {
  return rules.plane ? lastmove::max_word_length : std::max(rules.rows, rules.columns);
}

Vocabulary::Vocabulary(const Options& options, const Settings& settings, std::size_t longest,
                       Personal personal)
    : list_(settings.text("dict", "en")),
      dictionary_(
          settings.word_source().load({2, std::max<std::size_t>(longest, 2)}, options.limits.limits())) {
  if (words().empty()) throw InputError(list_ + " has no word that fits on the sheet. Give another --dict");
  frequencies_.emplace(words());
  used_letters_ = frequencies_->letters();
  lastmove::Random random;
  script_ = lastmove::detail::main_script(frequencies_->draw(random, 100), alphabet());
  if (settings.has("frequencies")) {
    frequencies_ = read_frequencies(settings.text("frequencies"), alphabet());
    check_script(frequencies_->letters());
  }
  if (personal == Personal::ignored || options.no_personal) return;
  personal_ = options.personal.empty() ? data_folder() / "personal-words.txt" : fs::path(options.personal);
  if (std::error_code unknown; fs::equivalent(*personal_, settings.word_source().path(), unknown))
    throw InputError(
        "the personal list is the dictionary itself, which is never rewritten. Give another --personal");
  add_words(read_personal_list(*personal_, alphabet()));
}

void Vocabulary::check_script(lastmove::WordView letters) const {
  for (const lastmove::Letter letter : letters) {
    if (used_letters_.find(letter) != Word::npos) continue;
    if (const std::string problem = lastmove::detail::script_mismatch(letter, alphabet(), script_);
        !problem.empty())
      throw InputError("with the dictionary " + list_ + ", " + problem +
                       ", or give another --dict (en, ru or a file)");
  }
}

Word Vocabulary::letters(std::string_view text) const {
  Word word = alphabet().letters(text);
  check_script(word);
  return word;
}

void Vocabulary::learn(const Word& word) {
  if (word.size() < 2) throw InputError("a word has at least two letters");
  if (words().contains(word)) return;
  if (personal_) add_to_personal_list(*personal_, alphabet().spell_word(word));
  add_words({word});
}

void Vocabulary::add_words(const std::vector<Word>& more) {
  if (more.empty()) return;
  lastmove::TrieBuilder builder;
  words().for_each_word([&](lastmove::WordView word) { builder.add(word); });
  for (const Word& word : more) builder.add(word);
  dictionary_.words = std::move(builder).build();
}

}  // namespace wordbattle
