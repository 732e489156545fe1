#include "wordbattle/first_lists.hpp"

#include <fstream>
#include <set>
#include <sstream>

#include "common/files.hpp"
#include "lastmove/words/dictionary.hpp"

namespace wordbattle {

lastmove::Dictionary load_first_list(const app::WordSource& source, const lastmove::Selection& selection,
                                     const lastmove::Limits& limits) {
  std::ifstream today = lastmove::detail::open_file(source.path());
  std::set<std::string> words;
  for (std::string word; today >> word;) words.insert(words.end(), word);

  // `+word` has been added since, and `-word` removed.
  std::ifstream changes = lastmove::detail::open_file(app::shipped_file(source.list + ".changes"));
  for (std::string change; changes >> change;) {
    if (change.starts_with('+')) {
      words.erase(change.substr(1));
    } else {
      words.insert(change.substr(1));
    }
  }

  std::stringstream first;
  for (const std::string& word : words) first << word << '\n';
  return lastmove::load_dictionary(first, source.list, source.read_options(), selection, limits);
}

}  // namespace wordbattle
