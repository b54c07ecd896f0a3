// Breadth-first search, A* and IDA* on the fifteen-puzzle, each finding a shortest solution.
//
// A board is 16 hexadecimal digits, the top left cell last, and 0 is the blank. The goal is
// fedcba9876543210. A* and IDA* use the Manhattan distance, updated with each move, and no search
// takes back its last move. The speed is in searches a second.
//
//   puzzle bfs|astar|idastar BOARD      must agree: length
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <vector>
using namespace std;
using u64 = uint64_t;
constexpr u64 GOAL = 0xfedcba9876543210ull;
constexpr int BITS = 21, START = 16;

int steps[16][16], moves[16][5];  // by tile and cell; by the blank's cell, ending in -1
struct Node { u64 tiles; int8_t blank, from, g, h; };
vector<u64> keys(1 << BITS);
vector<int8_t> froms(1 << BITS);  // the cell that the blank came from

inline Node slide(Node n, int to) {
  u64 tile = n.tiles >> 4 * to & 15;
  return {n.tiles - (tile << 4 * to) + (tile << 4 * n.blank), int8_t(to), n.blank, int8_t(n.g + 1),
          int8_t(n.h + steps[tile][n.blank] - steps[tile][to])};
}

inline int home(u64 tiles) { return (tiles ^ tiles >> 32) * 0x9E3779B97F4A7C15ull >> (64 - BITS); }

inline int slot(u64 tiles) {
  int at = home(tiles);
  while (keys[at] && keys[at] != tiles) at = (at + 1) & ((1 << BITS) - 1);
  return at;
}

inline bool add(Node n) {
  int at = slot(n.tiles);
  if (keys[at]) return false;
  keys[at] = n.tiles, froms[at] = n.from;
  return true;
}

int traceBack() {
  int length = 0;
  for (Node n{GOAL, 0, 0, 0, 0}; froms[slot(n.tiles)] != START; length++) n = slide(n, froms[slot(n.tiles)]);
  return length;
}

int bfs(Node root) {
  static vector<Node> queue;
  fill(keys.begin(), keys.end(), 0), add(root), queue.assign(1, root);
  for (size_t head = 0;; head++) {
    Node n = queue[head], soon = queue[min(head + 16, queue.size() - 1)];
    for (int* to = moves[soon.blank]; *to >= 0; to++) __builtin_prefetch(&keys[home(slide(soon, *to).tiles)]);
    for (int* to = moves[n.blank]; *to >= 0; to++) {
      Node child = slide(n, *to);
      if (*to == n.from || !add(child)) continue;
      if (child.tiles == GOAL) return traceBack();
      queue.push_back(child);
    }
  }
}

// A stack for each f. The heuristic is consistent, so duplicates are looked for only when popped.
int astar(Node root) {
  static vector<Node> open[100];
  for (auto& stack : open) stack.clear();
  fill(keys.begin(), keys.end(), 0), open[root.h].push_back(root);
  for (int f = root.h;; f++)
    while (!open[f].empty()) {
      Node n = open[f].back();
      open[f].pop_back();
      if (!add(n)) continue;
      if (n.h == 0) return traceBack();
      for (int* to = moves[n.blank]; *to >= 0; to++) {
        Node child = slide(n, *to);
        if (*to != n.from) open[child.g + child.h].push_back(child);
      }
    }
}

int path[100];
bool within(u64 tiles, int blank, int from, int h, int left) {
  if (h == 0) return true;
  for (int* to = moves[blank]; *to >= 0; to++) {
    u64 tile = tiles >> 4 * *to & 15;
    int next = h + steps[tile][blank] - steps[tile][*to];
    if (*to != from && next < left && within(tiles - (tile << 4 * *to) + (tile << 4 * blank), *to, blank, next, left - 1))
      return path[left] = *to, true;
  }
  return false;
}

int idastar(Node root) {
  int bound = root.h;
  while (!within(root.tiles, root.blank, START, root.h, bound)) bound += 2;
  return bound;
}

double cpu() {
  timespec t;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
  return t.tv_sec + t.tv_nsec / 1e9;
}

int main(int argc, char** argv) {
  if (argc != 3) return fputs("usage: puzzle bfs|astar|idastar BOARD\n", stderr), 2;
  Node root{strtoull(argv[2], nullptr, 16), 0, START, 0, 0};
  for (int cell = 0; cell < 16; cell++) {
    for (int tile = 1; tile < 16; tile++) steps[tile][cell] = abs(tile / 4 - cell / 4) + abs(tile % 4 - cell % 4);
    int* to = moves[cell];
    if (cell > 3) *to++ = cell - 4;
    if (cell % 4 > 0) *to++ = cell - 1;
    if (cell % 4 < 3) *to++ = cell + 1;
    if (cell < 12) *to++ = cell + 4;
    *to = -1;
    int tile = root.tiles >> 4 * cell & 15;
    root.h += steps[tile][cell];
    if (tile == 0) root.blank = cell;
  }
  auto search = !strcmp(argv[1], "bfs") ? bfs : !strcmp(argv[1], "astar") ? astar : idastar;
  int length = search(root), searches = 0;
  double start = cpu();
  do length = search(root), searches++; while (cpu() - start < 1);
  printf("{\"problem\":\"puzzle\",\"length\":%d,\"perSecond\":%.2f}\n", length, searches / (cpu() - start));
}
