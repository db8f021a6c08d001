#pragma once

// A line fit as it is worked by hand, in exact fractions.

#include "lsq/error.hpp"
#include "lsq/fraction.hpp"
#include "lsq/sums.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace lsq {

inline constexpr std::size_t max_derived_points = 10'000;

struct DecimalPoint {
  Decimal x, y, weight;
};

// Reads cells x, y, weight, x, y, weight, ... too_large when the exact working would take more than a moment.
Result<std::vector<DecimalPoint>> read_points(std::span<const std::string_view> cells);
Sums<Fraction> sum_points(std::span<const DecimalPoint> points);

// A line, best or not, held against the data.
struct Trial {
  Fraction rss;
  Fraction sum_e, sum_xe;          // both zero for the best line with an intercept
  Fraction by_intercept, by_slope; // the partial derivatives of rss
  Fraction centroid_intercept;     // the intercept that takes this slope through the centroid
};

// sums.w must be positive, here and below.
Trial try_line(const Sums<Fraction>& sums, const Fraction& intercept, const Fraction& slope);

struct BestLine {
  Fraction slope, intercept;
  Fraction rss, ssr, sst;
  std::optional<Fraction> r_squared;
  Fraction sum_e, sum_xe;
};

struct Derivation {
  Sums<Fraction> sums;
  Sums<Fraction> means;
  Fraction sxx, sxy, syy;
  std::optional<BestLine> line; // none when no slope is unique
};

Derivation derive(const Sums<Fraction>& sums, bool through_origin = false);

// A row of the hand table. Products include the weight. The last three are zero when there is no line.
struct TableRow {
  Fraction x, y, weight, xx, xy, yy;
  Fraction dx, dy, dxx, dxy, dyy;
  Fraction fitted, residual, squared_residual;
};

TableRow tabulate(const Derivation& derivation, const DecimalPoint& point);

} // namespace lsq
