// Every column is held in thirds, as a fraction of 2^46.

#include "bounded_gram.hpp"

#include "grid.hpp"
#include "reader.hpp"

#include <vector>

namespace lsq {
namespace {

constexpr double whole = high_base * high_base;
// What a product loses, in the units of a sum: a quarter for the two lows, and four roundings of the other terms.
constexpr double product_error = 0.4;

using Column = Run<Thirds>;

// A variable's centre, which the first chunk fixes, and the farthest that it has been from there.
struct Axis {
  double centre = 0;
  double reach = 0x1p-90;
  int limit = Grid::coordinate_limit;

  [[nodiscard]] Grid grid() const { return Grid(centre, reach, limit).finer(); }
  [[nodiscard]] int unit() const { return Grid(centre, reach, limit).exponent(); }

  // By how many bits the unit grows.
  int include(const Extent& extent) {
    const int before = unit();
    reach = std::max(reach, extent.reach_from(centre));
    return unit() - before;
  }
};

class PowerSums {
public:
  PowerSums(std::size_t degree, bool weighted)
      : degree_(degree), weighted_(weighted), columns_(2 * degree + 4), runs_(3 * degree + 3), totals_(runs_.size()) {
    const Thirds one = Thirds::of({.high = whole, .low = 0.0, .full = whole});
    columns_.front().fill(one);
  }

  Axis x, y, w{.limit = Grid::weight_limit};

  // False if a grid is too extreme, or has become too coarse to hold its centre.
  bool add(const Reader& reader) {
    rows_ = reader.rows();
    const int x_growth = x.include(reader.extent(0));
    const int y_growth = y.include(reader.extent(1));
    const int w_growth = weighted_ ? w.include(reader.extent(2)) : 0;
    const std::array axes{x, y, w};
    for (std::size_t c = 0; c < reader.shape().columns(); ++c) {
      if (!axes[c].grid().usable() || axes[c].grid().centre() != axes[c].centre) {
        return false;
      }
      // An odd chunk gets a last row that adds nothing but to the count.
      if (rows_ % lanes != 0) {
        reader.column(c)[rows_] = axes[c].centre;
      }
    }
    std::ranges::fill(runs_, FineSum{});
    for (first_ = 0; first_ < rows_; first_ += run_rows) {
      add_run(reader);
    }
    for (std::size_t y_power = 0; y_power <= 2; ++y_power) {
      for (std::size_t power = 0; power <= (2 - y_power) * degree_; ++power) {
        const int growth = static_cast<int>(power) * x_growth + static_cast<int>(y_power) * y_growth + w_growth;
        const std::size_t at = place(power, y_power);
        totals_[at] = totals_[at].times(std::ldexp(1.0, -growth)) + runs_[at].ball(rows_, whole, whole);
      }
    }
    return true;
  }

  [[gnu::noinline]] [[nodiscard]] Dyadic sum(std::size_t power, std::size_t y_power) const {
    const Ball& total = totals_[place(power, y_power)];
    const int unit = static_cast<int>(power) * x.unit() + static_cast<int>(y_power) * y.unit() + weight_unit();
    return (Dyadic(total.high) + Dyadic(total.low)) * Dyadic(1, unit);
  }

  [[nodiscard]] double error(std::size_t rows) const {
    const double summing = std::ranges::max(totals_, {}, &Ball::radius).radius;
    return std::ldexp(summing + static_cast<double>(rows * (2 * degree_ + 1)) * product_error, weight_unit());
  }

private:
  [[nodiscard]] int weight_unit() const { return (weighted_ ? w.unit() : 0) - 4 * high_bits; }

  // Of Σ w x^power y^y_power.
  [[nodiscard]] std::size_t place(std::size_t power, std::size_t y_power) const {
    return power + std::array{std::size_t{0}, 2 * degree_ + 1, 3 * degree_ + 2}[y_power];
  }

