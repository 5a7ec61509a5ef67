// Tables of what a stone would make along one line, and along its four lines together.
#pragma once
#include <algorithm>
#include <cstdint>
#include <cstring>

enum Shape { NONE, TWO, CLOSED_THREE, THREE, FOUR, OPEN_FOUR, FIVE, FOUL };

// What a row of six or more does for the colour in question.
enum Overline { OVERLINE_WINS, OVERLINE_IS_NOTHING, OVERLINE_IS_FOUL };

// A window is eleven points of a line as bits, with the new stone at bit 5.
constexpr int MIDDLE = 5, WINDOW_MASK = (1 << 11) - 1;
constexpr uint8_t UNKNOWN = 255;

// The shape of each window, by `Overline` and `window_key`.
inline uint8_t SHAPES[3][1 << 20];

// What a point's four shapes add up to.
struct Combination {
    uint8_t threat;      // FIVE, OPEN_FOUR (or two fours), FOUR, THREE (two of them) or NONE.
    uint8_t threes;      // How many open threes it seems to make.
    uint8_t follow_ups;  // How much a four there would build on its other lines.
    bool is_foul;        // Whether it is forbidden to Black whatever its threes are.
    uint16_t inputs;     // Nine of the network's input planes.
};

// By a point's code, which has three bits for the shape on each line.
inline Combination COMBINATIONS[1 << 12];

inline int window_key(unsigned own, unsigned blocked) {
    return (own & 31) | (own >> 6 & 31) << 5 | (blocked & 31) << 10 | (blocked >> 6 & 31) << 15;
}

// The length of the unbroken row through the middle.
inline int run_length(unsigned own) {
    int low = MIDDLE, high = MIDDLE;
    while (low > 0 && own >> (low - 1) & 1) low--;
    while (high < 10 && own >> (high + 1) & 1) high++;
    return high - low + 1;
}

inline int classify(int overline, unsigned own, unsigned blocked) {
    uint8_t& known = SHAPES[overline][window_key(own, blocked)];
    if (known != UNKNOWN) return known;
    auto is_empty = [&](int at) { return !((own | blocked) >> at & 1); };
    auto is_five = [&](unsigned stones) {
        int length = run_length(stones);
        return length == 5 || (length > 5 && overline == OVERLINE_WINS);
    };
    bool has_fouls = overline == OVERLINE_IS_FOUL;
    int length = run_length(own), five_points = 0, best = NONE;
    if (is_five(own)) return known = FIVE;
    if (length > 5) return known = has_fouls ? FOUL : NONE;

    for (int at = 1; at < 10; at++) five_points += is_empty(at) && is_five(own | 1 << at);
    if (five_points == 1) return known = FOUR;
    if (five_points) return known = has_fouls && length < 4 ? FOUL : OPEN_FOUR;

    for (int at = 1; at < 10; at++) {
        int then = is_empty(at) ? classify(overline, own | 1 << at, blocked) : NONE;
        int now = then == OPEN_FOUR ? THREE : then == FOUR ? CLOSED_THREE : then == THREE ? TWO : NONE;
        best = std::max(best, now);
    }
    return known = best;
}

inline Combination combine(int code) {
    int count[8] = {};
    for (int way = 0; way < 4; way++) count[code >> 3 * way & 7]++;
    int fours = count[FOUR] + 2 * (count[OPEN_FOUR] + count[FOUL]);

    Combination made;
    made.threat = count[FIVE] ? FIVE
                  : fours > 1 ? OPEN_FOUR
                  : fours     ? FOUR
                              : count[THREE] > 1 ? THREE : NONE;
    made.threes = count[THREE];
    made.follow_ups = 2 * count[THREE] + count[CLOSED_THREE];
    made.is_foul = count[FOUL] || count[FOUR] + count[OPEN_FOUR] > 1;

    // Each kind of shape has a plane for "at least one" and a plane for "at least two".
    int kinds[] = {fours, count[THREE], count[CLOSED_THREE], count[TWO]};
    made.inputs = (count[TWO] + count[CLOSED_THREE] > 2) << 8;
    for (int kind = 0; kind < 4; kind++)
        made.inputs |= ((kinds[kind] > 0) | (kinds[kind] > 1) << 1) << 2 * kind;
    return made;
}

inline void make_shape_tables() {
    memset(SHAPES, UNKNOWN, sizeof SHAPES);
    for (int overline = 0; overline < 3; overline++)
        for (unsigned own = 0; own <= WINDOW_MASK; own++)
            for (unsigned blocked = 0; blocked <= WINDOW_MASK; blocked++)
                if (own >> MIDDLE & 1 && !(own & blocked)) classify(overline, own, blocked);
    for (int code = 0; code < 1 << 12; code++) COMBINATIONS[code] = combine(code);
}
