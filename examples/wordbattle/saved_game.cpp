#include "wordbattle/saved_game.hpp"

#include <unistd.h>

#include <algorithm>
#include <ctime>

#include "common/exclusion.hpp"
#include "common/files.hpp"
#include "common/terminal.hpp"
#include "lastmove/words/detail/text_reader.hpp"
#include "wordbattle/vocabulary.hpp"

namespace wordbattle {
namespace {

namespace fs = std::filesystem;
using lastmove::InputError;
using lastmove::Word;
using lastmove::detail::take_token;

constexpr std::string_view first_version_line = "lastmove wordbattle 1";
constexpr std::string_view version_line = "lastmove wordbattle 2";

fs::path saves_folder() { return data_folder() / "saved-games"; }

std::string spaced(lastmove::WordView letters, const lastmove::Alphabet& alphabet) {
  std::vector<std::string> cells;
  for (const lastmove::Letter letter : letters) cells.push_back(letter == 0 ? "." : alphabet.spell(letter));
  return app::joined(cells, " ");
}

Word parse_spaced(std::string_view text, const lastmove::Alphabet& alphabet) {
  Word letters;
  for (auto token = take_token(text); !token.empty(); token = take_token(text)) {
    Word letter = token == "." ? Word(1, 0) : alphabet.letters(token);
    // Release 1.0.0 dealt a ligature as one letter.
    if (const Word codes = lastmove::detail::code_points(token);
        letter.size() > 1 && codes.size() == 1 && alphabet.is_universal())
      letter = codes;
    if (letter.size() != 1) throw InputError(lastmove::detail::quote(token) + " is not one letter");
    letters += letter;
  }
  return letters;
}

fs::path last_saved(const std::string& kind) {
  fs::path newest;
  std::error_code unknown;
  for (const fs::directory_entry& file : fs::directory_iterator(saves_folder(), unknown))
    if (file.path().filename().string().starts_with(kind + "-") && file.path().extension() == ".txt" &&
        (newest.empty() || file.last_write_time() > fs::last_write_time(newest)))
      newest = file;
  if (newest.empty())
    throw InputError("no unfinished game is in " + saves_folder().string() + ". Name the saved file");
  return newest;
}

}  // namespace

SavedGame SavedGame::parse(std::istream& in, const std::string& name) {
  lastmove::detail::TextReader text(in, name, lastmove::Encoding::unicode, 1 << 20);
  SavedGame game;
  bool begun = false;
  bool ended = false;
  text.for_each_line([&](std::string_view line) {
    line = lastmove::detail::trim(line);
    if (line.empty() || line.starts_with('#')) return;
    if (!std::exchange(begun, true)) {
      game.settings.first_lists = line == first_version_line;
      if (game.settings.first_lists || line == version_line) return;
      text.refuse(line.starts_with("lastmove wordbattle ")
                      ? "the game was saved in a format that this release does not know. Use a newer one"
                      : "this is no saved game. Give a file that `wordbattle` wrote");
    }
    if (ended || game.entries.size() + game.settings.values.size() > 1000)
      text.refuse("a saved game does not go on here. Remove the extra lines");
    const std::string key(take_token(line));
    const std::string setting(key == "set" ? take_token(line) : "");
    const std::string value(lastmove::detail::trim(line));
    ended = key == "end";
    if (key == "game") {
      game.kind = value;
    } else if (key == "set") {
      game.settings.values[setting] = value;
    } else if (!ended) {
      game.entries.emplace_back(key, value);
    }
  });
  if (!ended)
    throw InputError(
        name + " is no whole saved game: its `end` line is missing. Give a file that `wordbattle` wrote");
  return game;
}

std::string SavedGame::text() const {
  std::string all =
      std::string(settings.first_lists ? first_version_line : version_line) + "\ngame " + kind + '\n';
  for (const auto& [name, setting] : settings.values)
    all.append("set ").append(name).append(" ").append(setting).append("\n");
  for (const auto& [key, entry] : entries) all.append(key).append(" ").append(entry).append("\n");
  return all + "end\n";
}

void SavedGame::add(const std::string& key, lastmove::WordView letters, const lastmove::Alphabet& alphabet) {
  entries.emplace_back(key, spaced(letters, alphabet));
}

void SavedGame::add(const std::string& key, const battle::Sheet& sheet, const lastmove::Alphabet& alphabet) {
  std::vector<std::string> rows;
  for (std::size_t row = 0; row < sheet.rows(); ++row) rows.push_back(spaced(sheet.line(row), alphabet));
  entries.emplace_back(key, app::joined(rows, " / "));
}

const std::string& SavedGame::value(const std::string& key) const {
  const auto is_wanted = [&](const auto& entry) { return entry.first == key; };
  if (std::count_if(entries.begin(), entries.end(), is_wanted) != 1)
    throw InputError("it needs exactly one `" + key + "` line");
  return std::find_if(entries.begin(), entries.end(), is_wanted)->second;
}

std::uint64_t SavedGame::number(const std::string& key, std::uint64_t max) const {
  return app::parse_number(value(key), "`" + key + "`", 0, max);
}

Word SavedGame::letters(const std::string& key, const lastmove::Alphabet& alphabet) const {
  Word all = parse_spaced(value(key), alphabet);
  if (all.find(U'\0') != Word::npos) throw InputError("`" + key + "` holds an empty cell");
  return all;
}

battle::Sheet SavedGame::sheet(const std::string& key, const lastmove::Alphabet& alphabet) const {
  std::vector<Word> rows;
  for (const std::string& row : split(value(key), "/")) rows.push_back(parse_spaced(row, alphabet));
  if (rows.empty() ||
      std::any_of(rows.begin(), rows.end(), [&](const Word& row) { return row.size() != rows[0].size(); }))
    throw InputError("the rows of `" + key + "` are not of one length");
  battle::Sheet all(rows.size(), rows[0].size());
  for (std::size_t number = 0; number < all.letters().size(); ++number)
    all[all.cell(number)] = rows[all.cell(number).row][all.cell(number).column];
  return all;
}

SaveSlot::SaveSlot(const Options& options, const std::string& kind)
    : path_(options.save), start_{kind, options.settings}, resumed_(!options.resume.empty()) {
  fs::path source;
  if (resumed_) {
    if (!options.settings.values.empty() || options.seed)
      throw InputError("a saved game keeps its own rules and letters. Leave out --" +
                       (options.seed ? "seed" : options.settings.values.begin()->first));
    source = options.resume == "last" ? last_saved(kind) : fs::path(options.resume);
    std::ifstream file = lastmove::detail::open_file(source);
    start_ = SavedGame::parse(file, lastmove::detail::path_name(source));
    if (start_.kind != kind)
      throw InputError(source.string() + " is a game of `wordbattle " + start_.kind +
                       "`. Resume it with that command");
    if (path_.empty()) path_ = source;
  }
  if (std::error_code unknown;
      path_ == "-" || (fs::exists(path_, unknown) && !fs::equivalent(path_, source, unknown)))
    throw InputError(
        path_.string() +
        " cannot take a new game: it is there already. Go on with it by --resume, or name another file");
  if (path_.empty())
    path_ = saves_folder() /
            (kind + "-" + std::to_string(std::time(nullptr)) + "-" + std::to_string(getpid()) + ".txt");

  for (auto& [name, setting] : start_.settings.values) {
    const bool is_list = name == "dict" || app::is_exclude_option(name);
    const bool is_file = name == "frequencies" || (is_list && !app::is_shipped_list(setting));
    if (is_file && setting == "-")
      throw InputError("a game reads your moves from standard input. Give --" + name + " a file");
    if (is_file) setting = fs::absolute(setting).string();
    if (lastmove::detail::printable(setting) != setting)
      throw InputError("--" + name + " must be plain UTF-8 text, so that it can be saved");
  }
}

void SaveSlot::restoring(const std::function<void()>& restore) const {
  try {
    restore();
  } catch (const InputError& error) {
    throw InputError("the saved game " + path_.string() + " is damaged: " + error.what() +
                     ". Mend it, or start a new game");
  }
}

void SaveSlot::write(const SavedGame& game) {
  app::make_folder(path_.parent_path());
  app::write_file(path_, game.text());
}

void SaveSlot::say_how_to_resume() const {
  const std::string path = lastmove::detail::path_name(path_);
  app::out() << "The game is saved. Go on with: wordbattle " << start_.kind << " --resume "
             << (path.find(' ') == std::string::npos ? path : "'" + path + "'") << '\n';
}

void SaveSlot::finish() {
  if (std::error_code unknown; fs::equivalent(path_.parent_path(), saves_folder(), unknown))
    fs::remove(path_, unknown);
}

}  // namespace wordbattle
