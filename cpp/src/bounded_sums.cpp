// Each value is measured in steps of a grid, as a whole number of 24 bits and a remainder. Products of the whole
// numbers add up without any rounding, so only the remainders' terms, 2^24 times smaller, contribute to the error.

#include "bounded_sums.hpp"

#include "simd.hpp"

#include <algorithm>
#include <cmath>

namespace lsq {
namespace {

constexpr int high_bits = 24;
constexpr double high_base = 0x1p24;
// 32 products of two 24-bit numbers sum to at most 2^53.
constexpr std::ptrdiff_t run_rows = 32 * lanes;
// Roundings that a remainder's term suffers on average: 3 to form it, 16.5 in its run, and 20 as the 32 runs of a
// chunk and then the lanes are added up. The rest is slack for second-order terms and the rounding of the bound.
constexpr double roundings = 40;
// The closed form multiplies four weights and four coordinates, and keeps 106 bits of that.
constexpr int coordinate_limit = 100;
constexpr int weight_limit = 50;

// What is known of every split value of a column.
struct Bound {
  double high;      // on |high|
  double low = 0.5; // on |low|
};

struct Split {
  Vector high, low;

  static Split of(Vector value) {
    const Vector high = nearest(value);
    return {.high = high, .low = value - high};
  }

  // a.middle() * b.low + a.low * b.middle() is all of a * b but a.high * b.high.
  [[nodiscard]] Vector middle() const { return high + low * 0.5; }
};

double low_product(const Bound& a, const Bound& b) { return a.high * b.low + a.low * (b.high + b.low); }

class Grid {
public:
  // For values within `reach` of `centre`. Each is then at most 2^24 steps from the grid point nearest to that.
  Grid(double centre, double reach, int limit)
      : exponent_(std::clamp(exponent_above(reach * (1 + 0x1p-20)), -limit, limit)),
        usable_(std::abs(exponent_) < limit), per_step_(power_of_two(high_bits - exponent_)),
        origin_(std::nearbyint(centre * per_step_)), reach_(reach) {}

  static Grid centred(const Extent& extent) {
    const double centre = extent.min / 2 + extent.max / 2;
    const double reach = std::max(extent.max - centre, centre - extent.min);
    // A constant column may take any grid that its value lies on.
    const double constant_reach = centre == 0 ? 0x1p-90 : std::abs(centre) * 0x1p-30;
    return {centre, reach > 0 ? reach : constant_reach, coordinate_limit};
  }

  [[nodiscard]] bool usable() const { return usable_; }
  [[nodiscard]] double step() const { return power_of_two(exponent_ - high_bits); }
  [[nodiscard]] double centre() const { return origin_ * step(); }
  [[nodiscard]] Bound bound() const { return {.high = reach_ * per_step_ + 1}; }
  [[nodiscard]] Vector steps(const double* values) const { return load(values) * per_step_; }

  // high + low is the distance from the centre, exactly.
  [[nodiscard]] Split split(const double* values) const {
    const Split from_zero = Split::of(steps(values));
    return {.high = from_zero.high - origin_, .low = from_zero.low};
  }

private:
  int exponent_;
  bool usable_;
  double per_step_, origin_, reach_;
};

// A sum in each lane, of one run or of a chunk's runs. `high` is a whole number.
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

