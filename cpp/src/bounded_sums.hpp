#pragma once

#include "lsq/ball.hpp"
#include "lsq/sums.hpp"
#include "reader.hpp"

#include <cstdint>
#include <optional>

namespace lsq {

// About 70 bits, or about 94 at twice the cost. Weighted sums are only ever coarse.
enum class Precision : std::uint8_t { coarse, fine };

// Sums of (x - x0, y - y0), each with a rigorous bound on its error.
struct BoundedSums {
  Sums<Ball> sums;
  double x0, y0;
};

// Sums the reader's present chunk. None if its magnitudes are so extreme that later products could leave the range.
std::optional<BoundedSums> bounded_sums(const Reader& reader, Precision precision);

} // namespace lsq
