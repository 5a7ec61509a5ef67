// The network's 3x3 layers by Winograd's F(5x5, 3x3), which is three times as fast as PyTorch's on a
// processor. A board is nine tiles of 5x5 cells. Each tile and its border is transformed, so that the
// convolution becomes one matrix product for each of the 49 transformed points.
#pragma once
#include "board.h"

constexpr int WIDTH = 64, TILE = 5, SPAN = TILE + 2, TILES_ACROSS = SIZE / TILE;
constexpr int BOARDS = 4;  // Their transformed tiles fit a core's second-level cache.
constexpr int TILES = BOARDS * TILES_ACROSS * TILES_ACROSS;

using Vector = float __attribute__((vector_size(32), aligned(4)));
constexpr int VECTORS = WIDTH / 8;
using Channels = Vector[VECTORS];
using Picture = Channels[SIZE][SIZE];

struct Layer {
    Channels kernels[SPAN * SPAN][WIDTH], bias;
    float into[SPAN][SPAN], back[TILE][SPAN], padding[12];  // The padding aligns the next layer.
};

// Sets `result` to matrix * square * matrix', for eight channels at once.
template <int ROWS>
inline void transform(const float (&matrix)[ROWS][SPAN], const Vector (&square)[SPAN][SPAN],
                      Vector (&result)[ROWS][ROWS]) {
    for (int row = 0; row < ROWS; row++) {
        Vector half[SPAN] = {}, whole[ROWS] = {};
        for (int k = 0; k < SPAN; k++)
            for (int column = 0; column < SPAN; column++) half[column] += matrix[row][k] * square[k][column];
        for (int k = 0; k < SPAN; k++)
            for (int column = 0; column < ROWS; column++) whole[column] += matrix[column][k] * half[k];
        std::copy(whole, whole + ROWS, result[row]);
    }
}

// Multiplies each tile's channels by `kernel`, in blocks that fill the processor's registers.
inline void multiply(const Channels* tiles, const Channels* kernel, Channels* products) {
    constexpr int ROWS = 6, COLUMNS = 2;
    for (int column = 0; column < VECTORS; column += COLUMNS)
        for (int row = 0; row < TILES; row += ROWS) {
            Vector sums[ROWS][COLUMNS] = {};
            for (int k = 0; k < WIDTH; k++)
                for (int i = 0; i < ROWS; i++)
                    for (int j = 0; j < COLUMNS; j++)
                        sums[i][j] += ((const float*)tiles[row + i])[k] * kernel[k][column + j];
            for (int i = 0; i < ROWS; i++)
                for (int j = 0; j < COLUMNS; j++) products[row + i][column + j] = sums[i][j];
        }
}

// Sets `outputs` to relu(layer(inputs)), or with `adds` to relu(outputs + layer(inputs)).
inline void convolve(const Layer& layer, const Picture* inputs, Picture* outputs, bool adds) {
    // A point's products replace the point before it. The spare row avoids conflicts in the cache.
    alignas(64) static thread_local Channels points[1 + SPAN * SPAN][TILES + 1];
    auto for_each_tile = [](auto visit) {
        for (int tile = 0; tile < TILES; tile++)
            for (int part = 0; part < VECTORS; part++)
                visit(tile, tile / 9, tile / 3 % 3 * TILE, tile % 3 * TILE, part);
    };

    for_each_tile([&](int tile, int board, int top, int left, int part) {
        Vector square[SPAN][SPAN], result[SPAN][SPAN];
        for (int y = 0; y < SPAN; y++)
            for (int x = 0; x < SPAN; x++)
                square[y][x] = is_on_board(left + x - 1, top + y - 1)
                                   ? inputs[board][top + y - 1][left + x - 1][part] : Vector{};
        transform(layer.into, square, result);
        for (int y = 0; y < SPAN; y++)
            for (int x = 0; x < SPAN; x++) points[1 + y * SPAN + x][tile][part] = result[y][x];
    });
    for (int point = 0; point < SPAN * SPAN; point++)
        multiply(points[1 + point], layer.kernels[point], points[point]);
    for_each_tile([&](int tile, int board, int top, int left, int part) {
        Vector square[SPAN][SPAN], result[TILE][TILE];
        for (int y = 0; y < SPAN; y++)
            for (int x = 0; x < SPAN; x++) square[y][x] = points[y * SPAN + x][tile][part];
        transform(layer.back, square, result);
        for (int y = 0; y < TILE; y++)
            for (int x = 0; x < TILE; x++) {
                Vector& output = outputs[board][top + y][left + x][part];
                Vector sum = result[y][x] + layer.bias[part] + (adds ? output : Vector{});
                output = sum > 0 ? sum : 0;
            }
    });
}