  [[nodiscard]] Ball ball(double radius) const {
    const auto [sum, error] = two_sum(high.get(0), high.get(1));
    const auto [value, rest] = two_sum(sum, error + (low.get(0) + low.get(1)));
    return {.high = value, .low = rest, .radius = radius};
  }
};

[[gnu::always_inline]] inline void add_run(Sums<Sum>& total, const Sums<Sum>& run) {
  total.w.add_run(run.w);
  total.x.add_run(run.x);
  total.y.add_run(run.y);
  total.xx.add_run(run.xx);
  total.xy.add_run(run.xy);
  total.yy.add_run(run.yy);
}

const double* run_end(const double* at, const double* last) { return at + std::min(last - at, run_rows); }

// The error of a sum over `rows` rows whose remainder terms are each at most `low`.
double radius(std::size_t rows, double low) { return static_cast<double>(rows) * roundings * unit_roundoff * low; }

// For unweighted sums, and for the remainders of those.
[[gnu::always_inline]] inline Sums<Ball> balls(const Sums<Sum>& total, std::size_t rows, Bound x, Bound y) {
  return {.w = {.high = static_cast<double>(rows)},
          .x = total.x.ball(radius(rows, x.low)),
          .y = total.y.ball(radius(rows, y.low)),
          .xx = total.xx.ball(radius(rows, low_product(x, x))),
          .xy = total.xy.ball(radius(rows, low_product(x, y))),
          .yy = total.yy.ball(radius(rows, low_product(y, y)))};
}

Sums<Ball> unweighted(const Reader& reader, const Grid x_grid, const Grid y_grid) {
  const double* at = reader.column(0);
  const double* const last = at + reader.rows();
  Sums<Sum> total;
  while (at < last) {
    Sums<Sum> run;
    for (const double* const end = run_end(at, last); at < end; at += lanes) {
      const Split x = x_grid.split(at);
      run.x.add(x.high, x.low);
      run.xx.add(x.high * x.high, x.middle() * x.low);
      const Split y = y_grid.split(at + chunk_rows);
      run.y.add(y.high, y.low);
      run.yy.add(y.high * y.high, y.middle() * y.low);
      run.xy.add(x.high * y.high, x.middle() * y.low + x.low * y.middle());
    }
    run.xx.low *= 2;
    run.yy.low *= 2;
    add_run(total, run);
  }
  return balls(total, reader.rows(), x_grid.bound(), y_grid.bound());
}

// Splits each remainder again, on a grid 2^24 times finer.
Sums<Ball> unweighted_fine(const Reader& reader, const Grid x_grid, const Grid y_grid) {
  const double* at = reader.column(0);
  const double* const last = at + reader.rows();
  Sums<Sum> upper_total;
  Sums<Sum> lower_total;
  while (at < last) {
    Sums<Sum> upper;
    Sums<Sum> lower;
    for (const double* const end = run_end(at, last); at < end; at += lanes) {
      const Split x = x_grid.split(at);
      const Split y = y_grid.split(at + chunk_rows);
      const auto rest = [](const Split& a) { return Split::of(a.low * high_base); };
      const auto add = [&](const Split& a, Sum& upper_sum, Sum& lower_sum) {
        upper_sum.high += a.high;
        lower_sum.add(rest(a).high, rest(a).low);
      };
      const auto add_product = [&](const Split& a, const Split& b, Sum& upper_sum, Sum& lower_sum) {
        upper_sum.high += a.high * b.high;
        lower_sum.add(a.high * rest(b).high + rest(a).high * b.high,
                      a.high * rest(b).low + rest(a).low * b.high + a.low * high_base * b.low);
      };
      add(x, upper.x, lower.x);
      add_product(x, x, upper.xx, lower.xx);
      add(y, upper.y, lower.y);
      add_product(y, y, upper.yy, lower.yy);
      add_product(x, y, upper.xy, lower.xy);
    }
    add_run(upper_total, upper);
    add_run(lower_total, lower);
  }
  // The product of two first remainders is at most 2^22 in these units, which widening both bounds allows for.
  const auto widened = [](const Grid& grid) { return Bound{.high = grid.bound().high + high_base / 4}; };
  Sums<Ball> lower = balls(lower_total, reader.rows(), widened(x_grid), widened(y_grid));
  lower.w = {};
  constexpr Bound none{.high = 0, .low = 0};
  return balls(upper_total, reader.rows(), none, none) +
         lower.map([](const Ball& sum) { return sum.times(1 / high_base); });
}

// Weights are counted in units of 2^24 steps, which puts a weighted value on the grid of the value itself.
Sums<Ball> weighted(const Reader& reader, const Grid x_grid, const Grid y_grid, const Grid w_grid) {
  const std::size_t rows = reader.rows();
  const double* at = reader.column(0);
  const double* const last = at + rows;
  Sums<Sum> total;
  while (at < last) {
    Sums<Sum> run;
    for (const double* const end = run_end(at, last); at < end; at += lanes) {
      const Vector weight = w_grid.steps(at + 2 * chunk_rows);
      const Split w = Split::of(weight);
      const auto weigh = [&](const Split& a) {
        const Split exact = Split::of(a.high * w.high * (1 / high_base));
        return Split{.high = exact.high, .low = exact.low + (a.high * w.low + a.low * weight) * (1 / high_base)};
      };
      const auto add_product = [](const Split& a, const Split& b, Sum& sum) {
        sum.add(a.high * b.high, a.high * b.low + a.low * (b.high + b.low));
      };
      run.w.add(w.high, w.low);
      const Split x = x_grid.split(at);
      const Split wx = weigh(x);
      run.x.add(wx.high, wx.low);
      add_product(wx, x, run.xx);
      const Split y = y_grid.split(at + chunk_rows);
      add_product(wx, y, run.xy);
      const Split wy = weigh(y);
      run.y.add(wy.high, wy.low);
      add_product(wy, y, run.yy);
    }
    add_run(total, run);
  }
  const Bound w = w_grid.bound();
  const auto weighed = [&](const Bound& a) {
    // A weighted value's remainder is itself rounded three times; this much more on its bound pays for that.
    constexpr double rounded = 1 + 4 / roundings;
    return Bound{.high = a.high * w.high / high_base + 1, .low = (0.5 + low_product(a, w) / high_base) * rounded};
  };
  const Bound x = x_grid.bound();
  const Bound y = y_grid.bound();
  return {.w = total.w.ball(radius(rows, w.low)).times(1 / high_base),
          .x = total.x.ball(radius(rows, weighed(x).low)),
          .y = total.y.ball(radius(rows, weighed(y).low)),
          .xx = total.xx.ball(radius(rows, low_product(weighed(x), x))),
          .xy = total.xy.ball(radius(rows, low_product(weighed(x), y))),
          .yy = total.yy.ball(radius(rows, low_product(weighed(y), y)))};
}

} // namespace

