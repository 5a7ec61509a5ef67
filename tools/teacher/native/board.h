// A 15x15 board under freestyle, standard or Renju, which knows what a stone would make on each point.
#pragma once
#include <immintrin.h>

#include "shapes.h"

constexpr int SIZE = 15, AREA = SIZE * SIZE, BLACK = 0, EMPTY = 2, NO_CELL = -1;
constexpr int DX[4] = {1, 0, 1, -1}, DY[4] = {0, 1, 1, 1};
enum Rule { FREESTYLE, STANDARD, RENJU };

// The result of a position for the side to move.
enum Result { LOST = -1, DRAWN, WON, OPEN };

// The first bit of each group of the network's input planes.
enum Plane {
    CANDIDATE, OWN_STONE, THEIR_STONE, OWN_SHAPES, THEIR_SHAPES = 12,
    FORBIDDEN = 21, ON_BOARD, EXACT_FIVE, OWN_FOULS, THEIR_FOULS,
};

// For each direction and line, the bits of the places that lie off the board.
inline uint32_t EDGES[4][2 * SIZE - 1];

inline int line_of(int way, int x, int y) {
    return way == 0 ? y : way == 1 ? x : way == 2 ? x - y + SIZE - 1 : x + y;
}
inline int place_of(int way, int x, int y) { return way == 0 ? x : y; }
inline bool is_on_board(int x, int y) { return unsigned(x) < SIZE && unsigned(y) < SIZE; }

inline void make_edge_table() {
    memset(EDGES, 255, sizeof EDGES);
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            for (int way = 0; way < 4; way++)
                EDGES[way][line_of(way, x, y)] &= ~(1u << (place_of(way, x, y) + MIDDLE));
}

struct Cells {
    int count = 0;
    uint8_t at[AREA];
    const uint8_t* begin() const { return at; }
    const uint8_t* end() const { return at + count; }
};

struct Board {
    uint8_t threats[2][256];  // `Combination::threat` by side and cell, padded to whole vectors.
    uint8_t stones[AREA], rule, side, stone_count;
    uint16_t codes[2][AREA];
    uint32_t lines[2][4][2 * SIZE - 1];

    void clear(int new_rule) {
        memset(this, 0, sizeof *this);
        memset(stones, EMPTY, AREA);
        rule = new_rule;
    }

    int shape(int who, int cell, int way) const { return codes[who][cell] >> 3 * way & 7; }
    const Combination& made(int who, int cell) const { return COMBINATIONS[codes[who][cell]]; }
    bool has_fouls(int who) const { return rule == RENJU && who == BLACK; }

    void put(int cell, int who) {
        int x = cell % SIZE, y = cell / SIZE;
        stones[cell] = who;
        stone_count++;
        for (int each : {0, 1}) codes[each][cell] = threats[each][cell] = 0;
        for (int way = 0; way < 4; way++) {
            int line = line_of(way, x, y), place = place_of(way, x, y);
            lines[who][way][line] |= 1u << (place + MIDDLE);
            for (int each : {0, 1}) update_shapes(each, cell, way, line, place);
        }
    }

    void play(int cell) {
        put(cell, side);
        side ^= 1;
    }

    // The cells where a stone of `who` would make `threat` or a greater one.
    Cells at_least(int who, int threat) const {
        Cells found;
        __m256i below = _mm256_set1_epi8(threat - 1);
        for (int first = 0; first < 256; first += 32) {
            __m256i row = _mm256_loadu_si256((const __m256i*)(threats[who] + first));
            unsigned bits = _mm256_movemask_epi8(_mm256_cmpgt_epi8(row, below));
            for (; bits; bits &= bits - 1) found.at[found.count++] = first + __builtin_ctz(bits);
        }
        return found;
    }

    bool is_forbidden(int cell) const {
        if (threats[BLACK][cell] == FIVE) return false;
        if (made(BLACK, cell).is_foul) return true;
        if (made(BLACK, cell).threes < 2) return false;
        Board after = *this;
        after.put(cell, BLACK);
        int real_threes = 0;
        for (int way = 0; way < 4; way++)
            real_threes += shape(BLACK, cell, way) == THREE && after.is_real_three(cell, way);
        return real_threes > 1;
    }

    bool may_play(int who, int cell) const {
        return !has_fouls(who) || !threats[BLACK][cell] || !is_forbidden(cell);
    }

    // Plays the forced blocks, and returns the result for the side that is then to move.
    Result settle() {
        for (;;) {
            if (at_least(side, FIVE).count) return WON;
            Cells fives = at_least(!side, FIVE);
            if (!fives.count) break;
            if (fives.count > 1 || !may_play(side, fives.at[0])) return LOST;
            play(fives.at[0]);
        }
        int fours_left = 16;
        return wins_by_fours(fours_left) ? WON : stone_count > 190 ? DRAWN : OPEN;
    }

