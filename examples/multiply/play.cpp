#include "multiply/play.hpp"

#include <optional>
#include <set>

#include "common/command.hpp"
#include "common/prompt.hpp"
#include "common/terminal.hpp"
#include "lastmove/games/multiplication.hpp"
#include "lastmove/solvers/parity.hpp"

namespace multiply {
namespace {

class Table {
 public:
  explicit Table(std::uint64_t n) : n_(n), game_(n) {}

  bool exhausted() const { return said_.size() == n_; }
  void say(std::uint64_t number) { said_.insert(number); }

  /// The earlier number that makes this one lose.
  std::optional<std::uint64_t> clash(std::uint64_t number) const {
    const auto partner = game_.partner(number);
    return partner && said_.contains(*partner) ? partner : std::nullopt;
  }

  /// Any safe number is as good as another.
  std::uint64_t computer_move() const {
    std::uint64_t losing = 0;
    for (std::uint64_t number = 1; number <= n_; ++number) {
      if (said_.contains(number)) continue;
      if (!clash(number)) return number;
      losing = number;
    }
    return losing;
  }

  std::optional<std::uint64_t> person_move() const {
    std::uint64_t number = 0;
    const bool answered = app::ask_until_valid("Your number:", nullptr, [&](const std::string& line) {
      number = app::parse_number(line, "that", 1, n_);
      if (said_.contains(number)) throw lastmove::InputError(line + " has been said");
    });
    return answered ? std::optional(number) : std::nullopt;
  }

 private:
  std::uint64_t n_;
  lastmove::Multiplication game_;
  std::set<std::uint64_t> said_;
};

}  // namespace

void play(std::uint64_t n, int person) {
  app::catch_interrupts();
  app::out() << "Say numbers from 1 to " << n
             << " in turn. Whoever says one whose product with an earlier one is " << n
             << " loses.\nYou are player " << person << "; with care, player "
             << lastmove::Parity{lastmove::Multiplication(n)}.winner() << " wins. Type quit to stop.\n";
  Table table(n);
  bool persons_turn = person == 1;
  for (;; persons_turn = !persons_turn) {
    if (table.exhausted()) {
      app::out() << "No number is left. ";
      break;
    }
    const auto number = persons_turn ? table.person_move() : table.computer_move();
    if (!number) {
      app::out() << "The game is left unfinished.\n";
      return;
    }
    if (!persons_turn) app::out() << "The computer says " << *number << ".\n";
    if (const auto earlier = table.clash(*number)) {
      app::out() << *number << " x " << *earlier << " = " << n << ". ";
      break;
    }
    table.say(*number);
  }
  app::out() << app::styled(app::Style::bold, persons_turn ? "The computer wins." : "You win.") << '\n';
}

}  // namespace multiply
