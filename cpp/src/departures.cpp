#include "departures.hpp"

#include "simd.hpp"

#include <cmath>

namespace lsq {

namespace {

// Each is off by at most 3u (|departure| + 3u |slope * x|), u being the unit roundoff. The products of halves are
// exact, and so is the first difference unless the departure is about as large as it.
void write_departures(const Chunk& chunk, const Baseline& line, double* out) {
  const auto slope = halves(Vector(line.slope));
  const Vector intercept(line.intercept);
  for (std::size_t row = 0; row < chunk.rows; row += lanes) {
    const auto x = halves(load(chunk.x + row));
    const auto rise = two_sum(load(chunk.y + row), -intercept);
    const Vector upper = (rise.high - slope.high * x.high) - (slope.high * x.low + slope.low * x.high);
    (upper + (rise.low - slope.low * x.low)).store_unaligned(out + row);
  }
}

std::optional<BoundedSums> sums_of_unmeasured(Chunk chunk) {
  if (chunk.weights == nullptr && chunk.rows >= lanes) {
    chunk.y_extent = guessed_extent(chunk.y, chunk.rows);
    if (const auto sums = bounded_sums(chunk, Precision::coarse)) {
      return sums;
    }
  }
  return extent_of(chunk.y, chunk.rows).and_then([&](const Extent& extent) {
    chunk.y_extent = extent;
    return bounded_sums(chunk, Precision::coarse);
  });
}

} // namespace

std::optional<BoundedSums> departure_sums(Chunk chunk, const Baseline& line, double* scratch) {
  write_departures(chunk, line, scratch);
  chunk.y = scratch;
  auto found = sums_of_unmeasured(chunk);
  if (found) {
    Sums<Ball>& sums = found->sums;
    // By Cauchy-Schwarz, the roots of two sums of squares bound the sum of the products.
    const auto root = [](const Ball& squares) { return std::sqrt(std::abs(squares.high) + squares.radius); };
    const double rise = std::abs(line.slope) * chunk.x_extent.reach_from(0);
    const double errors =
        3.1 * unit_roundoff * (root(sums.yy) + (std::abs(found->y0) + 3 * unit_roundoff * rise) * root(sums.w));
    sums.y.radius += errors * root(sums.w);
    sums.xy.radius += errors * root(sums.xx);
    sums.yy.radius += errors * (2 * root(sums.yy) + errors);
  }
  return found;
}

} // namespace lsq