std::optional<BoundedSums> bounded_sums(const Reader& reader, Precision precision) {
  const bool has_weights = reader.shape().weighted;
  const Grid x = Grid::centred(reader.extent(0));
  const Grid y = Grid::centred(reader.extent(1));
  const Grid w(0, has_weights ? reader.extent(2).max : 1, weight_limit);
  if (!x.usable() || !y.usable() || !w.usable() || (has_weights && precision == Precision::fine)) {
    return std::nullopt;
  }
  // An odd chunk gets a last row that adds nothing.
  if (const std::size_t rows = reader.rows(); rows % lanes != 0) {
    reader.column(0)[rows] = x.centre();
    reader.column(1)[rows] = y.centre();
    if (has_weights) {
      reader.column(2)[rows] = 0;
    }
  }
  const auto sum_unweighted = [&] {
    return precision == Precision::fine ? unweighted_fine(reader, x, y) : unweighted(reader, x, y);
  };
  const Sums<Ball> steps = has_weights ? weighted(reader, x, y, w) : sum_unweighted();
  const double unit = has_weights ? w.step() * high_base : 1;
  return BoundedSums{.sums = {.w = steps.w.times(unit),
                              .x = steps.x.times(unit * x.step()),
                              .y = steps.y.times(unit * y.step()),
                              .xx = steps.xx.times(unit * x.step() * x.step()),
                              .xy = steps.xy.times(unit * x.step() * y.step()),
                              .yy = steps.yy.times(unit * y.step() * y.step())},
                     .x0 = x.centre(),
                     .y0 = y.centre()};
}

} // namespace lsq
