// The teacher's tree search: sequential halving with Gumbel noise at the root (Danihelka and others,
// 2022), and PUCT below it. It stops whenever it needs the network, so that many can share a batch.
#pragma once
#include <cmath>
#include <random>
#include <vector>

#include "board.h"

constexpr int TOP_MOVES = 24;

// A position's value, from -1 to 1 for the side to move, and its likeliest moves. The network gives
// each move's log probability, and a search gives its probability.
struct Opinion {
    float value, moves[TOP_MOVES], weights[TOP_MOVES];
};

using Random = std::mt19937_64;
inline float uniform(Random& random) { return ((random() >> 40) + 0.5f) / (1 << 24); }

struct Edge {
    uint8_t move;
    int8_t result = 0;  // 1 or -1 once the move is proved to win or to lose.
    int8_t sign = 0;    // 1 if forced blocks give the turn back to the mover, and otherwise -1.
    int child = -1, visits = 0;
    float logit, prior, total = 0;
};

struct Node {
    int count = 0, visits = 1;
    float total;
    Edge edges[TOP_MOVES];

    float mean() const { return total / visits; }
    int result() const {
        int best = -1;
        for (int i = 0; i < count; i++) best = std::max<int>(best, edges[i].result);
        return best;
    }
};

class Tree {
  public:
    Board root;
    int effort = 1;  // A search visits about 48 positions for each unit of effort.

    // Call after setting `root`. Returns whether there is a move to try.
    bool start(uint32_t* planes) {
        nodes.clear();
        return root.encode(planes);
    }

    // Takes the network's opinion of `planes`. Returns true if it has put the next position there, and
    // false when the search is over. With `random`, the root's moves get noise.
    bool step(const Opinion& opinion, uint32_t* planes, Random* random) {
        static const int MOVES_LEFT[] = {12, 6, 3, 2, 1}, VISITS_EACH[] = {1, 2, 4, 6};
        add_node(opinion);
        if (nodes.size() > 1) {
            back_up(opinion.value, 0);
        } else {
            contenders.clear();
            round = turn = 0;
            for (int i = 0; i < nodes[0].count; i++) {
                contenders.push_back(i);
                noise[i] = random ? -logf(-logf(uniform(*random))) : 0;
            }
            keep_best(MOVES_LEFT[0]);
        }
        while (!result() && round < 4) {
            if (turn >= int(contenders.size()) * VISITS_EACH[round] * effort) {
                replace_refuted();
                keep_best(MOVES_LEFT[++round]);
                turn = 0;
            } else {
                int edge = contenders[turn++ % contenders.size()];
                if (!nodes[0].edges[edge].result && descend(edge, planes)) return true;
            }
        }
        return false;
    }

    int result() const { return nodes[0].result(); }
    int chosen_move() const { return nodes[0].edges[contenders[0]].move; }

    float value_of(int edge) const {
        const Edge& tried = nodes[0].edges[edge];
        if (tried.result) return tried.result;
        return tried.visits ? tried.total / tried.visits : nodes[0].mean() - 0.05f;
    }

    // The search's improvement on the network's opinion of the root.
    Opinion conclusion() const {
        Opinion found{};
        int count = nodes[0].count;
        float top = -INFINITY, sum = 0;
        for (int i = 0; i < count; i++) top = std::max(top, merit(i));
        for (int i = 0; i < count; i++) sum += found.weights[i] = expf(merit(i) - top);
        for (int i = 0; i < count; i++) {
            found.moves[i] = nodes[0].edges[i].move;
            found.weights[i] /= sum;
            found.value += found.weights[i] * value_of(i);
        }
        return found;
    }

  private:
    struct Step {
        int node, edge;
    };
    std::vector<Node> nodes;
    std::vector<Step> path;
    std::vector<int> contenders;  // The root's edges that are still being searched, the best first.
    float noise[TOP_MOVES];
    int round, turn;

    void add_node(const Opinion& opinion) {
        Node node;
        node.total = opinion.value;
        float sum = 0;
        for (int i = 0; i < TOP_MOVES && opinion.weights[i] > -1000; i++) {
            Edge& edge = node.edges[node.count++];
            edge.move = opinion.moves[i];
            edge.logit = opinion.weights[i];
            sum += edge.prior = expf(edge.logit);
        }
        for (int i = 0; i < node.count; i++) node.edges[i].prior /= sum;
        nodes.push_back(node);
    }

    float merit(int edge) const {
        const Edge& tried = nodes[0].edges[edge];
        return tried.logit + (14 + 2 * effort) * value_of(edge) + 30 * tried.result;
    }

    void keep_best(int count) {
        std::sort(contenders.begin(), contenders.end(), [&](int one, int other) {
            return noise[one] + merit(one) > noise[other] + merit(other);
        });
        contenders.resize(std::min<int>(contenders.size(), count));
    }

    void replace_refuted() {
        size_t wanted = contenders.size();
        auto is_lost = [&](int edge) { return nodes[0].edges[edge].result < 0; };
        std::erase_if(contenders, is_lost);
        for (int edge = 0; edge < nodes[0].count && contenders.size() < wanted; edge++)
            if (!is_lost(edge) && !std::count(contenders.begin(), contenders.end(), edge))
                contenders.push_back(edge);
    }

    static int select(const Node& node) {
        float tried = 0, best = -INFINITY, exploration = 1.2f * sqrtf(node.visits);
        for (int i = 0; i < node.count; i++) tried += node.edges[i].visits ? node.edges[i].prior : 0;
        float untried_value = node.mean() - 0.25f * sqrtf(tried);
        int chosen = 0;
        for (int i = 0; i < node.count; i++) {
            const Edge& edge = node.edges[i];
            float value = edge.visits ? edge.total / edge.visits : untried_value;
            float score = value + exploration * edge.prior / (1 + edge.visits);
            if (!edge.result && score > best) best = score, chosen = i;
        }
        return chosen;
    }

    // Follows the tree from one of the root's edges. Returns whether its leaf needs the network.
    bool descend(int edge_number, uint32_t* planes) {
        Board board = root;
        path.clear();
        for (int at = 0;; edge_number = select(nodes[at])) {
            Edge& edge = nodes[at].edges[edge_number];
            path.push_back({at, edge_number});
            int mover = board.side;
            board.play(edge.move);
            if (edge.child < 0) {
                Result result = board.settle();
                edge.sign = board.side == mover ? 1 : -1;
                if (result == OPEN && board.encode(planes)) {
                    edge.child = nodes.size();
                    return true;
                }
                if (result == OPEN) result = LOST;
                back_up(result, result);
                return false;
            }
            for (Cells fives; (fives = board.at_least(!board.side, FIVE)).count;) board.play(fives.at[0]);
            at = edge.child;
        }
    }

    // The value and the result are for the side to move at the end of the path.
    void back_up(float value, int result) {
        for (auto step = path.rbegin(); step != path.rend(); step++) {
            Node& node = nodes[step->node];
            Edge& edge = node.edges[step->edge];
            value *= edge.sign;
            edge.result = result * edge.sign;
            edge.visits++;
            edge.total += value;
            result = result ? node.result() : 0;
            if (result) value = result;
            // One refuted move says little about the position.
            else if (edge.result) value = std::max(value, node.mean() - 0.1f);
            node.visits++;
            node.total += value;
        }
    }
};