    // Writes the network's input, with a bit for each plane. Returns whether there is a move to try.
    bool encode(uint32_t* planes) const {
        bool is_candidate[AREA];
        find_candidates(is_candidate);
        uint32_t common = 1 << ON_BOARD | (rule == STANDARD) << EXACT_FIVE |
                          has_fouls(side) << OWN_FOULS | has_fouls(!side) << THEIR_FOULS;
        for (int cell = 0; cell < AREA; cell++)
            planes[cell] = common | is_candidate[cell] << CANDIDATE |
                           (stones[cell] == side) << OWN_STONE |
                           (stones[cell] == !side) << THEIR_STONE |
                           made(side, cell).inputs << OWN_SHAPES |
                           made(!side, cell).inputs << THEIR_SHAPES;
        if (rule == RENJU)
            for (int cell : at_least(BLACK, THREE))
                if (is_forbidden(cell)) {
                    planes[cell] |= 1 << FORBIDDEN;
                    if (side == BLACK) planes[cell] &= ~(1u << CANDIDATE);
                }
        return std::any_of(planes, planes + AREA, [](uint32_t bits) { return bits & 1 << CANDIDATE; });
    }

  private:
    // Looks up the shapes of `who` on the empty points within five of `cell`, along one line.
    void update_shapes(int who, int cell, int way, int line, int place) {
        int overline = has_fouls(who) ? OVERLINE_IS_FOUL
                       : rule == STANDARD ? OVERLINE_IS_NOTHING : OVERLINE_WINS;
        unsigned own = lines[who][way][line], blocked = lines[!who][way][line] | EDGES[way][line];
        if (!own) return;
        unsigned empty = ~(own | blocked) & unsigned(WINDOW_MASK) << place;
        for (; empty; empty &= empty - 1) {
            int at = __builtin_ctz(empty) - MIDDLE;
            int other = cell + (at - place) * (DY[way] * SIZE + DX[way]);
            int shape = SHAPES[overline][window_key(own >> at, blocked >> at)];
            codes[who][other] = (codes[who][other] & ~(7 << 3 * way)) | shape << 3 * way;
            threats[who][other] = made(who, other).threat;
        }
    }

    // Whether Black may extend the three through `cell` to a straight four without making five.
    bool is_real_three(int cell, int way) const {
        for (int step : {1, -1}) {
            int x = cell % SIZE, y = cell / SIZE;
            while (is_on_board(x, y) && stones[y * SIZE + x] == BLACK)
                x += step * DX[way], y += step * DY[way];
            int gap = y * SIZE + x;
            if (is_on_board(x, y) && shape(BLACK, gap, way) == OPEN_FOUR &&
                threats[BLACK][gap] != FIVE && !is_forbidden(gap))
                return true;
        }
        return false;
    }

    // Against an open three, only its defences and fours are worth a try.
    void find_candidates(bool* is_candidate) const {
        int enemy = !side;
        for (int cell = 0; cell < AREA; cell++) is_candidate[cell] = stones[cell] == EMPTY;
        for (int target : at_least(enemy, OPEN_FOUR)) {
            if (!may_play(enemy, target)) continue;
            Board after = *this;
            after.put(target, enemy);
            for (int cell = 0; cell < AREA; cell++)
                is_candidate[cell] &= cell == target || after.threats[enemy][cell] == FIVE ||
                                      threats[side][cell] >= FOUR;
        }
    }

    // A quick search that may miss a win. `forced` is a point that the mover must block.
    bool wins_by_fours(int& fours_left, int forced = NO_CELL) const {
        Cells fours = at_least(side, FOUR);
        for (int cell : fours)
            if (threats[side][cell] == OPEN_FOUR && (forced == NO_CELL || cell == forced) &&
                may_play(side, cell))
                return true;
        std::sort(fours.at, fours.at + fours.count, [&](int one, int other) {
            return made(side, one).follow_ups > made(side, other).follow_ups;
        });
        for (int cell : fours) {
            bool is_promising = made(side, cell).follow_ups || has_fouls(!side);
            if (!(forced == NO_CELL ? is_promising : cell == forced) || !may_play(side, cell)) continue;
            if (fours_left-- <= 0) return false;
            Board after = *this;
            after.play(cell);
            Cells fives = after.at_least(side, FIVE);
            if (!fives.count) continue;
            if (!after.may_play(!side, fives.at[0])) return true;
            after.play(fives.at[0]);
            Cells counters = after.at_least(!side, FIVE);
            if (counters.count < 2 &&
                after.wins_by_fours(fours_left, counters.count ? counters.at[0] : NO_CELL))
                return true;
        }
        return false;
    }
};
