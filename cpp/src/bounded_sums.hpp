#pragma once

#include "lsq/ball.hpp"
#include "lsq/sums.hpp"
#include "reader.hpp"

#include <cstdint>
#include <optional>

namespace lsq {

// About 68 bits, or about 91 at less than twice the cost. Weighted sums gain only three bits, for a tenth more.
enum class Precision : std::uint8_t { coarse, fine };

// Sums of (x - x0, y - y0), each with a rigorous bound on its error.
struct BoundedSums {
  Sums<Ball> sums;
  double x0, y0;
};

// One chunk's columns, each with a spare cell. The extent of an unweighted y may be a guess.
struct Chunk {
  std::size_t rows;
  double *x, *y, *weights;
  Extent x_extent, y_extent, weight_extent;

  static Chunk of(const Reader& reader) {
    const bool weighted = reader.shape().weighted;
    return {.rows = reader.rows(),
            .x = reader.column(0),
            .y = reader.column(1),
            .weights = weighted ? reader.column(2) : nullptr,
            .x_extent = reader.extent(0),
            .y_extent = reader.extent(1),
            .weight_extent = weighted ? reader.extent(2) : Extent{}};
  }
};

// None if the guess was too small, a y is not finite, or later products could leave the range of doubles.
std::optional<BoundedSums> bounded_sums(const Chunk& chunk, Precision precision);

} // namespace lsq
