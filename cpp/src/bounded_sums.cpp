// Each value is split on a grid into a high part of 24 bits and a small remainder. Products of high parts add up
// without any rounding, so only the remainders' terms, 2^24 times smaller, contribute to the error.

#include "bounded_sums.hpp"

#include "simd.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lsq {
namespace {

constexpr int high_bits = 24;
// 32 products of two 24-bit numbers sum to at most 2^53.
constexpr std::size_t run_rows = 32 * lanes;
// Roundings that a remainder's term suffers on average: 4 to form it, 16.5 in its run, and 17.5 as the 32 runs of a
// chunk and then the lanes are added up. The rest is slack for the rounding of the bound itself.
constexpr double roundings = 40;
// The closed form multiplies four weights and four coordinates, and keeps 106 bits of that.
constexpr int coordinate_limit = 100;
constexpr int weight_limit = 50;

// What is known of every split value of a column.
struct Bound {
  double high; // on |high|
  double low;  // on |low|
};

struct Split {
  Vector high, low;
  // high + low / 2, which makes a.middle * b.low + a.low * b.middle all of a * b but a.high * b.high.
  Vector middle;

  Split(Vector high_part, Vector low_part) : high(high_part), low(low_part), middle(high_part + low_part * 0.5) {}
};

Vector low_product(const Split& a, const Split& b) { return a.middle * b.low + a.low * b.middle; }

double low_product(const Bound& a, const Bound& b) { return a.high * b.low + a.low * (b.high + b.low); }

class Grid {
public:
  // For values within `reach` of `centre`, where reach < 2^exponent.
  Grid(double centre, double reach, int exponent)
      : exponent_(exponent), rounder_(rounder * power_of_two(exponent - high_bits)), offset_(rounder_ - centre),
        low_(power_of_two(exponent - high_bits - 1)), high_(reach + std::abs(centre - this->centre()) + low_) {}

  static Grid centred(const Extent& extent) {
    const double centre = extent.min / 2 + extent.max / 2;
    const double reach = std::max(extent.max - centre, centre - extent.min);
    // The margin lets the centre move onto the grid. A constant column may take any fine grid.
    const double covered = reach > 0 ? reach * (1 + 0x1p-20) : std::max(std::abs(centre) * 0x1p-60, 0x1p-90);
    return {centre, reach, std::clamp(exponent_above(covered), -coordinate_limit, coordinate_limit)};
  }

  [[nodiscard]] int exponent() const { return exponent_; }
  [[nodiscard]] double centre() const { return rounder_ - offset_; }
  [[nodiscard]] Bound bound() const { return {.high = high_, .low = low_}; }

  // high + low is value - centre, exactly.
  [[nodiscard]] Split split(Vector value) const {
    const Vector rounded = value + offset_;
    return {rounded - rounder_, value - (rounded - offset_)};
  }

  // For a grid centred on zero.
  [[nodiscard]] Vector round(Vector value) const { return (value + rounder_) - rounder_; }

  [[nodiscard]] Split split_product(const Split& a, const Split& b) const {
    const Vector exact = a.high * b.high;
    const Vector high = round(exact);
    return {high, (exact - high) + low_product(a, b)};
  }

private:
  int exponent_;
  double rounder_, offset_, low_, high_;
};

// The sum of one run, in each lane.
struct Run {
  Vector high{0.0}, low{0.0};

  void add(const Split& a) {
    high += a.high;
    low += a.low;
  }
  void add(const Split& a, const Split& b) {
    high += a.high * b.high;
    low += low_product(a, b);
  }
  // Leaves `low` at half its value, which saves an addition a row.
  void add_half_square(const Split& a) {
    high += a.high * a.high;
    low += a.middle * a.low;
  }
};

// The sum of a chunk's runs.
struct Total {
  Vector high{0.0}, low{0.0};

  void add(const Run& run, double low_factor = 1) {
    const auto [sum, error] = two_sum(high, run.high);
    high = sum;
    low += error + run.low * low_factor;
  }

