#pragma once

// Points that lie on a line to many digits are summed as their departures from it, which are far smaller.

#include "bounded_sums.hpp"

namespace lsq {

struct Baseline {
  double slope, intercept;
};

// The sums of (x, y - intercept - slope * x). `scratch` has room for a chunk's column.
std::optional<BoundedSums> departure_sums(Chunk chunk, const Baseline& line, double* scratch);

} // namespace lsq
