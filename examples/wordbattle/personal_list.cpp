#include "wordbattle/personal_list.hpp"

#include <algorithm>

#include "common/command.hpp"
#include "common/files.hpp"
#include "lastmove/words/detail/fields.hpp"
#include "lastmove/words/detail/text_reader.hpp"

namespace wordbattle {
namespace {

namespace fs = std::filesystem;
namespace text = lastmove::detail;

std::vector<std::string> lines_of(const fs::path& path) {
  if (std::error_code unknown; !fs::exists(path, unknown))
    return {"# lastmove personal word list, format 1: one word a line"};
  std::vector<std::string> lines;
  std::ifstream file = text::open_file(path);
  text::TextReader(file, text::path_name(path), lastmove::Encoding::unicode, 1 << 20)
      .for_each_line([&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

}  // namespace

std::vector<lastmove::Word> read_personal_list(const fs::path& path, const lastmove::Alphabet& alphabet) {
  std::vector<lastmove::Word> words;
  std::vector<std::string> unusable;
  for (const std::string& line : lines_of(path)) {
    const std::string_view entry = text::trim(text::without_remark(line));
    if (entry.empty() || entry.starts_with('#')) continue;
    if (lastmove::Word word; !alphabet.folding().fold(entry, word)) {
      unusable.push_back(text::quote(entry));
    } else if (alphabet.group(word)) {
      words.push_back(std::move(word));
    }
  }
  if (!unusable.empty())
    app::note(text::path_name(path) + ": left out " + std::to_string(unusable.size()) +
              " with non-letters, such as " + unusable[0]);
  return words;
}

void add_to_personal_list(const fs::path& path, const std::string& word) {
  app::make_folder(path.parent_path());
  const app::FileLock lock(path);
  std::vector<std::string> lines = lines_of(path);
  if (std::find(lines.begin(), lines.end(), word) != lines.end()) return;
  std::string contents;
  for (const std::string& line : lines) contents += line + '\n';
  app::write_file(path, contents + word + '\n');
}

}  // namespace wordbattle
