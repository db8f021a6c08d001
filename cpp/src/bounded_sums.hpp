#pragma once

#include "lsq/ball.hpp"
#include "lsq/sums.hpp"
#include "reader.hpp"

#include <optional>

namespace lsq {

// Sums of (x - x0, y - y0), good to about 70 bits, each with a rigorous bound on its error.
struct BoundedSums {
  Sums<Ball> sums;
  double x0, y0;
};

// Sums the reader's present chunk. None if its magnitudes are so extreme that later products could leave the range.
std::optional<BoundedSums> bounded_sums(const Reader& reader);

} // namespace lsq
