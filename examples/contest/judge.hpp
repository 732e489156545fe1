// Checked input and output for the contest programs. A judge needs none of it, but a person who mistypes
// does.
#pragma once

#include <cctype>
#include <charconv>
#include <csignal>
#include <iostream>
#include <stdexcept>
#include <string>

namespace judge {

/// Reads a token, without a byte order mark.
inline std::string token(std::istream& in, const std::string& what, int longest) {
  std::string text;
  for (const int mark : {0xEF, 0xBB, 0xBF})
    if (in.peek() == mark) in.get();
  in.width(longest + 1);
  if (!(in >> text)) throw std::invalid_argument("the input ends before " + what);
  if (std::ssize(text) > longest)
    throw std::invalid_argument(what + " is over " + std::to_string(longest) + " characters long");
  return text;
}

template <class Number>
Number number(const std::string& what, Number min, Number max, std::istream& in = std::cin) {
  const std::string text = token(in, what, 40);
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < min || value > max)
    throw std::invalid_argument(what + " must be a whole number from " + std::to_string(min) + " to " +
                                std::to_string(max));
  return value;
}

inline std::u32string word(const std::string& what, std::istream& in = std::cin) {
  std::u32string letters;
  for (const char byte : token(in, what, 10'000'000)) {
    letters += static_cast<char32_t>(std::tolower(static_cast<unsigned char>(byte)));
    if (letters.back() < U'a' || letters.back() > U'z')
      throw std::invalid_argument(what + " holds a non-letter");
  }
  return letters;
}

/// Prints what `solve` returns. The exit status is 2 for bad input, and 3 for a lack of memory or disk.
int run(const char* format, auto solve) try {
  std::ios::sync_with_stdio(false);
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);
#endif
  if (!(std::cout << solve() << std::flush))
    throw std::runtime_error("cannot write the answer: check the disk or the pipe");
  return 0;
} catch (const std::invalid_argument& error) {
  std::cerr << error.what() << ". The input is " << format << ".\n";
  return 2;
} catch (const std::exception& error) {
  std::cerr << (dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what()) << '\n';
  return 3;
}

}  // namespace judge
