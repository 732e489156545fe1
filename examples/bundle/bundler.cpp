#include "bundle/bundler.hpp"

#include <algorithm>

#include "bundle/printing.hpp"
#include "bundle/shake.hpp"
#include "common/files.hpp"
#include "lastmove/words/detail/decoder.hpp"

namespace bundle {
namespace {

namespace fs = std::filesystem;
using lastmove::InputError;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Empty unless the piece includes a file by name.
std::string included_name(const Piece& piece) {
  const std::string_view argument = piece.argument;
  if (piece.directive != "include" || argument.size() < 3 || (argument[0] != '<' && argument[0] != '"'))
    return "";
  std::string name(argument.substr(1, argument.size() - 2));
  std::replace(name.begin(), name.end(), '\\', '/');
  return name;
}

bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown);
}

bool is_pragma_once(const Piece& piece) { return piece.directive == "pragma" && piece.argument == "once"; }

}  // namespace

std::string read_source(const std::string& path) {
  constexpr std::size_t largest = 16 << 20;
  app::Input input(path);
  std::string source = input.read_up_to(largest);
  if (const std::string format = lastmove::detail::foreign_format(source); !format.empty())
    throw InputError(input.name() + " is " + format);
  if (source.find('\0') != std::string::npos)
    throw InputError(input.name() + " is binary or UTF-16. Give a C++ source file saved as UTF-8");
  if (source.size() > largest)
    throw InputError(input.name() + " is larger than 16 MiB. Give a C++ source file");
  return source;
}

std::string Bundler::bundle(std::string_view source, const fs::path& path) {
  if (lastmove::detail::trim(source).empty())
    throw InputError(path.string() + " is empty. Give a C++ source file");
  std::error_code unknown;
  written_.insert(fs::weakly_canonical(path, unknown));
  add_user_file(source, path, 0);
  if (!library_place_) return user_;
  std::string block = "// lastmove, MIT licence. Copyright (c) 2026 The lastmove authors.\n";
  for (const std::string& name : standard_includes_) block += "#include <" + name + ">\n";
  return user_.insert(*library_place_, block + library_text() + "// End of lastmove.\n");
}

void Bundler::add_user_file(std::string_view source, const fs::path& path, int depth) {
  std::ptrdiff_t line = 1;
  for (const Piece& piece : split_directives(source)) {
    if (piece.directive.starts_with("if") && open_ifs_++ == 0) outermost_if_ = user_.size();
    if (piece.directive == "endif" && open_ifs_ > 0) --open_ifs_;
    const bool replaced = (depth > 0 && is_pragma_once(piece)) ||
                          take_include(piece, path, path.string() + ", line " + std::to_string(line), depth);
    if (!replaced) user_ += piece.text;
    line += std::count(piece.text.begin(), piece.text.end(), '\n');
  }
}

bool Bundler::take_include(const Piece& include, const fs::path& from, const std::string& place, int depth) {
  const std::string name = included_name(include);
  if (name.empty()) return false;
  const bool quoted = include.argument[0] == '"';
  const fs::path own = from.parent_path() / name;
  // Any path to the library will do, such as ../vendor/include/lastmove/lastmove.hpp.
  if (const std::size_t at = ("/" + name).rfind("/lastmove/"); at != std::string::npos) {
    if (!quoted || !is_file(own) || is_file(include_folder_ / name.substr(at))) {
      if (!library_place_) library_place_ = open_ifs_ > 0 ? outermost_if_ : user_.size();
      add_library_header(fs::path(name.substr(at)).lexically_normal().generic_string(), place);
      return true;
    }
  }
  if (!quoted) return false;
  if (!is_file(own)) {
    left_alone_.push_back(place + ": " + lastmove::detail::quote(name));
    return false;
  }
  if (depth == 200) throw InputError(place + ": headers are nested 200 deep. Include fewer from each other");
  if (written_.contains(fs::canonical(own))) return true;
  const std::string source = read_source(own.string());
  written_.insert(fs::canonical(own));
  add_user_file(std::string_view(source).substr(source.starts_with(byte_order_mark) ? 3 : 0), own, depth + 1);
  user_ += '\n';
  return true;
}

void Bundler::add_library_header(const std::string& name, const std::string& place) {
  const fs::path path = include_folder_ / name;
  if (!is_file(path))
    throw InputError(place + ": the library has no header " + lastmove::detail::quote(name) +
                     ". Check its spelling, or give the folder that holds lastmove/ with --include");
  if (!written_.insert(fs::canonical(path)).second) return;
  const std::string source = read_source(path.string());
  std::string text;
  for (const Piece& piece : split_directives(source)) {
    const std::string included = included_name(piece);
    if (included.starts_with("lastmove/")) {
      add_library_header(included, name);
      includes_[name].insert(included);
      includes_[name].insert(includes_[included].begin(), includes_[included].end());
    } else if (!included.empty()) {
      standard_includes_.insert(included);
    } else if (!is_pragma_once(piece)) {
      text += piece.text;
    }
  }
  headers_.emplace_back(name, '\n' + text);
}

std::string Bundler::library_text() const {
  Tokens tokens;
  for (const auto& [name, text] : headers_) {
    for (Token token : tokenize(text)) {
      token.header = name;
      tokens.push_back(token);
    }
  }
  // A header that was not found could use anything.
  if (!options_.keep_all && left_alone_.empty()) tokens = shake(tokens, includes_, Solution(user_));
  return options_.readable ? print_readable(tokens) : print_compact(tokens);
}

}  // namespace bundle
