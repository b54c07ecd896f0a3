// Beam search on AtCoder Heuristic Contest 032, "Mod Stamp": hundreds to tens of thousands of cheap
// children for each state, a 340-byte state, no duplicates, and scores that hardly ever tie.
//
// A 9 x 9 board takes up to 81 presses of 20 stamps of 3 x 3; maximise the sum of its cells modulo P.
// The 49 places are settled in L-shaped order. A step presses a multiset of at most 2 stamps where it
// settles one cell, 3 where it settles three, and 5 at the last place. A line scores its settled cells
// less a price for the stamps that it has used. Ties go to the child offered first.
//
//   stamp [WIDTH [SEED]]            the yardstick; must agree: best, route, children
#include <immintrin.h>
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <vector>
using namespace std;
using u32 = uint32_t;
using i64 = long long;
constexpr u32 P = 998244353;
constexpr int STEPS = 49, COMBOS = 53130, INDEX_BITS = 24;
constexpr i64 INDEX_MASK = (1 << INDEX_BITS) - 1, PRICE = 20000000, SPREAD = 60000000;

struct State { u32 cell[81]; int used; i64 settled; };
struct Move { int parent, combo; };
struct Step { int corner, cells, stride, most, cap; i64 price[82]; };

u32 board[81], stamps[20][9];
alignas(64) u32 column[9][COMBOS + 16];
struct Combo { u32 add[9]; int size, rest, last; } combo[COMBOS];
int startOf[7];
Step steps[STEPS];
const int OFFSET[9] = {0, 1, 2, 9, 10, 11, 18, 19, 20};

static inline u32 addMod(u32 a, u32 b) { return min(a + b, a + b - P); }

void prepare() {
  int n = 1;
  startOf[1] = 1;
  for (int size = 1; size <= 5; size++) {
    for (int from = startOf[size - 1]; from < startOf[size]; from++)
      for (int m = combo[from].last; m < 20; m++, n++) {
        combo[n].size = size, combo[n].rest = from, combo[n].last = m;
        for (int c = 0; c < 9; c++) column[c][n] = combo[n].add[c] = addMod(combo[from].add[c], stamps[m][c]);
      }
    startOf[size + 1] = n;
  }
  int t = 0;
  i64 target = 0;  // in 36ths of a stamp
  auto place = [&](int p, int q) {
    Step& s = steps[t++];
    s.corner = p * 9 + q, s.cells = (p == 6 ? 3 : 1) * (q == 6 ? 3 : 1), s.stride = p == 6 ? 3 : 1;
    s.most = s.cells == 1 ? 2 : s.cells == 3 ? 3 : 5, s.cap = s.cells == 9 ? 81 : 77;
    target += s.cells == 1 ? 40 : s.cells == 3 ? 108 : 180;
    for (int used = 0; used <= 81; used++) {
      i64 d = 36 * used - target;
      s.price[used] = s.cells == 9 ? 0 : PRICE * d / 36 + SPREAD * d * d / (36 * (2916 - target));
    }
  };
  for (int k = 0; k < 7; k++) {
    for (int q = k; q < 7; q++) place(k, q);
    for (int p = k + 1; p < 7; p++) place(p, k);
  }
}

struct Beam {
  int width, keep, count, moveCount;
  i64 cutoff, children;
  vector<State> now, next;
  vector<i64> keys;  // score << 24 | ~index: the greater the better
  vector<Move> moves, history;
  int line[STEPS];

  explicit Beam(int w) : width(w), now(w), next(w), keys(2 * w + 8), moves(64 * w + 65536), history(size_t(w) * STEPS) {}

  // Quicksort without branches, greatest first, but only as far as to settle the places from..to.
  void settle(int lo, int hi, int from, int to) {
    for (i64* a = keys.data(); lo < hi && lo < to && hi >= from;) {
      int mid = (lo + hi) / 2, end = lo;
      i64 pivot = a[mid];
      a[mid] = a[hi];
      for (int i = lo; i < hi; i++) {
        i64 key = a[i];
        a[i] = a[end], a[end] = key, end += key > pivot;
      }
      a[hi] = a[end], a[end] = pivot;
      if (end > from) settle(lo, end - 1, from, to);
      lo = end + 1;
    }
  }

  __attribute__((noinline)) void cut() {
    settle(0, count - 1, keep - 1, keep);
    count = keep, cutoff = keys[keep - 1] >> INDEX_BITS;
  }

