#include "wordbattle/frequency_table.hpp"

#include <cmath>

#include "lastmove/words/detail/fields.hpp"
#include "lastmove/words/detail/text_reader.hpp"
#include "wordbattle/settings.hpp"

namespace wordbattle {

using lastmove::InputError;
using lastmove::Word;

lastmove::LetterFrequencies read_frequencies(std::istream& in, const std::string& name,
                                             const lastmove::Alphabet& alphabet) {
  lastmove::detail::TextReader text(in, name, lastmove::Encoding::unicode, 1 << 20);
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
      // A ligature lends its weight to each of its letters.
      if (letters.size() != 1 && lastmove::detail::code_points(letter).size() != 1)
        throw InputError(lastmove::detail::quote(letter) + " is not one letter");
      if (figure.size() > 4 && figure[figure.size() - 4] == '.' && figure[0] != '0' &&
          line.find('.') == std::string_view::npos)
        throw InputError(
            "the weight may be in thousands or have decimals. Leave out the separator, or use a point");
      for (const lastmove::Letter each : letters)
        weights[each] +=
            static_cast<std::uint64_t>(std::llround(app::parse_decimal(figure, "the weight", 0, 1e11) * 1e6));
    } catch (const InputError& error) {
      text.refuse(error.what() + std::string(". A line holds a letter and its weight, as in: e 12.7"));
    }
  });
  if (weights.empty())
    throw InputError(name + " has no letters. A line holds a letter and its weight, as in: e 12.7");
  return lastmove::LetterFrequencies(weights);
}

}  // namespace wordbattle
