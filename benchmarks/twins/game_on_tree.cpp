// Game on Tree as a contestant writes it by hand: the colon principle, by recursion.
#include <iostream>
#include <vector>

std::vector<int> neighbours[100'001];

int grundy(int node, int parent) {
  int value = 0;
  for (const int next : neighbours[node])
    if (next != parent) value ^= grundy(next, node) + 1;
  return value;
}

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  for (int a = 0, b = 0; --n > 0 && std::cin >> a >> b;) {
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }
  std::cout << (grundy(1, 0) != 0 ? "Alice\n" : "Bob\n");
}
