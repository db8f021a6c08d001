#pragma once

// Sums with a proven error. Each value is measured in steps of a grid, as a whole number of about 23 bits and a
// remainder. Products of the whole numbers add up without any rounding, so only the remainders' terms contribute to
// the error.

#include "lsq/ball.hpp"
#include "reader.hpp"
#include "simd.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lsq {

inline constexpr int high_bits = 23;
inline constexpr double high_base = 0x1p23;
// Whole numbers add up exactly while they stay below this.
inline constexpr double exact_limit = 0x1p53;
// 64 products of two numbers below 2^23.5 do.
inline constexpr std::size_t run_rows = 64 * lanes;

// The root mean square of the roundings that a remainder's term suffers: 4 to form it, 37.4 in its run, and 13 as the
// 16 runs of a chunk and then the lanes are added up. The rest is slack for second-order terms and the bound's own.
inline constexpr double roundings = 56;
static_assert(chunk_rows / run_rows == 16);

// The error of a chunk's sum whose rounded terms have a root mean square of at most `size`.
inline double rounding_bound(std::size_t rows, double size) {
  return static_cast<double>(rows) * roundings * unit_roundoff * size;
}

// One value for each vector of a run.
template <class T> using Run = std::array<T, run_rows / lanes>;

// Calls visit(row, index) for each vector of the run that starts at row `first`.
template <class Visit>
[[gnu::always_inline]] inline void each_of_run(std::size_t rows, std::size_t first, Visit visit) {
  const std::size_t count = (std::min(rows - first, run_rows) + 1) / lanes;
#ifdef __clang__
#pragma clang loop unroll(disable)
#endif
  for (std::size_t index = 0; index < count; ++index) {
    visit(first + index * lanes, index);
  }
}

// high + low, exactly: a whole number, and at most a half.
struct Halves {
  Vector high, low;
  Vector full; // their sum, rounded
};

// high + mid + low, exactly: a multiple of 2^23, a whole number, and at most a half.
struct Thirds {
  Vector high, mid, low;
  Vector full; // their sum, rounded

  static Thirds of(const Halves& fine) {
    constexpr double rounder = 0x1.8p52 * high_base;
    const Vector high = (fine.full + rounder) - rounder;
    return {.high = high, .mid = fine.high - high, .low = fine.low, .full = fine.full};
  }
};

class Grid {
public:
  // The closed form of a line multiplies four weights and four coordinates, and keeps 106 bits of that.
  static constexpr int coordinate_limit = 100;
  static constexpr int weight_limit = 50;

  // Values within `reach` of `centre` are less than 2^23 steps from the grid point nearest to that.
  Grid(double centre, double reach, int limit = coordinate_limit)
      : exponent_(std::clamp(exponent_above(reach * (1 + 0x1p-20)), -limit, limit)),
        usable_(std::abs(exponent_) < limit), per_step_(power_of_two(high_bits - exponent_)), near_(centre),
        origin_(std::nearbyint(centre * per_step_)) {}

  // For a line's sums, which have room for 2^23.5 steps. Unless it must be `centred`, values that come near zero are
  // measured from there, which is quicker and costs about three bits.
  static Grid around(const Extent& extent, bool centred) {
    const double middle = extent.min / 2 + extent.max / 2;
    const double centre = centred || std::abs(middle) > extent.max - extent.min ? middle : 0;
    const double reach = extent.reach_from(centre);
    // A constant column may take any grid that its value lies on.
    const double constant_reach = centre == 0 ? 0x1p-90 : std::abs(centre) * 0x1p-30;
    return {centre, reach > 0 ? reach / std::numbers::sqrt2 : constant_reach};
  }

  [[nodiscard]] bool usable() const { return usable_; }
  [[nodiscard]] int exponent() const { return exponent_; }
  [[nodiscard]] double step() const { return power_of_two(exponent_ - high_bits); }
  [[nodiscard]] double centre() const { return origin_ * step(); }
  // A bound on the high parts.
  [[nodiscard]] double most_steps(const Extent& extent) const { return extent.reach_from(centre()) * per_step_ + 1; }

  // Calls `loop` with whether there is a centre to subtract, as a constant.
  template <class Loop> [[gnu::always_inline]] void specialise(Loop loop) const {
    origin_ == 0 ? loop(std::false_type{}) : loop(std::true_type{});
  }

  // With steps that are 2^23 times finer.
  [[nodiscard]] Grid finer() const {
    Grid grid = *this;
    grid.exponent_ -= high_bits;
    grid.per_step_ *= high_base;
    grid.origin_ = std::nearbyint(near_ * grid.per_step_);
    return grid;
  }

  // The distance from the centre, in steps.
  [[nodiscard]] Halves halves(const double* values, bool centred) const {
    const Vector steps = load(values) * per_step_;
    const Vector whole = nearest(steps);
    const Vector origin(centred ? origin_ : 0);
    return {.high = whole - origin, .low = steps - whole, .full = steps - origin};
  }

private:
  int exponent_;
  bool usable_;
  double per_step_, near_, origin_;
};

// A sum in each lane, of one run or of a chunk's runs. `high` is a whole number of some unit.
struct Sum {
  Vector high{0.0}, low{0.0};

  void add(Vector whole, Vector rest) {
    high += whole;
    low += rest;
  }

  void add_run(const Sum& run) {
    // Dekker's two-sum is exact here in either order, as both are whole numbers and run.high is at most 2^53.
    const Vector sum = high + run.high;
    low += (run.high - (sum - high)) + run.low;
    high = sum;
  }

  // Of a run of squares: that no addition was rounded. A value that is not finite fails too.
  [[nodiscard]] bool is_exact(double unit = 1) const { return xsimd::all(high < Vector(exact_limit * unit)); }

  [[nodiscard]] Ball ball(double radius) const {
    const auto [sum, error] = two_sum(high.get(0), high.get(1));
    const auto [value, rest] = two_sum(sum, error + (low.get(0) + low.get(1)));
    return {.high = value, .low = rest, .radius = radius};
  }
};

// A sum of products of thirds. Its exact parts are in units of 2^46 and 2^23.
struct FineSum {
  Sum upper, lower;

  // The product of the two lows is left out.
  static FineSum of(const Thirds& a, const Thirds& b) {
    return {
        .upper = {.high = a.high * b.high},
        .lower = {.high = a.high * b.mid + a.mid * b.high, .low = a.mid * b.mid + (a.low * b.full + a.full * b.low)}};
  }

  void add(const Thirds& a, const Thirds& b) {
    const FineSum product = of(a, b);
    upper.high += product.upper.high;
    lower.add(product.lower.high, product.lower.low);
  }

  void add_run(const FineSum& run) {
    upper.add_run(run.upper);
    lower.add_run(run.lower);
  }

  // Of a chunk's runs. `a` and `b` bound the root mean squares of the high parts.
  [[nodiscard]] Ball ball(std::size_t rows, double a, double b) const {
    const double rounded = (a + b + high_base) / 2 + high_base * high_base / 4;
    return upper.ball(0) + lower.ball(rounding_bound(rows, rounded) + static_cast<double>(rows) / 4);
  }
};

} // namespace lsq
