// Each run takes one loop for x and another for y: all the sums at once would not fit in the registers.

#include "bounded_sums.hpp"

#include "grid.hpp"

#include <algorithm>
#include <cmath>

namespace lsq {
namespace {

// A bound on the root mean square of the high parts.
double typical(const Sum& squares, std::size_t rows) {
  return std::sqrt((squares.high.get(0) + squares.high.get(1)) / static_cast<double>(rows));
}

// On the part of a product that is rounded, given the high parts and that the low ones are at most a half.
double low_product(double a, double b) { return (a + b + 0.5) / 2; }

[[gnu::always_inline]] inline void add_product(const Pair<Vector>& a, const Halves& b, Sum& sum) {
  sum.add(a.high * b.high, a.high * b.low + a.low * b.full);
}

// The exact squares prove the other sums exact too, by the Cauchy-Schwarz inequality.
std::optional<Sums<Ball>> coarse(const Chunk& chunk, const Grid x_grid, const Grid y_grid) {
  Run<Pair<Vector>> xs;
  Sums<Sum> total;
  for (std::size_t first = 0; first < chunk.rows; first += run_rows) {
    Sums<Sum> run;
    x_grid.specialise([&](auto centred) {
      each_of_run(chunk.rows, first, [&](std::size_t row, std::size_t i) {
        const Halves x = x_grid.halves(chunk.x + row, centred);
        xs[i] = {.high = x.high, .low = x.low};
        run.x.add(x.high, x.low);
        run.xx.add(x.high * x.high, (x.high + x.full) * x.low);
      });
    });
    total.x.add(run.x.high, run.x.low);
    total.xx.add_run(run.xx);
    y_grid.specialise([&](auto centred) {
      each_of_run(chunk.rows, first, [&](std::size_t row, std::size_t i) {
        const Halves y = y_grid.halves(chunk.y + row, centred);
        run.y.add(y.high, y.low);
        run.yy.add(y.high * y.high, (y.high + y.full) * y.low);
        add_product(xs[i], y, run.xy);
      });
    });
    if (!run.yy.is_exact()) {
      return std::nullopt;
    }
    total.y.add(run.y.high, run.y.low);
    total.yy.add_run(run.yy);
    total.xy.add_run(run.xy);
  }
  const std::size_t rows = chunk.rows;
  const double x = typical(total.xx, rows);
  const double y = typical(total.yy, rows);
  return Sums<Ball>{.w = {.high = static_cast<double>(rows)},
                    .x = total.x.ball(rounding_bound(rows, 0.5)),
                    .y = total.y.ball(rounding_bound(rows, 0.5)),
                    .xx = total.xx.ball(rounding_bound(rows, low_product(x, x))),
                    .xy = total.xy.ball(rounding_bound(rows, low_product(x, y))),
                    .yy = total.yy.ball(rounding_bound(rows, low_product(y, y)))};
}

// One column's own sums in thirds, over a chunk's runs.
struct FineColumn {
  Sum values;
  FineSum squares;
  Run<Thirds> run; // the latest

