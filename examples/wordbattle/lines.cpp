// `wordbattle lines`.
#include "common/prompt.hpp"
#include "lastmove/games/word_battle/letter_lines_player.hpp"
#include "wordbattle/commands.hpp"
#include "wordbattle/drawing.hpp"
#include "wordbattle/lines_saving.hpp"
#include "wordbattle/tally.hpp"

namespace wordbattle {
namespace {

using battle::LetterLines;

void run_computer(const Options& options) {
  if (!options.resume.empty() || !options.save.empty())
    throw lastmove::InputError("--auto plays new games and saves none. Leave out --save and --resume");
  const battle::LinesRules rules = lines_rules(options.settings);
  const Vocabulary vocabulary(options, options.settings, std::max(rules.rows, rules.columns),
                              Vocabulary::Personal::ignored);
  lastmove::detail::Budget budget(options.limits.limits());
  const std::uint64_t seed = options.seed_or_fresh();
  battle::LinesPlayer player(vocabulary.words(), rules);
  lastmove::Random dice;
  Tally tally;
  std::vector<std::uint64_t> turns;
  while (tally.games() < options.games.value_or(1)) {
    LetterLines game(vocabulary.words(), vocabulary.frequencies(), rules, seed + tally.games());
    for (; !game.over() && game.view().turns < options.max_turns; budget.poll()) {
      const auto slides = legal_slides(game.view().board);
      game.play(options.random_moves ? slides[dice.below(slides.size())]
                                     : player.choose(game.view()).value());
    }
    tally.add(game.view().score);
    turns.push_back(game.view().turns);
    if (!options.json)
      app::out() << game.view().score << " points in " << app::counted(turns.back(), "turn")
                 << (game.over() ? "" : ", stopped by --max-turns") << '\n';
  }
  app::Json result = tally.json(seed);
  result.set("turns", turns);
  if (options.json) return app::print_json(result);
  if (tally.games() > 1) app::out() << tally.summary() << '\n';
}

void show(const LetterLines& game, const LetterLines::Events& events, const lastmove::Alphabet& alphabet) {
  app::out() << '\n';
  print_sheet(game.view().board, {}, alphabet, events.arrived);
  app::out() << '\n';
  if (!events.words.empty())
    app::out() << app::styled(app::Style::good, "Scored: " + words_in_brief(events.words, alphabet)) << '\n';
  std::vector<std::string> next;
  for (const lastmove::Letter letter : game.view().next) next.push_back(alphabet.spell(letter));
  app::out() << "Score " << game.view().score
             << (game.over() ? "" : ". Next: " + app::styled(app::Style::bold, app::joined(next, " ")))
             << '\n';
}

}  // namespace

void play_lines(const Options& options) {
  if (options.automatic) return run_computer(options);
  if (options.json || options.games || options.random_moves)
    throw lastmove::InputError("--json, --games and --random go with --auto");
  SaveSlot slot(options, "lines");
  const Settings& settings = slot.start().settings;
  const battle::LinesRules rules = lines_rules(settings);
  const Vocabulary vocabulary(options, settings, std::max(rules.rows, rules.columns),
                              Vocabulary::Personal::loaded);
  LetterLines game(vocabulary.words(), vocabulary.frequencies(), rules, options.seed_or_fresh());
  if (slot.resumed())
    slot.restoring([&] {
      game =
          restored_lines(slot.start(), vocabulary.words(), vocabulary.frequencies(), vocabulary.alphabet());
    });

  app::catch_interrupts();
  app::out() << "Slide a letter through free cells. Words of " << rules.shortest_word
             << " letters or more score and vanish; any other move "
             << "brings the next letters.\nGive a move as b3 e5, or as rows and columns: 3 2 5 5. You can "
                "also type hint, or quit to save and stop.\n";
  LetterLines::Events events;
  const auto hint = [&] {
    const battle::Slide slide = battle::LinesPlayer(vocabulary.words(), rules).choose(game.view()).value();
    return cell_name(slide.from) + " " + cell_name(slide.to);
  };
  const auto move = [&](const std::string& line) {
    std::string_view rest = line;
    const battle::Cell from = on_sheet(take_cell(rest), game.view().board);
    if (rest.empty()) throw lastmove::InputError("give two cells, as in b3 e5");
    if (rest.starts_with('-')) rest.remove_prefix(1);
    events = game.play({from, on_sheet(parse_cell(rest), game.view().board)});
  };
  do {
    slot.write(saved_lines(game, settings, vocabulary.alphabet()));
    show(game, events, vocabulary.alphabet());
  } while (!game.over() && app::ask_until_valid("Move?", hint, move));
  if (!game.over()) return slot.say_how_to_resume();
  slot.finish();
  app::out() << app::styled(app::Style::bold,
                            "No move is left. Final score: " + std::to_string(game.view().score))
             << " in " << app::counted(game.view().turns, "turn") << ".\n";
}

}  // namespace wordbattle
