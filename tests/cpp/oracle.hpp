#pragma once

// Expected values from Boost's rationals and the textbook formulas, sharing no arithmetic with the fitter.

#include "lsq/ball.hpp"
#include "lsq/source.hpp"
#include "lsq/sums.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <vector>

namespace oracle {

using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
using Rational =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

struct Points {
  std::vector<double> x, y, weights; // no weights means all ones
};

inline lsq::Columns columns_of(const Points& points) {
  return points.weights.empty() ? lsq::Columns({points.x, points.y})
                                : lsq::Columns({points.x, points.y, points.weights}, true);
}

// The standard fixes the engine's output but not that of the distributions, so these are derived here.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // In [-1, 1), with all 53 bits in use whatever its size.
  double real() { return std::ldexp(static_cast<double>(static_cast<std::int64_t>(engine_())), -63); }
  int whole(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
  double scaled(int reach) {
    const double value = real();
    return std::ldexp(value, whole(-reach, reach));
  }

private:
  std::mt19937_64 engine_;
};

// Summing whole numbers spares a common divisor at every row. Values must be multiples of 2^-scale.
inline lsq::Sums<Rational> sums_of(const Points& points, double x0 = 0, double y0 = 0) {
  constexpr int scale = 200;
  const auto whole = [](double value) { return Whole(std::ldexp(value, scale)); };
  const Whole origin_x = whole(x0);
  const Whole origin_y = whole(y0);
  lsq::Sums<Whole> sums;
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    const Whole x = whole(points.x[i]) - origin_x;
    const Whole y = whole(points.y[i]) - origin_y;
    const Whole w = whole(points.weights.empty() ? 1 : points.weights[i]);
    sums.w += w;
    sums.x += w * x;
    sums.y += w * y;
    sums.xx += w * x * x;
    sums.xy += w * x * y;
    sums.yy += w * y * y;
  }
  const auto of = [](const Whole& sum, int factors) { return Rational(sum, Whole(1) << (scale * factors)); };
  return {.w = of(sums.w, 1),
          .x = of(sums.x, 2),
          .y = of(sums.y, 2),
          .xx = of(sums.xx, 3),
          .xy = of(sums.xy, 3),
          .yy = of(sums.yy, 3)};
}

using Matrix = std::vector<std::vector<Rational>>;

// The weighted sums of products of 1, the powers of x - x0, and y - y0. Values must be multiples of 2^-scale.
inline Matrix gram_of(const Points& points, std::size_t degree, double x0 = 0, double y0 = 0) {
  constexpr int scale = 100;
  const auto whole = [](double value) { return Whole(std::ldexp(value, scale)); };
  const std::size_t size = degree + 2;
  std::vector<Whole> sums(size * size);
  std::vector<Whole> row(size, 1);
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    const Whole x = whole(points.x[i]) - whole(x0);
    const Whole w = whole(points.weights.empty() ? 1 : points.weights[i]);
    for (std::size_t c = 1; c <= degree; ++c) {
      row[c] = row[c - 1] * x;
    }
    row.back() = whole(points.y[i]) - whole(y0);
    for (std::size_t a = 0; a < size; ++a) {
      const Whole weighed = w * row[a];
      for (std::size_t b = 0; b <= a; ++b) {
        sums[a * size + b] += weighed * row[b];
      }
    }
  }
  const auto factors = [&](std::size_t c) { return c > degree ? 1 : c; };
  Matrix gram(size, std::vector<Rational>(size));
  for (std::size_t a = 0; a < size; ++a) {
    for (std::size_t b = 0; b <= a; ++b) {
      gram[a][b] = gram[b][a] = Rational(sums[a * size + b], Whole(1) << (scale * (1 + factors(a) + factors(b))));
    }
  }
  return gram;
}

// By Gauss-Jordan elimination: the coefficients from term `first` on, and then rss.
inline std::vector<Rational> solution_of(Matrix gram, std::size_t first) {
  const std::size_t y = gram.size() - 1;
  for (std::size_t k = first; k < y; ++k) {
    for (std::size_t i = first; i <= y; ++i) {
      const Rational factor = i == k ? Rational(0) : gram[i][k] / gram[k][k];
      for (std::size_t j = k; j <= y; ++j) {
        gram[i][j] -= factor * gram[k][j];
      }
    }
  }
  std::vector<Rational> solution(y + 1);
  for (std::size_t k = first; k <= y; ++k) {
    solution[k] = k == y ? gram[y][y] : gram[k][y] / gram[k][k];
  }
  return solution;
}

struct Line {
  Rational slope, intercept, rss, r_squared;
};

inline Line line_of(const lsq::Sums<Rational>& s, bool through_origin) {
  const Rational mean_x = through_origin ? Rational(0) : s.x / s.w;
  const Rational mean_y = through_origin ? Rational(0) : s.y / s.w;
  const Rational sxy = s.xy - mean_x * s.y;
  const Rational syy = s.yy - mean_y * s.y;
  const Rational slope = sxy / (s.xx - mean_x * s.x);
  return {
      .slope = slope, .intercept = mean_y - slope * mean_x, .rss = syy - slope * sxy, .r_squared = slope * sxy / syy};
}

// True if `value` is `exact` itself or one of the two doubles around it.
inline bool is_faithful(double value, const Rational& exact) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  return Rational(std::nextafter(value, -infinity)) < exact && exact < Rational(std::nextafter(value, infinity));
}

// True if no double is nearer, and a tie has gone to the even one.
inline bool is_nearest(double value, const Rational& exact) {
  const double toward = exact < Rational(value) ? -HUGE_VAL : HUGE_VAL;
  const Rational own = abs(Rational(value) - exact);
  const Rational other = abs(Rational(std::nextafter(value, toward)) - exact);
  return own < other || (own == other && std::bit_cast<std::uint64_t>(value) % 2 == 0);
}

inline bool is_close(double value, const Rational& exact, double tolerance) {
  return abs(Rational(value) - exact) <= abs(exact) * Rational(tolerance);
}

inline Rational centre_of(const lsq::Ball& ball) { return Rational(ball.high) + Rational(ball.low); }

// Radii are themselves rounded, which the fit's tolerances allow for.
inline bool encloses(const lsq::Ball& ball, const Rational& exact) {
  return abs(centre_of(ball) - exact) <= Rational(ball.radius * (1 + 0x1p-40));
}

} // namespace oracle