  template <int CELLS> void group(const u32* have, const u32* const* col, int from, int to, i64 base, int parent) {
    // Nine cells overflow 32 bits, so their vector test is a coarse one.
    constexpr int SHIFT = CELLS == 9 ? 2 : 0;
    const __m256i p = _mm256_set1_epi32(P);
    __m256i h[CELLS];
    for (int c = 0; c < CELLS; c++) h[c] = _mm256_set1_epi32(have[c]);
    auto bar = [&] { return _mm256_set1_epi32(u32(clamp<i64>(((cutoff - base) >> SHIFT) - 3, 0, 0xFFFFFFFFll))); };
    __m256i need = bar();
    for (int i = from; i < to; i += 8) {
      auto cell = [&](int c) {
        __m256i x = _mm256_add_epi32(h[c], _mm256_loadu_si256((const __m256i*)(col[c] + i)));
        return _mm256_min_epu32(x, _mm256_sub_epi32(x, p));
      };
      auto three = [&](int c) { return _mm256_srli_epi32(_mm256_add_epi32(_mm256_add_epi32(cell(c), cell(c + 1)), cell(c + 2)), SHIFT); };
      __m256i gain;
      if constexpr (CELLS == 1) gain = cell(0);
      else if constexpr (CELLS == 3) gain = three(0);
      else gain = _mm256_add_epi32(_mm256_add_epi32(three(0), three(3)), three(6));
      u32 hits = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_max_epu32(gain, need), gain)));
      if (__builtin_expect(hits == 0, 1)) continue;
      for (; hits; hits &= hits - 1) {
        int at = i + __builtin_ctz(hits);
        if (at >= to) break;
        i64 score = base;
        for (int c = 0; c < CELLS; c++) score += addMod(have[c], col[c][at]);
        if (score <= cutoff) continue;
        moves[moveCount] = {parent, at};
        keys[count++] = score * (INDEX_MASK + 1) + (INDEX_MASK - moveCount++);
        if (count >= 2 * keep) cut(), need = bar();
      }
    }
  }

  template <int CELLS> void layer(const Step& s, int size) {
    const u32* col[CELLS];
    int at[CELLS];
    for (int c = 0; c < CELLS; c++) {
      int k = CELLS == 3 ? c * s.stride : c;
      col[c] = column[k], at[c] = s.corner + OFFSET[k];
    }
    for (int parent = 0; parent < size; parent++) {
      const State& state = now[parent];
      u32 have[CELLS];
      for (int c = 0; c < CELLS; c++) have[c] = state.cell[at[c]];
      int most = min(s.most, s.cap - state.used);
      if (moveCount + COMBOS > (int)moves.size()) moves.resize(2 * moves.size());
      children += startOf[most + 1];
      for (int k = 0; k <= most; k++)
        group<CELLS>(have, col, startOf[k], startOf[k + 1], state.settled - s.price[state.used + k], parent);
    }
  }

  i64 search() {
    memcpy(now[0].cell, board, sizeof board);
    now[0].used = 0, now[0].settled = 0, children = 0;
    int size = 1;
    for (int t = 0; t < STEPS; t++) {
      const Step& s = steps[t];
      keep = t == STEPS - 1 ? 1 : width, count = moveCount = 0, cutoff = -(1ll << 38);
      s.cells == 1 ? layer<1>(s, size) : s.cells == 3 ? layer<3>(s, size) : layer<9>(s, size);
      if (count > keep) cut();
      settle(0, count - 1, 0, count);
      size = count;
      for (int i = 0; i < size; i++) {
        Move move = history[size_t(t) * width + i] = moves[INDEX_MASK - (keys[i] & INDEX_MASK)];
        const Combo& press = combo[move.combo];
        State& child = next[i] = now[move.parent];
        for (int c = 0; c < 9; c++) child.cell[s.corner + OFFSET[c]] = addMod(child.cell[s.corner + OFFSET[c]], press.add[c]);
        child.used += press.size;
        child.settled = (keys[i] >> INDEX_BITS) + s.price[child.used];
      }
      now.swap(next);
    }
    for (int t = STEPS - 1, i = 0; t >= 0; t--) line[t] = history[size_t(t) * width + i].combo, i = history[size_t(t) * width + i].parent;
    return now[0].settled;
  }
};

double cpu() {
  timespec t;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
  return t.tv_sec + t.tv_nsec / 1e9;
}

int main(int argc, char** argv) {
  int width = argc > 1 ? atoi(argv[1]) : 300;
  uint64_t seed = argc > 2 ? atoll(argv[2]) : 1, s = seed;
  auto draw = [&] {  // SplitMix64, as java.util.SplittableRandom.nextLong()
    uint64_t z = s += 0x9E3779B97F4A7C15ull;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ull, z = (z ^ z >> 27) * 0x94D049BB133111EBull;
    return u32(((z ^ z >> 31) >> 1) % P);
  };
  for (u32& v : board) v = draw();
  for (auto& stamp : stamps) for (u32& v : stamp) v = draw();
  prepare();
  Beam beam(width);
  i64 best = beam.search(), units = 0;
  double start = cpu();
  do beam.search(), units += beam.children; while (cpu() - start < 1);
  double seconds = cpu() - start;
  u32 route = 0;
  for (int c : beam.line) route = 31 * route + c;
  printf("{\"problem\":\"stamp\",\"width\":%d,\"children\":%lld,\"best\":%lld,\"route\":%u,\"perSecond\":%.1f}\n", width, beam.children, best, route, units / seconds);
}
