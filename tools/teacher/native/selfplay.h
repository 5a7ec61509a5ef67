// Games of the teacher against itself, and the samples that they leave for its training.
#pragma once
#include <atomic>

#include "tree.h"

struct Sample {
    uint8_t stones[AREA], rule, side;
    Opinion label;
};

// The latest samples, in a ring that all threads write to.
struct Replay {
    static constexpr long CAPACITY = 5'000'000;
    std::vector<Sample> samples;
    std::atomic<long> written;

    void add(const Sample& sample) { samples[written++ % CAPACITY] = sample; }

    // Encodes one of the `latest` samples, under one of the eight symmetries.
    void draw(Random& random, long latest, uint32_t* planes, Opinion& label) const {
        long age = random() % std::min({latest, long(written), CAPACITY});
        const Sample& sample = samples[(written - 1 - age) % CAPACITY];
        auto turned = [symmetry = random()](int cell) {
            int x = symmetry & 1 ? SIZE - 1 - cell % SIZE : cell % SIZE;
            int y = symmetry & 2 ? SIZE - 1 - cell / SIZE : cell / SIZE;
            return symmetry & 4 ? x * SIZE + y : y * SIZE + x;
        };
        Board board;
        board.clear(sample.rule);
        board.side = sample.side;
        for (int cell = 0; cell < AREA; cell++)
            if (sample.stones[cell] != EMPTY) board.put(turned(cell), sample.stones[cell]);
        board.encode(planes);
        label = sample.label;
        for (float& move : label.moves) move = turned(move);
    }
};

class Game {
  public:
    Tree tree;
    Random random;

    // Starts from one to seven random stones, under a random rule.
    void restart(uint32_t* planes) {
        float draw = uniform(random);
        int rule = draw < 0.45f ? FREESTYLE : draw < 0.8f ? RENJU : STANDARD;
        do scatter_stones(rule);
        while (tree.root.settle() != OPEN || !tree.start(planes));
        history.clear();
        is_new = true;
    }

    // Takes the network's opinion of `planes`, and puts the next position to judge there.
    void step(const Opinion& opinion, uint32_t* planes, Replay& replay) {
        // An opening is kept more often the more balanced it is.
        if (is_new && uniform(random) > 0.02f + expf(-opinion.value * opinion.value / 0.16f))
            return restart(planes);
        is_new = false;
        if (tree.step(opinion, planes, &random)) return;

        Board& board = tree.root;
        Sample& sample = history.emplace_back(Sample{{}, board.rule, board.side, tree.conclusion()});
        memcpy(sample.stones, board.stones, AREA);
        float value = tree.result();
        if (!value && board.stone_count > MOST_STONES) {
            value = sample.label.value / 2;
        } else if (!value) {
            board.play(tree.chosen_move());
            Result result = board.settle();
            if (result == OPEN && tree.start(planes)) return;
            value = result == OPEN ? LOST : result;
        }
        hand_in(value, replay);
        restart(planes);
    }

  private:
    static constexpr int MOST_STONES = 120;
    std::vector<Sample> history;
    bool is_new;

    void scatter_stones(int rule) {
        std::normal_distribution<float> normal;
        Board& board = tree.root;
        board.clear(rule);
        bool is_central = uniform(random) < 0.55f;
        float middle_x = is_central ? 7 + normal(random) : 1 + 12 * uniform(random);
        float middle_y = is_central ? 7 + normal(random) : 1 + 12 * uniform(random);
        float spread = is_central ? 1 + uniform(random) : 1.2f + 2.5f * uniform(random);
        int count = 1 + random() % 7;
        if (is_central && random() % 2) {
            board.play(AREA / 2);
            middle_x = middle_y = 7;
        }
        while (board.stone_count < count) {
            int x = lroundf(middle_x + spread * normal(random));
            int y = lroundf(middle_y + spread * normal(random));
            if (is_on_board(x, y) && board.stones[y * SIZE + x] == EMPTY) board.play(y * SIZE + x);
        }
    }

    // Each position's value is mixed with the next one's, back from the final `value` (TD(0.7)).
    void hand_in(float value, Replay& replay) {
        int side = tree.root.side;
        for (auto sample = history.rbegin(); sample != history.rend(); sample++) {
            value = 0.3f * sample->label.value + 0.7f * (sample->side == side ? value : -value);
            sample->label.value = value;
            side = sample->side;
            replay.add(*sample);
        }
    }
};
