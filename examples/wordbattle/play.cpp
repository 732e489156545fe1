// `wordbattle play`: the dialogue in the terminal.
#include <algorithm>

#include "common/prompt.hpp"
#include "common/terminal.hpp"
#include "wordbattle/advisers.hpp"
#include "wordbattle/commands.hpp"
#include "wordbattle/referee.hpp"

namespace wordbattle {
namespace {

using lastmove::InputError;

class Table {
 public:
  explicit Table(const Options& options)
      : options_(options),
        slot_(options, "play"),
        match_(slot_.start().settings, options.seed_or_fresh()),
        vocabulary_(options, match_.settings(), longest_word(match_.rules()), Vocabulary::Personal::loaded),
        advisers_(match_, vocabulary_, options) {
    if (slot_.resumed()) slot_.restoring([&] { match_.restore(slot_.start(), alphabet()); });
  }

  void run() {
    app::catch_interrupts();
    app::out() << "Word battle, " << app::counted(match_.calls(), "letter")
               << ". Words count across and down.\n"
               << "Give a cell as b3, or as its row and column: 3 2. You can also type hint, or quit to save "
                  "and stop.\n";
    if (match_.rules().plane)
      app::out() << "The sheet grows as you write, and its labels move. Rows and columns such as 0 -2 lie "
                    "beyond it.\n";
    do {
      slot_.write(match_.saved(alphabet()));
    } while (!match_.over() && !app::interrupted() && step());
    hide_sheet();
    if (!match_.over() || !hear_claims()) return slot_.say_how_to_resume();
    slot_.finish();
    show_best();
  }

 private:
  const lastmove::Alphabet& alphabet() const { return vocabulary_.alphabet(); }
  std::string shown(lastmove::Letter letter) const {
    return app::styled(app::Style::marked, " " + alphabet().spell(letter) + " ");
  }
  std::ptrdiff_t people() const {
    return std::count_if(match_.seats().begin(), match_.seats().end(),
                         [](const Seat& seat) { return !seat.skill; });
  }

  /// One call, or one letter written. False if the person has left.
  bool step() {
    if (const auto writer = match_.writer()) {
      if (!match_.seats()[*writer].skill) return ask_cell(*writer);
      match_.write(*writer, advisers_.cell_for(*writer));
    } else if (match_.is_dealt()) {
      lastmove::Random dealer(match_.seed());
      match_.call(vocabulary_.frequencies().draw(dealer, match_.called().size() + 1).back());
    } else if (match_.seats()[match_.caller()].skill) {
      match_.call(advisers_.letter_for(match_.caller()));
    } else {
      return ask_letter(match_.caller());
    }
    return true;
  }

  void hide_sheet() {
    if (people() > 1 && std::exchange(at_keyboard_, std::nullopt)) app::clear_screen();
  }

  bool show_sheet(std::size_t seat) {
    const Seat& mine = match_.seats()[seat];
    if (people() > 1 && at_keyboard_ != seat) {
      hide_sheet();
      if (!app::ask("Pass the keyboard to " + mine.name + ", and press Enter.")) return false;
      at_keyboard_ = seat;
    }
    const battle::Reading reading =
        best_reading(mine.sheet, vocabulary_.words(), match_.rules(), options_.limits.untimed());
    app::out() << '\n';
    print_sheet(mine.sheet, reading, alphabet());
    app::out() << '\n'
               << mine.name << ": " << app::counted(static_cast<std::uint64_t>(reading.score), "point")
               << (reading.words.empty() ? "" : " (" + words_in_brief(reading.words, alphabet()) + ")")
               << '\n';
    return true;
  }

  bool ask_letter(std::size_t seat) {
    const std::string prompt = "Letter " + std::to_string(match_.called().size() + 1) + " of " +
                               std::to_string(match_.calls()) + " is yours to call. Which?";
    return show_sheet(seat) &&
           app::ask_until_valid(
               prompt, [&] { return "call " + alphabet().spell(advisers_.letter_for(seat)); },
               [&](const std::string& line) {
                 const lastmove::Word letters = vocabulary_.letters(line);
                 if (letters.size() != 1) throw InputError("type one letter");
                 match_.call(letters[0]);
                 just_called_ = true;
               });
  }

