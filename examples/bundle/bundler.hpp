// Writes a solution and the headers that it uses as one file.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bundle/reachability.hpp"
#include "bundle/source.hpp"

namespace bundle {

/// The bytes as they are, since the user's code must come out untouched.
std::string read_source(const std::string& path);

struct Options {
  /// Keep the headers' comments and layout.
  bool readable = false;
  /// Keep what the solution does not use.
  bool keep_all = false;
};

class Bundler {
 public:
  /// `include_folder` holds lastmove/.
  Bundler(std::filesystem::path include_folder, Options options)
      : include_folder_(std::move(include_folder)), options_(options) {}

  /// `path` names the source in messages, and is where its own headers are looked for.
  std::string bundle(std::string_view source, const std::filesystem::path& path);

  /// Headers in quotes that were not found, and are left to the judge's compiler.
  const std::vector<std::string>& left_alone() const { return left_alone_; }

 private:
  void add_user_file(std::string_view source, const std::filesystem::path& path, int depth);
  bool take_include(const Piece& include, const std::filesystem::path& from, const std::string& place,
                    int depth);
  void add_library_header(const std::string& name, const std::string& place);
  std::string library_text() const;

  std::filesystem::path include_folder_;
  Options options_;
  std::set<std::filesystem::path> written_;
  std::set<std::string> standard_includes_;
  std::vector<std::string> left_alone_;
  /// Each header's name and code, after those that it includes.
  std::vector<std::pair<std::string, std::string>> headers_;
  Includes includes_;
  std::string user_;
  /// All library headers go in one place: at the first that is included, but outside any #if.
  std::optional<std::size_t> library_place_;
  std::size_t outermost_if_ = 0;
  int open_ifs_ = 0;
};

}  // namespace bundle
