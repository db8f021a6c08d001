#include "lsq/derivation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace lsq {
namespace {

constexpr std::size_t cells_per_point = 3;
// Reducing a row's fractions takes time as the square of their digits. This is 10,000 rows of 100 digits.
constexpr double max_work = 1e8;

// The decimal places that a column covers when written out in full.
struct Width {
  int highest = 0;
  int lowest = 0;

  void cover(const Decimal& value) {
    constexpr int digits_per_ten_bits = 3;
    highest = std::max(highest, value.exponent + Dyadic(value.digits, 0).bits() * digits_per_ten_bits / 10);
    lowest = std::min(lowest, value.exponent);
  }
};

Fraction divided(const Ratio<Fraction>& ratio) { return ratio.numerator / ratio.denominator; }

} // namespace

Result<std::vector<DecimalPoint>> read_points(std::span<const std::string_view> cells) {
  const std::size_t rows = cells.size() / cells_per_point;
  if (rows > max_derived_points) {
    return fail(Code::too_large, rows, cells_per_point);
  }
  std::vector<DecimalPoint> points(rows);
  std::array<Width, cells_per_point> widths;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::array values{&points[row].x, &points[row].y, &points[row].weight};
    int digits = 0;
    for (std::size_t column = 0; column < cells_per_point; ++column) {
      auto value = Decimal::parse(cells[row * cells_per_point + column]);
      if (!value) {
        return fail(value.error().code, row, column);
      }
      widths[column].cover(*value);
      digits += widths[column].highest - widths[column].lowest;
      *values[column] = std::move(*value);
    }
    if (points[row].weight.digits.sign() < 0) {
      return fail(Code::bad_weight, row, 2);
    }
    if (static_cast<double>(rows) * digits * digits > max_work) {
      return fail(Code::too_large, rows, cells_per_point);
    }
  }
  return points;
}

Sums<Fraction> sum_points(std::span<const DecimalPoint> points) {
  Sums<Decimal> sums;
  for (const auto& [x, y, weight] : points) {
    sums.add(x, y, weight);
  }
  return sums.map([](const Decimal& sum) { return Fraction(sum); });
}

Trial try_line(const Sums<Fraction>& sums, const Fraction& intercept, const Fraction& slope) {
  const Sums<Fraction> tilted = sums.sheared(slope);
  const Sums<Fraction> residuals = tilted.shifted(0, -intercept);
  return {.rss = residuals.yy,
          .sum_e = residuals.y,
          .sum_xe = residuals.xy,
          .by_intercept = residuals.y * -2,
          .by_slope = residuals.xy * -2,
          .centroid_intercept = tilted.y / sums.w};
}

Derivation derive(const Sums<Fraction>& sums, bool through_origin) {
  const auto form = closed_form(sums, {}, {}, through_origin);
  Derivation result{.sums = sums,
                    .means = sums.map([&](const Fraction& sum) { return sum / sums.w; }),
                    .sxx = form.centred.xx / sums.w,
                    .sxy = form.centred.xy / sums.w,
                    .syy = form.centred.yy / sums.w,
                    .line = std::nullopt};
  if (form.fitted.xx.sign() > 0) {
    BestLine& line = result.line.emplace();
    line.slope = divided(form.slope);
    line.intercept = divided(form.intercept);
    const Trial check = try_line(sums, line.intercept, line.slope);
    line.rss = check.rss;
    line.sum_e = check.sum_e;
    line.sum_xe = check.sum_xe;
    line.sst = form.fitted.yy / sums.w;
    line.ssr = line.sst - line.rss;
    if (line.sst.sign() != 0) {
      line.r_squared = divided(form.r_squared);
    }
  }
  return result;
}

TableRow tabulate(const Derivation& derivation, const DecimalPoint& point) {
  TableRow row;
  row.x = Fraction(point.x);
  row.y = Fraction(point.y);
  row.weight = Fraction(point.weight);
  row.xx = Fraction(point.weight * point.x * point.x);
  row.xy = Fraction(point.weight * point.x * point.y);
  row.yy = Fraction(point.weight * point.y * point.y);
  row.dx = row.x - derivation.means.x;
  row.dy = row.y - derivation.means.y;
  const auto weighted = [&](const Fraction& a, const Fraction& b) {
    return Fraction(row.weight.numerator() * a.numerator() * b.numerator(),
                    row.weight.denominator() * a.denominator() * b.denominator());
  };
  row.dxx = weighted(row.dx, row.dx);
  row.dxy = weighted(row.dx, row.dy);
  row.dyy = weighted(row.dy, row.dy);
  if (derivation.line) {
    row.fitted = derivation.line->intercept + derivation.line->slope * row.x;
    row.residual = row.y - row.fitted;
    row.squared_residual = weighted(row.residual, row.residual);
  }
  return row;
}

} // namespace lsq
