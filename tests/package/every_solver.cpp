// Uses each part of the library once, in the company that users' code keeps. CI builds it with each compiler.
#ifdef _WIN32
#include <windows.h>
#endif
#include <iostream>
#include <sstream>

using namespace std;

#include "lastmove/lastmove.hpp"

using namespace lastmove;

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
  if (holds) return;
  cerr << "wrong: " << what << '\n';
  ++failures;
}

void search_games() {
  expect(Minimax{TicTacToe{}}.outcome({}).is_draw(), "minimax");
  expect(Minimax{Nim{}}.best_line({1, 2}).size() == 3, "best line");
  expect(Minimax{Subtraction({1, 3, 4})}.best_move(10) == 3U, "sweep");
  expect(AlphaBeta{ConnectFour(4, 4), {.threads = 2}}.result(ConnectFour::start()) == Result::draw,
         "alpha-beta");
  expect(census(ConnectFour(4, 4), ConnectFour::start(), 2).positions() == 161'029, "census");
  expect(Retrograde{Pursuit(3, 3, 2)}.outcome({{{0, 0}, 8}, Side::left}).is_win(), "retrograde");
  expect(Parity{Multiplication(12)}.winner() == 1, "parity");
  expect(play_lengths(Subtraction({1, 3}), 6).same_parity, "play lengths");
  expect(smallest_strategy(Subtraction({1, 2}), 4).plays == 2, "strategy");
  expect(check_game(Nim{}, {2, 3}).ok(), "check_game");
}

void add_games() {
  expect(Grundy{Cram(3, 4)}.value(Cram(3, 4).start()) == Nimber(1), "Grundy");
  expect(HeapValues(heap_rules("kayles")).period(1000) == Period{12, 71}, "period");
  expect(Minimax{Sum(HeapGame(heap_rules("kayles")), true)}.outcome({4}).is_loss(), "sum");
  expect(misere_nim_result({1, 1}) == Result::win, "misere Nim");
  FormStore store;
  Partisan dominoes(Domineering(2, 3), store);
  Partisan toads(ToadsAndFrogs{}, store);
  const Form value = dominoes.value(dominoes.game().start());
  expect(to_string(value) == "{2|-1/2}" && value == parse_form(store, "3/4+-5/4"), "forms");
  expect(temperature(value) == Dyadic(5, 4), "thermograph");
  expect(winning_move(Side::left, toads.at("T.TFF"), value).has_value(), "winning move");
}

void word_games() {
  istringstream list("cart\r\ncoat\r\nCast\r\n");
  istringstream typed("cart\n....\n");
  const Dictionary dictionary = load_dictionary(list, "list");
  expect(Minimax{PrefixGame(dictionary.words)}.outcome(0).is_win(), "Ghost");
  const FragmentIndex fragments(dictionary.words);
  expect(Minimax{Superghost(fragments)}.outcome(0).is_win(), "Superghost");
  expect(battle::best_reading(battle::read_sheet(typed, "sheet"), dictionary.words).score == 6, "reading");
  const LetterFrequencies frequencies(dictionary.words);
  battle::Player player(dictionary.words, {}, frequencies, 36);
  expect(player.place(battle::Sheet(6, 6), U'c').row < 6, "the computer player");
}

}  // namespace

int main() {
  search_games();
  add_games();
  word_games();
  return failures;
}