  bool ask_cell(std::size_t seat) {
    const std::size_t number = match_.called().size();
    const std::size_t caller = (number - 1) % match_.seats().size();
    const bool own_call = !match_.is_dealt() && caller == seat;
    const std::string source =
        match_.is_dealt() || own_call ? "" : ", called by " + match_.seats()[caller].name + ",";
    const std::string prompt = "Letter " + std::to_string(number) + " of " + std::to_string(match_.calls()) +
                               source + " is " + shown(match_.called().back()) + " Where?";
    const bool sheet_is_shown = std::exchange(just_called_, false);
    return (sheet_is_shown || show_sheet(seat)) &&
           app::ask_until_valid(
               prompt,
               [&] {
                 const auto [row, column] = advisers_.cell_for(seat);
                 if (row < 0 || column < 0) return std::to_string(row + 1) + " " + std::to_string(column + 1);
                 return cell_name({static_cast<std::size_t>(row), static_cast<std::size_t>(column)});
               },
               [&](const std::string& line) { match_.write(seat, parse_cell(line)); });
  }

  /// False after Ctrl-C, so that the claims can be made later.
  bool hear_claims() {
    for (bool claimed = true; claimed;) {
      std::vector<ScoredSheet> sheets = match_.unscored_sheets();
      score_sheets(sheets, vocabulary_, match_.settings(), options_.limits.untimed());
      announce(sheets);
      claimed = false;
      if (people() == 0) break;
      const auto claim = [&](const std::string& line) {
        if (line.empty()) return;
        const lastmove::Word word = checked_claim(line, sheets, vocabulary_);
        if (vocabulary_.words().contains(word))
          throw InputError("the dictionary has that word, and the best reading is the one shown");
        vocabulary_.learn(word);
        claimed = true;
      };
      app::ask_until_valid("Claim a word that the dictionary lacks, or press Enter:", nullptr, claim);
    }
    return !app::interrupted();
  }

  void announce(const std::vector<ScoredSheet>& sheets) const {
    std::int64_t most = 0;
    for (const ScoredSheet& scored : sheets) {
      app::out() << '\n';
      print_scored(scored, alphabet());
      most = std::max(most, scored.reading.score);
    }
    std::vector<std::string> winners;
    for (const ScoredSheet& scored : sheets)
      if (scored.reading.score == most) winners.push_back(scored.name);
    const std::string verdict = sheets.size() == 1 ? "Final score:"
                                                   : app::joined(winners, " and ") +
                                                         (winners.size() == 1 ? " wins with" : " tie with");
    app::out() << '\n'
               << app::styled(app::Style::bold,
                              verdict + " " + app::counted(static_cast<std::uint64_t>(most), "point") + ".")
               << '\n';
  }

  void show_best() const {
    const battle::Rules rules = bounded_rules(match_.rules(), match_.calls());
    battle::Sheet start(rules.rows, rules.columns);
    for (std::size_t at = 0; at < match_.calls(); ++at) start[start.cell(at)] = match_.called()[at];
    lastmove::Effort effort = effort_for(options_, 100, 0);
    if (effort.time) *effort.time *= 5;
    ScoredSheet best = best_arrangement(start, vocabulary_, rules, effort, options_.limits.untimed());
    for (const Seat& seat : match_.seats())
      if (auto own = best_reading(seat.sheet, vocabulary_.words(), rules); own.score > best.reading.score)
        best = {"", seat.sheet, std::move(own)};
    app::out() << "\nKnown beforehand, the same letters could have made " << best.reading.score << ":\n\n";
    print_sheet(best.sheet, best.reading, alphabet());
  }

  const Options& options_;
  SaveSlot slot_;
  Match match_;
  Vocabulary vocabulary_;
  Advisers advisers_;
  std::optional<std::size_t> at_keyboard_;
  bool just_called_ = false;
};

}  // namespace

void play(const Options& options) { Table(options).run(); }

}  // namespace wordbattle
