#include "lsq/solution.hpp"

#include "reader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace lsq {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
// What a Quotient keeps, and so a line's coefficients.
constexpr int quotient_bits = 100;

// Calls visit(factor * term) for each term of a combination.
template <class T, class Visit>
void for_each_product(const std::vector<T>& factors, std::span<const double> row, Visit visit) {
  visit(factors[0]);
  T term{};
  for (std::size_t k = 1; k < factors.size(); ++k) {
    term = k <= row.size() ? T{row[k - 1]} : term * T{row[0]};
    visit(factors[k] * term);
  }
}

Dyadic joined(double high, double low) { return Dyadic(high) + Dyadic(low); }

// Calls use(row) with the row in the transformed variable. Only models of one predictor have transforms.
template <class Use> double with_linear_row(Transform transform, std::span<const double> row, Use use) {
  const double x = apply(transform, row[0]);
  return use(transform == Transform::none ? row : std::span(&x, 1));
}

} // namespace

Combination::Combination(std::vector<Dyadic> factors, int accuracy)
    : factors_(std::move(factors)), accuracy_(accuracy) {
  for (const Dyadic& factor : factors_) {
    const Quotient near = approximate(factor);
    const double size = std::abs(near.high());
    // This stands for whatever underflows.
    const double tiny = factor.sign() == 0 ? 0 : 0x1p-1000;
    quick_.push_back({.high = near.high(), .low = near.low(), .radius = size * 0x1p-100 + tiny});
    underflow_ += (1 + size) * tiny;
  }
}

double Combination::at(std::span<const double> row, double offset) const {
  if (!std::isfinite(offset) || !std::ranges::all_of(row, [](double value) { return std::isfinite(value); })) {
    return not_a_number;
  }
  Ball quick{.high = offset, .radius = underflow_};
  for_each_product(quick_, row, [&](const Ball& product) { quick = quick + product; });
  // A residual need only be right on the scale of its y.
  if (quick.within(0x1p-54) || quick.radius < std::abs(offset) * 0x1p-90) {
    return std::abs(quick.high) <= quick.radius ? 0 : quick.high;
  }
  Dyadic sum(offset);
  int largest = Dyadic().magnitude();
  for_each_product(factors_, row, [&](const Dyadic& product) {
    sum = sum + product;
    largest = std::max(largest, product.magnitude());
  });
  return sum.magnitude() < largest - accuracy_ ? 0 : approximate(sum).high();
}

Solution Solution::of(const LineFit& fit, const Options& options) {
  std::vector<Combination> basis;
  const auto reciprocal = [](double root) {
    return divide(Dyadic(1.0), Dyadic(std::clamp(root, 0x1p-1074, std::numeric_limits<double>::max())), quotient_bits);
  };
  const Dyadic per_spread = reciprocal(fit.root_spread);
  const Dyadic centre = options.through_origin ? Dyadic() : joined(fit.mean_x, fit.mean_x_low);
  if (!options.through_origin) {
    basis.emplace_back(std::vector{reciprocal(fit.root_weight), Dyadic()}, quotient_bits);
  }
  basis.emplace_back(std::vector{-centre * per_spread, per_spread}, quotient_bits);
  return {.options = options,
          .count = fit.count,
          .skipped = fit.skipped,
          .root_rss = fit.root_rss,
          .root_ssr = std::abs(fit.slope) * fit.root_spread,
          .rss = fit.rss,
          .r_squared = fit.r_squared,
          .model = {{joined(fit.intercept, fit.intercept_low), joined(fit.slope, fit.slope_low)}, quotient_bits},
          .basis = std::move(basis)};
}

double Solution::coefficient(std::size_t term) const { return approximate(model.factors()[term]).high(); }

double Solution::linear_predict(std::span<const double> row, double offset) const {
  return with_linear_row(options.x_transform, row, [&](auto linear) { return model.at(linear, offset); });
}

double Solution::linear_residual(std::span<const double> row, double y) const {
  return 0 - linear_predict(row, -apply(options.y_transform, y));
}

double Solution::predict(std::span<const double> row) const { return invert(options.y_transform, linear_predict(row)); }

double Solution::residual(std::span<const double> row, double y) const {
  if (options.y_transform == Transform::none) {
    return linear_residual(row, y);
  }
  // A model of y² has two branches, and a point belongs to the one on its side.
  return y - (options.y_transform == Transform::square ? std::copysign(predict(row), y) : predict(row));
}

double Solution::root_leverage(std::span<const double> row) const {
  return with_linear_row(options.x_transform, row, [&](auto linear) {
    double norm = 0;
    for (const Combination& direction : basis) {
      norm = std::hypot(norm, direction.at(linear));
    }
    return norm;
  });
}

double residual_squares(const Solution& solution, const Source& source) {
  const Shape& shape = source.shape();
  OwningReader reader(source, {.skip_missing = solution.options.skip_missing});
  std::vector<double> row(shape.predictors);
  Ball total;
  Result<bool> more;
  while ((more = reader.next()).value_or(false)) {
    for (std::size_t i = 0; i < reader.rows(); ++i) {
      for (std::size_t c = 0; c < row.size(); ++c) {
        row[c] = reader.column(c)[i];
      }
      const double residual = solution.residual(row, reader.column(row.size())[i]);
      total = total + Ball{.high = residual * residual * (shape.weighted ? reader.column(row.size() + 1)[i] : 1)};
    }
  }
  return more ? total.high : not_a_number;
}

} // namespace lsq
