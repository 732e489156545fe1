#include "cgt/games.hpp"

#include "lastmove/games/cram.hpp"
#include "lastmove/games/domineering.hpp"
#include "lastmove/games/toads_and_frogs.hpp"
#include "lastmove/solvers/grundy.hpp"
#include "lastmove/solvers/partisan.hpp"

namespace cgt {
namespace {

/// A shell often eats the quotes, so they are optional.
std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

template <class Board>
Board board(std::string_view argument) {
  std::string text(unquoted(argument));
  if (text.find_first_of("0123456789") != 0) return Board(text);
  std::erase(text, ' ');
  const auto [rows, columns] = app::parse_size(text, "a board", 64);
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

}  // namespace

lastmove::NamedGames named_games(lastmove::FormStore& store, const app::SolveLimits* limits) {
  const auto value = [&store, limits](const auto& game, const auto& start) {
    return limits ? lastmove::Partisan(game, store, limits->limits()).value(start) : store.zero();
  };
  return {{"domineering",
           [value](std::string_view argument) {
             const auto game = board<lastmove::Domineering>(argument);
             return value(game, game.start());
           }},
          {"cram",
           [&store, limits](std::string_view argument) {
             const auto game = board<lastmove::Cram>(argument);
             return limits ? store.nimber(lastmove::Grundy(game, limits->limits()).value(game.start()))
                           : store.zero();
           }},
          {"toads", [value](std::string_view argument) {
             return value(lastmove::ToadsAndFrogs{}, lastmove::ToadsAndFrogs::strip(unquoted(argument)));
           }}};
}

}  // namespace cgt
