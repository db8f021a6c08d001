#pragma once

#include "gram.hpp"

#include <optional>

namespace lsq {

// A polynomial's sums to about 90 bits, taken of (x - x0, y - y0).
struct BoundedGram {
  Gram gram;
  double x0, y0;
  // No point is farther from (x0, y0) than these powers of two. Measured in them, no sum is off by more than `error`.
  int x_unit, y_unit;
  double error;
};

// None for bad input, which is left for the exact pass to name, and for extreme magnitudes.
std::optional<BoundedGram> bounded_gram(const Source& source, const Options& options, std::size_t degree);

} // namespace lsq