  // False unless the sums are exact.
  [[gnu::noinline]] bool add_run(const double* column, std::size_t rows, std::size_t first, const Grid grid) {
    Sum sum;
    FineSum square;
    // Mirrored products are summed once, and then doubled.
    Sum mirrored;
    grid.specialise([&](auto centred) {
      each_of_run(rows, first, [&](std::size_t row, std::size_t i) {
        const Halves fine = grid.halves(column + row, centred);
        const Thirds a = run[i] = Thirds::of(fine);
        sum.add(fine.high, fine.low);
        square.upper.high += a.high * a.high;
        square.lower.low += a.mid * a.mid;
        mirrored.add(a.high * a.mid, a.low * a.full);
      });
    });
    square.lower.add(mirrored.high * 2.0, mirrored.low * 2.0);
    values.add_run(sum);
    squares.add_run(square);
    return square.upper.is_exact(high_base * high_base);
  }
};

std::optional<Sums<Ball>> fine(const Chunk& chunk, const Grid x_grid, const Grid y_grid) {
  const std::size_t rows = chunk.rows;
  FineColumn xs;
  FineColumn ys;
  FineSum products;
  for (std::size_t first = 0; first < rows; first += run_rows) {
    if (!xs.add_run(chunk.x, rows, first, x_grid) || !ys.add_run(chunk.y, rows, first, y_grid)) {
      return std::nullopt;
    }
    FineSum run;
    each_of_run(rows, first, [&](std::size_t /*row*/, std::size_t i) { run.add(xs.run[i], ys.run[i]); });
    products.add_run(run);
  }
  const double x = typical(xs.squares.upper, rows);
  const double y = typical(ys.squares.upper, rows);
  return Sums<Ball>{.w = {.high = static_cast<double>(rows)},
                    .x = xs.values.ball(rounding_bound(rows, 0.5)),
                    .y = ys.values.ball(rounding_bound(rows, 0.5)),
                    .xx = xs.squares.ball(rows, x, x),
                    .xy = products.ball(rows, x, y),
                    .yy = ys.squares.ball(rows, y, y)};
}

// Weights are counted in units of 2^23 steps, which puts a weighted value on the grid of the value itself.
Sums<Ball> weighted(const Chunk& chunk, const Grid x_grid, const Grid y_grid, const Grid w_grid) {
  const auto weigh = [](const Halves& w, const Halves& a) {
    const Vector high = nearest(a.full * w.full);
    return Pair<Vector>{.high = high, .low = (a.high * w.high - high) + (a.high * w.low + a.low * w.full)};
  };
  Run<Halves> weights;
  Run<Pair<Vector>> weighed_xs;
  Sums<Sum> total;
  for (std::size_t first = 0; first < chunk.rows; first += run_rows) {
    Sums<Sum> run;
    x_grid.specialise([&](auto centred) {
      each_of_run(chunk.rows, first, [&](std::size_t row, std::size_t i) {
        const Halves steps = w_grid.halves(chunk.weights + row, false);
        run.w.add(steps.high, steps.low);
        constexpr double unit = 1 / high_base;
        const Halves w = weights[i] = {.high = steps.high * unit, .low = steps.low * unit, .full = steps.full * unit};
        const Halves x = x_grid.halves(chunk.x + row, centred);
        const Pair<Vector> wx = weighed_xs[i] = weigh(w, x);
        run.x.add(wx.high, wx.low);
        add_product(wx, x, run.xx);
      });
    });
    total.w.add(run.w.high, run.w.low);
    total.x.add(run.x.high, run.x.low);
    total.xx.add_run(run.xx);
    y_grid.specialise([&](auto centred) {
      each_of_run(chunk.rows, first, [&](std::size_t row, std::size_t i) {
        const Halves y = y_grid.halves(chunk.y + row, centred);
        const Pair<Vector> wy = weigh(weights[i], y);
        run.y.add(wy.high, wy.low);
        add_product(weighed_xs[i], y, run.xy);
        add_product(wy, y, run.yy);
      });
    });
    total.y.add(run.y.high, run.y.low);
    total.xy.add_run(run.xy);
    total.yy.add_run(run.yy);
  }
  const std::size_t rows = chunk.rows;
  const double w = w_grid.most_steps(chunk.weight_extent) / high_base;
  const double x = x_grid.most_steps(chunk.x_extent);
  const double y = y_grid.most_steps(chunk.y_extent);
  // A weighted value's low part is at most a half, and is itself off by up to 4 units of roundoff.
  constexpr double low = 0.5 + 4 / roundings;
  const auto product_bound = [&](double a, double b) { return rounding_bound(rows, (a * w + 1) / 2 + low * b); };
  return {.w = total.w.ball(rounding_bound(rows, 0.5)).times(1 / high_base),
          .x = total.x.ball(rounding_bound(rows, low)),
          .y = total.y.ball(rounding_bound(rows, low)),
          .xx = total.xx.ball(product_bound(x, x)),
          .xy = total.xy.ball(product_bound(x, y)),
          .yy = total.yy.ball(product_bound(y, y))};
}

} // namespace

std::optional<BoundedSums> bounded_sums(const Chunk& chunk, Precision precision) {
  const bool has_weights = chunk.weights != nullptr;
  const bool is_fine = precision == Precision::fine;
  const auto grid_of = [&](const Extent& extent) {
    const Grid grid = Grid::around(extent, is_fine && has_weights);
    return is_fine && !has_weights ? grid.finer() : grid;
  };
  const Grid x = grid_of(chunk.x_extent);
  const Grid y = grid_of(chunk.y_extent);
  const Grid w(0, has_weights ? chunk.weight_extent.max : 1, Grid::weight_limit);
  if (!x.usable() || !y.usable() || !w.usable()) {
    return std::nullopt;
  }
  // An odd chunk gets a last row that adds nothing.
  if (chunk.rows % lanes != 0) {
    chunk.x[chunk.rows] = x.centre();
    chunk.y[chunk.rows] = y.centre();
    if (has_weights) {
      chunk.weights[chunk.rows] = 0;
    }
  }
  const auto sum_unweighted = [&] { return is_fine ? fine(chunk, x, y) : coarse(chunk, x, y); };
  const auto steps = has_weights ? weighted(chunk, x, y, w) : sum_unweighted();
  if (!steps) {
    return std::nullopt;
  }
  const double unit = has_weights ? w.step() * high_base : 1;
  return BoundedSums{.sums = {.w = steps->w.times(unit),
                              .x = steps->x.times(unit * x.step()),
                              .y = steps->y.times(unit * y.step()),
                              .xx = steps->xx.times(unit * x.step() * x.step()),
                              .xy = steps->xy.times(unit * x.step() * y.step()),
                              .yy = steps->yy.times(unit * y.step() * y.step())},
                     .x0 = x.centre(),
                     .y0 = y.centre()};
}

} // namespace lsq
