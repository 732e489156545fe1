// Ghost as a good contestant writes it by hand: a trie of bytes, and recursion. Words have four letters or
// more. It takes UTF-8 on standard input, folds only the capitals of ASCII, and checks nothing.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

struct Node {
  unsigned child = 0;
  unsigned sibling = 0;
  unsigned char byte = 0;
  bool is_word = false;
};
std::vector<Node> trie(1);

bool begins_letter(unsigned char byte) { return byte >> 6 != 2; }

void add(const char* first, const char* end) {
  if (std::count_if(first, end, begins_letter) < 4) return;
  unsigned node = 0;
  for (; first != end && !trie[node].is_word; ++first) {
    const auto byte = static_cast<unsigned char>(*first >= 'A' && *first <= 'Z' ? *first + 32 : *first);
    unsigned next = trie[node].child;
    while (next != 0 && trie[next].byte != byte) next = trie[next].sibling;
    if (next == 0) {
      next = static_cast<unsigned>(trie.size());
      trie.push_back({0, trie[node].child, byte});
      trie[node].child = next;
    }
    node = next;
  }
  trie[node].is_word = true;
}

// A win in p plies is far - p, and a loss is p - far. Inside a letter, the same player goes on choosing.
constexpr int far = 1'000'000;

int solve(unsigned node, int bytes_left) {
  if (trie[node].is_word) return far;
  int best = -far;
  for (unsigned next = trie[node].child; next != 0; next = trie[next].sibling) {
    const unsigned char byte = trie[next].byte;
    const int left = bytes_left > 0 ? bytes_left - 1 : (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
    const int value = solve(next, left);
    best = std::max(best, left > 0 ? value : value > 0 ? 1 - value : -1 - value);
  }
  return best;
}

int main() {
  std::vector<char> buffer(1 << 16);
  std::size_t kept = 0;
  while (const std::size_t fresh = std::fread(buffer.data() + kept, 1, buffer.size() - kept, stdin)) {
    const char* line = buffer.data();
    const char* const end = line + kept + fresh;
    while (const auto* const stop =
               static_cast<const char*>(std::memchr(line, '\n', static_cast<std::size_t>(end - line)))) {
      add(line, stop);
      line = stop + 1;
    }
    kept = static_cast<std::size_t>(end - line);
    std::memmove(buffer.data(), line, kept);
  }
  const int value = solve(0, 0);
  std::printf("%d %d\n", value > 0 ? 1 : 2, value > 0 ? far - value : far + value);
}