  [[nodiscard]] Ball ball(double radius) const {
    const auto [sum, error] = two_sum(high.get(0), high.get(1));
    const auto [value, rest] = two_sum(sum, error + (low.get(0) + low.get(1)));
    return {.high = value, .low = rest, .radius = radius};
  }
};

// The error of a sum over `rows` rows whose remainder terms are each at most `low`.
double radius(std::size_t rows, double low) {
  // The errors of two_sum on high parts, 2^-29 of `low` at most, are within the slack.
  return static_cast<double>(rows) * roundings * unit_roundoff * low;
}

// Remainders are multiples of the ulp of the least value. If that is coarse enough, they sum exactly too.
double first_order_radius(std::size_t rows, const Extent& extent, const Bound& bound) {
  const double least = std::max(extent.min, -extent.max);
  return least > bound.low * 2 * chunk_rows ? 0 : radius(rows, bound.low);
}

Sums<Ball> unweighted(const Reader& reader, const Grid x_grid, const Grid y_grid) {
  const std::size_t rows = reader.rows();
  const double* const xs = reader.column(0);
  const double* const ys = reader.column(1);
  Sums<Total> total;
  for (std::size_t first = 0; first < rows; first += run_rows) {
    const std::size_t end = std::min(rows, first + run_rows);
    Sums<Run> run;
    for (std::size_t i = first; i < end; i += lanes) {
      const Split x = x_grid.split(load(xs + i));
      const Split y = y_grid.split(load(ys + i));
      run.x.add(x);
      run.xx.add_half_square(x);
      run.y.add(y);
      run.yy.add_half_square(y);
      run.xy.add(x, y);
    }
    total.x.add(run.x);
    total.y.add(run.y);
    total.xx.add(run.xx, 2);
    total.xy.add(run.xy);
    total.yy.add(run.yy, 2);
  }
  const Bound x = x_grid.bound();
  const Bound y = y_grid.bound();
  return {.w = {.high = static_cast<double>(rows)},
          .x = total.x.ball(first_order_radius(rows, reader.extent(0), x)),
          .y = total.y.ball(first_order_radius(rows, reader.extent(1), y)),
          .xx = total.xx.ball(radius(rows, low_product(x, x))),
          .xy = total.xy.ball(radius(rows, low_product(x, y))),
          .yy = total.yy.ball(radius(rows, low_product(y, y)))};
}

Sums<Ball> weighted(const Reader& reader, const Grid x_grid, const Grid y_grid, const Grid w_grid) {
  const std::size_t rows = reader.rows();
  const Bound w = w_grid.bound();
  const Bound x = x_grid.bound();
  const Bound y = y_grid.bound();
  const Grid wx_grid(0, w.high * x.high, w_grid.exponent() + x_grid.exponent());
  const Grid wy_grid(0, w.high * y.high, w_grid.exponent() + y_grid.exponent());
  const double* const xs = reader.column(0);
  const double* const ys = reader.column(1);
  const double* const ws = reader.column(2);
  Sums<Total> total;
  for (std::size_t first = 0; first < rows; first += run_rows) {
    const std::size_t end = std::min(rows, first + run_rows);
    Sums<Run> run;
    for (std::size_t i = first; i < end; i += lanes) {
      const Vector weight = load(ws + i);
      const Vector weight_high = w_grid.round(weight);
      const Split pw(weight_high, weight - weight_high);
      const Split px = x_grid.split(load(xs + i));
      const Split wx = wx_grid.split_product(pw, px);
      run.w.add(pw);
      run.x.add(wx);
      run.xx.add(wx, px);
      const Split py = y_grid.split(load(ys + i));
      run.xy.add(wx, py);
      const Split wy = wy_grid.split_product(pw, py);
      run.y.add(wy);
      run.yy.add(wy, py);
    }
    total.w.add(run.w);
    total.x.add(run.x);
    total.y.add(run.y);
    total.xx.add(run.xx);
    total.xy.add(run.xy);
    total.yy.add(run.yy);
  }
  // A weighted value's remainder is itself rounded five times; an eighth more on its bound pays for that.
  constexpr double rounded = 1 + 5 / roundings;
  const Bound wx{.high = wx_grid.bound().high, .low = (wx_grid.bound().low + low_product(w, x)) * rounded};
  const Bound wy{.high = wy_grid.bound().high, .low = (wy_grid.bound().low + low_product(w, y)) * rounded};
  return {.w = total.w.ball(first_order_radius(rows, reader.extent(2), w)),
          .x = total.x.ball(radius(rows, wx.low)),
          .y = total.y.ball(radius(rows, wy.low)),
          .xx = total.xx.ball(radius(rows, low_product(wx, x))),
          .xy = total.xy.ball(radius(rows, low_product(wx, y))),
          .yy = total.yy.ball(radius(rows, low_product(wy, y)))};
}

} // namespace

std::optional<BoundedSums> bounded_sums(const Reader& reader) {
  const Grid x = Grid::centred(reader.extent(0));
  const Grid y = Grid::centred(reader.extent(1));
  if (std::abs(x.exponent()) == coordinate_limit || std::abs(y.exponent()) == coordinate_limit) {
    return std::nullopt;
  }
  // An odd chunk gets a last row that adds nothing.
  const std::size_t rows = reader.rows();
  const bool odd = rows % lanes != 0;
  if (odd) {
    reader.column(0)[rows] = x.centre();
    reader.column(1)[rows] = y.centre();
  }
  if (!reader.shape().weighted) {
    return BoundedSums{.sums = unweighted(reader, x, y), .x0 = x.centre(), .y0 = y.centre()};
  }
  const double heaviest = reader.extent(2).max;
  const int exponent = exponent_above(heaviest);
  if (std::abs(exponent) > weight_limit) {
    return std::nullopt;
  }
  if (odd) {
    reader.column(2)[rows] = 0;
  }
  return BoundedSums{.sums = weighted(reader, x, y, Grid(0, heaviest, exponent)), .x0 = x.centre(), .y0 = y.centre()};
}

} // namespace lsq
