// The functions that `tools.teacher.library` calls. `planes` has AREA words for each position.
#include "convolution.h"
#include "selfplay.h"

static std::vector<Game> games;
static std::vector<Tree> trees;
static Replay replay;

// Returns false if the position has a forced move, a quick win by fours, or no move to try.
static bool set_up(Board& board, int rule, const uint8_t* moves, int count, uint32_t* planes) {
    board.clear(rule);
    for (int i = 0; i < count; i++) board.play(moves[i]);
    return board.settle() == OPEN && board.stone_count == count && board.encode(planes);
}

extern "C" {

void make_tables() {
    make_shape_tables();
    make_edge_table();
}

int encode(int rule, const uint8_t* moves, int count, uint32_t* planes) {
    Board board;
    return set_up(board, rule, moves, count, planes);
}

// Replaces the inputs in `pictures` by the last block's outputs. `count` is a multiple of BOARDS.
void run_trunk(const Layer* layers, int layer_count, Picture* pictures, int count) {
    alignas(64) static Picture inner[BOARDS];
    for (Picture* trunk = pictures; trunk < pictures + count; trunk += BOARDS) {
        convolve(layers[0], trunk, trunk, false);
        for (int layer = 1; layer < layer_count; layer += 2) {
            convolve(layers[layer], trunk, inner, false);
            convolve(layers[layer + 1], inner, trunk, true);
        }
    }
}

int start_search(int slot, int effort, int rule, const uint8_t* moves, int count, uint32_t* planes) {
    if (int(trees.size()) <= slot) trees.resize(slot + 1);
    Tree& tree = trees[slot];
    tree.effort = effort;
    return set_up(tree.root, rule, moves, count, planes) && tree.start(planes);
}

int step_search(int slot, const Opinion* opinion, uint32_t* planes) {
    return trees[slot].step(*opinion, planes, nullptr);
}

void conclude_search(int slot, Opinion* conclusion) { *conclusion = trees[slot].conclusion(); }

void start_games(int count, int effort, int seed, uint32_t* planes) {
    games.resize(count);
    replay.samples.resize(Replay::CAPACITY);
    for (int i = 0; i < count; i++) {
        games[i].tree.effort = effort;
        games[i].random.seed(100003L * seed + i);
        games[i].restart(planes + i * AREA);
    }
}

void step_games(int count, const Opinion* opinions, uint32_t* planes) {
#pragma omp parallel for schedule(dynamic, 8)
    for (int i = 0; i < count; i++) games[i].step(opinions[i], planes + i * AREA, replay);
}

int samples_written() { return replay.written; }

void draw_samples(int count, int latest, uint32_t* planes, Opinion* labels) {
#pragma omp parallel
    {
        thread_local Random random(std::random_device{}());
#pragma omp for schedule(dynamic, 16)
        for (int i = 0; i < count; i++) replay.draw(random, latest, planes + i * AREA, labels[i]);
    }
}
}
