// A game of `wordbattle lines`, to and from its settings and its saved form.
#pragma once

#include <tuple>

#include "lastmove/games/word_battle/letter_lines.hpp"
#include "wordbattle/saved_game.hpp"
#include "wordbattle/vocabulary.hpp"

namespace wordbattle {

inline battle::LinesRules lines_rules(const Settings& settings) {
  battle::LinesRules rules;
  if (settings.has("size"))
    std::tie(rules.rows, rules.columns) =
        app::parse_size(settings.text("size"), "--size", battle::Rules::max_side);
  rules.arrivals = settings.number("arrivals", rules.arrivals, 1, 100);
  rules.shortest_word = settings.number("min-length", rules.shortest_word, 2, battle::Rules::max_side);
  rules.check();
  return rules;
}

inline SavedGame saved_lines(const battle::LetterLines& game, const Settings& settings,
                             const lastmove::Alphabet& alphabet) {
  SavedGame saved{"lines", settings};
  saved.add("random", game.random().state());
  saved.add("score", static_cast<std::uint64_t>(game.view().score));
  saved.add("turns", game.view().turns);
  saved.add("next", game.view().next, alphabet);
  saved.add("board", game.view().board, alphabet);
  return saved;
}

inline battle::LetterLines restored_lines(const SavedGame& saved, const lastmove::Trie& words,
                                          const lastmove::LetterFrequencies& frequencies,
                                          const lastmove::Alphabet& alphabet) {
  constexpr std::uint64_t most = std::uint64_t{1} << 60;
  const battle::LinesRules rules = lines_rules(saved.settings);
  battle::LinesView view{saved.sheet("board", alphabet), saved.letters("next", alphabet),
                         static_cast<std::int64_t>(saved.number("score", most)), saved.number("turns", most)};
  if (view.board.rows() != rules.rows || view.board.columns() != rules.columns ||
      view.next.size() != rules.arrivals)
    throw lastmove::InputError("`board` or `next` is not of the game's size");
  return {words, frequencies, rules, std::move(view), lastmove::Random(saved.number("random"))};
}

}  // namespace wordbattle
