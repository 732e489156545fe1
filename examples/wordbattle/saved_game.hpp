// Saved games: a small text file of `KEY VALUE` lines between a version line and `end`.
// docs/word-battle.md describes the format. Every released version must stay readable.
#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <string>
#include <utility>
#include <vector>

#include "lastmove/games/word_battle/sheet.hpp"
#include "wordbattle/settings.hpp"

namespace wordbattle {

struct SavedGame {
  /// "play" or "lines".
  std::string kind;
  Settings settings;
  std::vector<std::pair<std::string, std::string>> entries = {};

  /// `name` stands in messages.
  static SavedGame parse(std::istream& in, const std::string& name);
  std::string text() const;

  void add(const std::string& key, std::uint64_t number) {
    entries.emplace_back(key, std::to_string(number));
  }
  void add(const std::string& key, lastmove::WordView letters, const lastmove::Alphabet& alphabet);
  void add(const std::string& key, const battle::Sheet& sheet, const lastmove::Alphabet& alphabet);

  /// These throw InputError if the entry is missing or malformed.
  std::uint64_t number(const std::string& key, std::uint64_t max = app::no_maximum) const;
  lastmove::Word letters(const std::string& key, const lastmove::Alphabet& alphabet) const;
  battle::Sheet sheet(const std::string& key, const lastmove::Alphabet& alphabet) const;

 private:
  const std::string& value(const std::string& key) const;
};

/// Where one game is kept. It is written after every move, so nothing is lost however the program ends.
class SaveSlot {
 public:
  SaveSlot(const Options& options, const std::string& kind);

  /// The saved game; or for a new one, its settings and no entries.
  const SavedGame& start() const { return start_; }
  bool resumed() const { return resumed_; }

  /// Calls `restore()`, and says in its errors which file is damaged.
  void restoring(const std::function<void()>& restore) const;
  void write(const SavedGame& game);
  void say_how_to_resume() const;
  /// Removes a finished game's file, unless the user named it.
  void finish();

 private:
  std::filesystem::path path_;
  SavedGame start_;
  bool resumed_ = false;
};

}  // namespace wordbattle
