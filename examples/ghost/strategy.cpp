#include "lastmove/solvers/strategy.hpp"

#include "common/json.hpp"
#include "common/markup.hpp"
#include "common/terminal.hpp"
#include "ghost/commands.hpp"

namespace ghost {
namespace {

using lastmove::Trie;

class CribSheet {
 public:
  CribSheet(const Options& options, const lastmove::Dictionary& dictionary)
      : dictionary_(dictionary),
        start_(start_node(options, dictionary.words, dictionary.alphabet)),
        strategy_(lastmove::smallest_strategy(lastmove::PrefixGame(dictionary.words), start_,
                                              options.limits.limits())) {}

  int winner() const { return (mover_wins() == (dictionary_.words.prefix(start_).size() % 2 == 0)) ? 1 : 2; }

  std::vector<std::string> words() const {
    std::vector<std::string> all;
    for (const auto& step : strategy_.steps)
      if (step.ends_game) all.push_back(spell(step.next));
    return all.empty() ? std::vector{spell(start_)} : all;
  }

  /// A line for each choice of the winner, down to where a single word is left.
  void print_text() const {
    const auto& steps = strategy_.steps;
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const auto& step = steps[at];
      const bool winners_move = (step.depth % 2 == 1) == mover_wins();
      if (!winners_move && !step.ends_game) continue;
      const Trie::Node before = winners_move ? dictionary_.words.parent(step.next) : step.next;
      app::out() << std::string(2 * ((step.depth + (winners_move ? 0 : 1)) / 2 + (mover_wins() ? 1 : 0)), ' ')
                 << (before == Trie::root ? "open" : "after " + spell(before)) << ": ";
      if (!winners_move) {
        app::out() << "you have won\n";
      } else if (step.plays > 1) {
        app::out() << "play " << app::styled(app::Style::bold, spell(step.next)) << '\n';
      } else {
        while (!steps[at].ends_game) ++at;
        app::out() << "head for " << app::styled(app::Style::good, spell(steps[at].next)) << '\n';
      }
    }
  }

  /// Only the fragments where the loser has a choice, and the words, get a box.
  void print_dot() const {
    app::out() << "digraph strategy {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=Helvetica, "
                  "height=0.3];\n  n"
               << start_ << " [label=\"" << (start_ == Trie::root ? "start" : app::dot_text(spell(start_)))
               << "\"];\n";
    std::vector<Trie::Node> drawn_above{start_};
    const auto& steps = strategy_.steps;
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const auto& step = steps[at];
      drawn_above.resize(step.depth);
      const bool drawn = step.ends_game || steps[at + 1].plays != step.plays;
      if (drawn)
        app::out() << "  n" << step.next << " [label=\"" << app::dot_text(spell(step.next)) << '"'
                   << (step.ends_game ? ", style=\"rounded,filled\", fillcolor=palegreen" : "") << "];\n  n"
                   << drawn_above.back() << " -> n" << step.next << ";\n";
      drawn_above.push_back(drawn ? step.next : drawn_above.back());
    }
    app::out() << "}\n";
  }

 private:
  bool mover_wins() const { return strategy_.result == lastmove::Result::win; }

  std::string spell(Trie::Node node) const {
    const lastmove::Word letters = dictionary_.words.prefix(node);
    return dictionary_.words.is_word(node) ? dictionary_.alphabet.spell_word(letters)
                                           : dictionary_.alphabet.spell(letters);
  }

  const lastmove::Dictionary& dictionary_;
  Trie::Node start_;
  lastmove::Strategy<lastmove::PrefixGame> strategy_;
};

}  // namespace

void show_strategy(const Options& options) {
  if (options.dot && options.json) throw lastmove::InputError("give --dot or --json, not both");
  const lastmove::Dictionary dictionary = load_words(options);
  const CribSheet sheet(options, dictionary);
  if (options.dot) return sheet.print_dot();
  const auto words = sheet.words();
  if (options.json)
    return app::print_json(
        {{"winner", sheet.winner()}, {"words", words}, {"min_length", options.min_length}});
  app::out() << length_rule(options, dictionary) << "\nPlayer " << sheet.winner()
             << " wins against any play by knowing " << app::counted(words.size(), "word") << ": "
             << app::joined(words) << ".\n\n";
  sheet.print_text();
}

}  // namespace ghost