  void add_run(const Reader& reader) {
    // The powers of x and then y, and the same times the weights.
    Column* const plain = columns_.data();
    Column* const weighed = weighted_ ? plain + degree_ + 2 : plain;
    const std::size_t last = degree_ + 1;
    cut(reader.column(0), x.grid(), plain[1]);
    cut(reader.column(1), y.grid(), plain[last]);
    for (std::size_t power = 2; power <= degree_; ++power) {
      multiply(plain[power - 1], plain[1], plain[power]);
    }
    if (weighted_) {
      cut(reader.column(2), w.grid(), weighed[0]);
      for (std::size_t c = 1; c <= last; ++c) {
        multiply(weighed[0], plain[c], weighed[c]);
      }
    }
    for (std::size_t power = 0; power <= degree_; ++power) {
      add_dot(weighed[0], plain[power], place(power, 0));
      add_dot(weighed[power], plain[last], place(power, 1));
      if (power > 0) {
        add_dot(weighed[degree_], plain[power], place(degree_ + power, 0));
      }
    }
    add_dot(weighed[last], plain[last], place(0, 2));
  }

  [[gnu::noinline]] void cut(const double* values, const Grid grid, Column& out) const {
    each_of_run(rows_, first_,
                [&](std::size_t row, std::size_t i) { out[i] = Thirds::of(grid.halves(values + row, true)); });
  }

  [[gnu::noinline]] void multiply(const Column& a, const Column& b, Column& out) const {
    each_of_run(rows_, first_, [&](std::size_t /*row*/, std::size_t i) {
      const FineSum product = FineSum::of(a[i], b[i]);
      const Vector mid = product.lower.high * (1 / whole);
      const Vector low = product.lower.low * (1 / whole);
      const Vector carry = nearest(mid + low);
      const Vector high = product.upper.high * (1 / whole) + carry;
      const Vector rest = (mid - carry) + low;
      out[i] = Thirds::of({.high = high, .low = rest, .full = high + rest});
    });
  }

  [[gnu::noinline]] void add_dot(const Column& a, const Column& b, std::size_t at) {
    FineSum run;
    each_of_run(rows_, first_, [&](std::size_t /*row*/, std::size_t i) { run.add(a[i], b[i]); });
    runs_[at].add_run(run);
  }

  std::size_t degree_;
  bool weighted_;
  std::vector<Column> columns_;
  std::vector<FineSum> runs_; // of the present chunk
  std::vector<Ball> totals_;
  std::size_t rows_ = 0;  // of the present chunk
  std::size_t first_ = 0; // of its present run
};

} // namespace

[[gnu::cold]] std::optional<BoundedGram> bounded_gram(const Source& source, const Options& options,
                                                      std::size_t degree) {
  OwningReader reader(source, options);
  PowerSums sums(degree, source.shape().weighted);
  Result<bool> more = reader.next();
  if (!more.value_or(false)) {
    return std::nullopt;
  }
  if (!options.through_origin) {
    sums.x.centre = Grid::around(reader.extent(0), true).centre();
    sums.y.centre = Grid::around(reader.extent(1), true).centre();
  }
  while (more.value_or(false) && sums.add(reader)) {
    more = reader.next();
  }
  if (more.value_or(true)) {
    return std::nullopt;
  }
  Gram gram{.entries = {}, .used = reader.used(), .skipped = reader.skipped(), .distinct = {}, .range = reader.range()};
  gram.entries.resize(degree + 2);
  for (std::size_t i = 0; i <= degree + 1; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      // The last column is y.
      const std::size_t y_power = (i > degree ? 1 : 0) + (j > degree ? 1 : 0);
      gram.entries[i].push_back(sums.sum(i + j - y_power * (degree + 1), y_power));
    }
  }
  if (!source.shape().weighted) {
    gram.entries[0][0] = Dyadic(static_cast<double>(gram.used));
  }
  return BoundedGram{.gram = std::move(gram),
                     .x0 = sums.x.centre,
                     .y0 = sums.y.centre,
                     .x_unit = sums.x.unit(),
                     .y_unit = sums.y.unit(),
                     .error = sums.error(reader.used())};
}

} // namespace lsq
