#include <algorithm>
#include <optional>

#include "common/prompt.hpp"
#include "common/terminal.hpp"
#include "ghost/commands.hpp"
#include "lastmove/math/random.hpp"
#include "lastmove/solvers/minimax.hpp"

namespace ghost {
namespace {

using lastmove::Trie;
using lastmove::Word;

/// What the easy level knows: about a tenth of the words.
Trie some_words(const Trie& words, std::uint64_t seed) {
  lastmove::Random random(seed);
  lastmove::TrieBuilder builder;
  words.for_each_word([&](lastmove::WordView word) {
    if (random.below(10) == 0) builder.add(word);
  });
  return std::move(builder).build();
}

template <class Game>
class Match {
 public:
  /// `known` is the game as the computer knows it.
  Match(const Game& game, const std::optional<Game>& known, const lastmove::Alphabet& alphabet,
        const Options& options)
      : solver_(game, options.limits.untimed()),
        alphabet_(alphabet),
        options_(options),
        random_(options.seed) {
    if (known) learner_.emplace(*known, options.limits.untimed());
    history_.push_back(start_node(options, fragments(), alphabet));
  }

  void run() {
    while (!fragments().is_word(history_.back())) {
      if (!persons_turn()) {
        history_.push_back(computer_move());
        app::out() << "The computer makes " << shown(history_.back()) << ".\n";
      } else if (const auto line =
                     app::ask((history_.back() == Trie::root ? "" : shown(history_.back()) + " ") + ">")) {
        obey(*line);
      } else {
        app::out() << "The game is left unfinished.\n";
        return;
      }
    }
    app::out() << '"' << alphabet_.spell_word(letters()) << "\" is a word. "
               << app::styled(app::Style::bold, persons_turn() ? "You win." : "The computer wins.") << '\n';
  }

 private:
  const Trie& fragments() const { return solver_.game().fragments(); }
  Word letters() const { return fragments().prefix(history_.back()); }
  bool persons_turn() const { return static_cast<int>(letters().size() % 2) + 1 == options_.person; }
  std::string shown(Trie::Node node) const {
    return app::styled(app::Style::bold, alphabet_.spell(fragments().prefix(node)));
  }

  std::vector<Trie::Node> legal_moves() const {
    std::vector<Trie::Node> moves;
    solver_.game().moves(history_.back(), [&](Trie::Node move, Trie::Node) { moves.push_back(move); });
    return moves;
  }

  Trie::Node computer_move() {
    if (!learner_) return solver_.best_move(history_.back()).value();
    const Trie& known = learner_->game().fragments();
    if (const Trie::Node node = known.find(letters()); node != Trie::none)
      if (const auto move = learner_->best_move(node)) return fragments().find(known.prefix(*move));
    const auto moves = legal_moves();
    return moves[random_.below(moves.size())];
  }

  void obey(const std::string& line) {
    if (line == "hint" || line == "?") return hint();
    if (line != "undo") return try_move(line);
    if (history_.size() < 3) {
      app::out() << "You have no move to take back.\n";
    } else {
      history_.resize(history_.size() - 2);
    }
  }

  void hint() {
    const Trie::Node best = solver_.best_move(history_.back()).value();
    const auto outcome = solver_.outcome(history_.back());
    app::out() << (outcome.is_win() ? "Make " : "Best play beats you. To hold out longest, make ")
               << shown(best) << ": a " << outcome << ".\n";
  }

  /// The fragment that a line asks for.
  Word parse_move(std::string_view line) const {
    const auto take = [&](char mark) {
      const bool marked = line.starts_with(mark);
      if (marked) line = lastmove::detail::trim(line.substr(1));
      return marked;
    };
    Word fragment = letters();
    if (options_.variant == "superduper" && take('~')) std::reverse(fragment.begin(), fragment.end());
    const bool in_front = !options_.is_classic() && take('<');
    Word typed = alphabet_.letters(line);
    if (typed.size() == 1) return in_front ? typed + fragment : fragment + typed;
    if (typed.size() != fragment.size() + 1)
      throw lastmove::InputError("Add one letter, or type hint, undo or quit");
    return typed;
  }

  void try_move(const std::string& line) {
    try {
      const Word fragment = parse_move(line);
      const Trie::Node node = fragments().find(fragment);
      const auto moves = legal_moves();
      if (std::find(moves.begin(), moves.end(), node) != moves.end()) return history_.push_back(node);
      const std::string text = '"' + alphabet_.spell(fragment) + '"';
      if (node != Trie::none) {
        app::out() << text << " is not this fragment with one letter added";
      } else {
        app::out() << "No word of " << options_.min_length << " letters or more "
                   << (options_.is_classic() ? "begins with " : "holds ") << text;
      }
    } catch (const lastmove::InputError& error) {
      app::out() << error.what();
    }
    app::out() << ". Try again.\n";
  }

  lastmove::Minimax<Game> solver_;
  std::optional<lastmove::Minimax<Game>> learner_;
  const lastmove::Alphabet& alphabet_;
  const Options& options_;
  lastmove::Random random_;
  std::vector<Trie::Node> history_;
};

void introduce(const Options& options, const lastmove::Dictionary& dictionary) {
  app::out() << "Add a letter in turn. Whoever completes a word loses. You are player " << options.person
             << ".\n"
             << length_rule(options, dictionary) << "\nType a letter to add it at the end";
  if (!options.is_classic()) app::out() << ", or <a to add an a in front";
  if (options.variant == "superduper") app::out() << "; ~a and ~<a reverse the fragment first";
  app::out() << ".\nYou can also type the whole new fragment, hint, undo or quit.\n\n";
}

}  // namespace

void play(const Options& options) {
  if (options.source.list == "-")
    throw lastmove::InputError("a game reads your moves from standard input. Give the list as a file");
  const lastmove::Dictionary dictionary = load_words(options);
  with_game(options, dictionary.words, [&]<class Game>(const Game& game) {
    const auto start = [&](const std::optional<Game>& known) {
      Match<Game> match(game, known, dictionary.alphabet, options);
      app::catch_interrupts();
      introduce(options, dictionary);
      match.run();
    };
    if (options.level == "perfect") return start(std::nullopt);
    with_game(options, some_words(dictionary.words, options.seed), [&]<class Known>(const Known& known) {
      if constexpr (std::is_same_v<Known, Game>) start(known);
    });
  });
}

}  // namespace ghost
