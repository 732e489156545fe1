#include "wordbattle/match.hpp"

#include <algorithm>

#include "wordbattle/referee.hpp"

namespace wordbattle {
namespace {

using lastmove::InputError;

constexpr std::size_t most_players = 6;
constexpr int plane_margin = 3;
constexpr int plane_reach = 200;

std::vector<std::string> player_names(const std::string& list) {
  std::vector<std::string> names = split(list, ",");
  if (names.size() == 1 && names[0].find_first_not_of("0123456789-") == std::string::npos) {
    names.resize(static_cast<std::size_t>(app::parse_number(names[0], "--players", 1, most_players)));
    for (std::size_t at = 0; at < names.size(); ++at) names[at] = "Player " + std::to_string(at + 1);
  }
  if (names.empty() || names.size() > most_players)
    throw InputError("--players takes one to six names, parted by commas");
  return names;
}

std::optional<battle::Skill> skill_of(const std::string& name) {
  if (name == "easy") return battle::Skill::greedy;
  if (name == "medium") return battle::Skill::lines;
  if (name == "hard" || name == "computer") return battle::Skill::lookahead;
  return std::nullopt;
}

std::size_t lack(int room) { return static_cast<std::size_t>(std::max(plane_margin - room, 0)); }

}  // namespace

Match::Match(const Settings& settings, std::uint64_t seed)
    : settings_(settings), rules_(settings.rules()), seed_(seed) {
  const std::vector<std::string> names = player_names(settings.text("players", "You"));
  calls_ = number_of_calls(settings, names.size());
  const battle::Rules bounded = bounded_rules(rules_, calls_);
  for (const std::string& name : names) {
    const auto skill = skill_of(name);
    const battle::Sheet sheet = rules_.plane && !skill
                                    ? battle::Sheet(2 * plane_margin + 1, 2 * plane_margin + 1)
                                    : battle::Sheet(bounded.rows, bounded.columns);
    seats_.push_back(
        {skill ? "Computer " + std::to_string(seats_.size() + 1) + " (" + name + ")" : name, skill, sheet});
  }
}

void Match::restore(const SavedGame& saved, const lastmove::Alphabet& alphabet) {
  seed_ = saved.number("seed");
  called_ = saved.letters("called", alphabet);
  if (called_.size() > calls_) throw InputError("more letters are called than the game has");
  for (std::size_t at = 0; at < seats_.size(); ++at) {
    const std::string key = "sheet" + std::to_string(at + 1);
    Seat& seat = seats_[at];
    const battle::Sheet sheet = saved.sheet(key, alphabet);
    if ((!rules_.plane || seat.skill) &&
        (sheet.rows() != seat.sheet.rows() || sheet.columns() != seat.sheet.columns()))
      throw InputError("`" + key + "` is not of the game's size");
    lastmove::Word written(sheet.letters().begin(), sheet.letters().end());
    std::erase(written, U'\0');
    if (written.size() > called_.size() || written.size() + 1 < called_.size() ||
        !std::is_permutation(written.begin(), written.end(), called_.begin()))
      throw InputError("`" + key + "` does not hold the letters that were called");
    seat.sheet = sheet;
  }
}

SavedGame Match::saved(const lastmove::Alphabet& alphabet) const {
  SavedGame game{"play", settings_};
  game.add("seed", seed_);
  game.add("called", called_, alphabet);
  for (std::size_t at = 0; at < seats_.size(); ++at)
    game.add("sheet" + std::to_string(at + 1), seats_[at].sheet, alphabet);
  return game;
}

std::optional<std::size_t> Match::writer() const {
  for (std::size_t step = 0; step < seats_.size(); ++step) {
    const std::size_t seat = (caller() + seats_.size() - 1 + step) % seats_.size();
    if (seats_[seat].sheet.filled() < called_.size()) return seat;
  }
  return std::nullopt;
}

void Match::write(std::size_t seat, Coordinates where) {
  battle::Sheet sheet = seats_[seat].sheet;
  if (rules_.plane && !seats_[seat].skill) {
    const std::size_t top = lack(where.row);
    const std::size_t left = lack(where.column);
    sheet = sheet.padded(top, left, lack(static_cast<int>(sheet.rows()) - 1 - where.row),
                         lack(static_cast<int>(sheet.columns()) - 1 - where.column));
    if (std::max(sheet.rows(), sheet.columns()) > plane_reach)
      throw InputError("that is too far away to show. Stay within 200 cells of your other letters");
    where = {where.row + static_cast<int>(top), where.column + static_cast<int>(left)};
  }
  sheet.write(on_sheet(where, sheet), called_.back());
  seats_[seat].sheet = std::move(sheet);
}

std::vector<ScoredSheet> Match::unscored_sheets() const {
  std::vector<ScoredSheet> sheets;
  sheets.reserve(seats_.size());
  for (const Seat& seat : seats_) sheets.push_back({seat.name, seat.sheet, {}});
  return sheets;
}

}  // namespace wordbattle
