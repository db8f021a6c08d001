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

Dyadic joined(double high, double low) { return Dyadic(high) + Dyadic(low); }

double sigma_in_units(const Solution& fit) { return fit.df() > 0 ? fit.root_rss / std::sqrt(fit.df()) : not_a_number; }

} // namespace

Gradient Terms::gradient() const {
  return slopes.empty() ? Gradient::at_row(row.size() == 1 ? std::span(&x, 1) : row) : Gradient::of(slopes);
}

Solution Solution::of(const LineFit& fit) {
  const Options& options = fit.options;
  std::vector<Combination> basis;
  const auto reciprocal = [](double root) {
    // `divide` would bring long division into a build that fits only lines.
    const auto [ball, exponent] = quotient(Dyadic(1.0), Dyadic(root));
    return joined(ball.high, ball.low) * Dyadic(1, exponent);
  };
  const Dyadic per_spread = reciprocal(fit.root_spread) * Dyadic(1, -static_cast<int>(fit.spread_unit));
  const Dyadic centre = options.through_origin ? Dyadic() : joined(fit.mean_x, fit.mean_x_low);
  if (!options.through_origin) {
    basis.emplace_back(std::vector{reciprocal(fit.root_weight), Dyadic()}, quotient_bits);
  }
  basis.emplace_back(std::vector{-centre * per_spread, per_spread}, quotient_bits);
  return {.options = options,
          .count = fit.count,
          .skipped = fit.skipped,
          .root_rss = fit.root_rss,
          .root_ssr = fit.root_ssr,
          .unit = static_cast<int>(fit.y_unit),
          .rss = fit.rss,
          .r_squared = fit.r_squared,
          .model = {{joined(fit.intercept, fit.intercept_low), joined(fit.slope, fit.slope_low)}, quotient_bits},
          .covariance = {std::move(basis)},
          .range = fit.range,
          .basis = nullptr};
}

Solution::operator Estimates() const {
  std::vector<double> parameters(terms());
  for (std::size_t term = 0; term < terms(); ++term) {
    parameters[term] = coefficient(term);
  }
  return {.parameters = std::move(parameters),
          .covariance = covariance,
          .sigma = options.known_sigma ? 1 : sigma_in_units(*this),
          .unit = options.known_sigma ? 0 : unit,
          .df = options.known_sigma ? std::numeric_limits<double>::infinity() : df(),
          .fixed = options.through_origin ? 1U : 0U};
}

double Solution::ssr() const { return std::ldexp(root_ssr * root_ssr, 2 * unit); }

double Solution::sigma() const { return std::ldexp(sigma_in_units(*this), unit); }

double Solution::chi_squared() const { return options.known_sigma ? rss : not_a_number; }

double Solution::reduced_chi_squared() const { return df() > 0 ? chi_squared() / df() : not_a_number; }

double Solution::f() const {
  const double ratio = root_ssr / sigma_in_units(*this);
  return ratio * ratio / static_cast<double>(terms() - 1);
}

double Solution::adjusted_r_squared() const {
  // A nonlinear model has no ssr, and its R² is about the mean.
  const bool linear = !std::isnan(root_ssr);
  const double part = root_rss / std::hypot(root_rss, root_ssr);
  const double total_df = count - (options.through_origin && linear ? 0 : 1);
  return df() > 0 ? 1 - (linear ? part * part : 1 - r_squared) * total_df / df() : not_a_number;
}

double Solution::coefficient(std::size_t term) const {
  // A solver's noise must not break a tie, and `approximate` truncates.
  constexpr int noise_bits = 120;
  const Dyadic& factor = model.factors()[term];
  return approximate(factor + factor * Dyadic(1, -noise_bits)).high();
}

Terms Solution::terms_at(std::span<const double> row) const {
  Terms terms{.row = row, .x = apply(options.x_transform, row[0]), .slopes = {}};
  if (basis) {
    basis->fill(terms);
  }
  return terms;
}

bool Solution::is_polynomial() const {
  return !basis && options.x_transform == Transform::none && options.y_transform == Transform::none;
}

double Solution::linear_predict(std::span<const double> row, double offset) const {
  const Terms terms = terms_at(row);
  offset += terms.known;
  if (basis && !basis->is_linear()) {
    return std::isfinite(offset) ? offset : not_a_number;
  }
  return model.at(terms.gradient(), offset);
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
  return y - (is_square(options.y_transform) ? std::copysign(predict(row), y) : predict(row));
}

Interval Solution::interval(const Inference& inference, std::span<const double> row, double weight,
                            double sigma) const {
  const Transform transform = options.y_transform;
  const double centre = linear_predict(row);
  weight = sigma == 0 ? weight : weight_of(transform, invert(transform, centre), sigma);
  const double reach = inference.margin(terms_at(row).gradient(), weight);
  // Across the pole of 1/y the set of plausible values is not an interval.
  if (transform == Transform::reciprocal && std::abs(centre) <= reach) {
    return {.low = not_a_number, .high = not_a_number};
  }
  const bool never_negative = is_square(transform) || transform == Transform::root;
  const double one = invert(transform, never_negative ? std::max(centre - reach, 0.0) : centre - reach);
  const double other = invert(transform, centre + reach);
  const bool falls = transform == Transform::reciprocal || transform >= Transform::negative_log;
  return falls ? Interval{.low = other, .high = one} : Interval{.low = one, .high = other};
}

double Solution::cooks_distance(const Inference& inference, std::span<const double> row, double y,
                                double weight) const {
  return inference.cooks_distance(terms_at(row).gradient(), linear_residual(row, y), weight);
}

double residual_squares(const Solution& solution, const Source& source, double unit) {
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
      const double residual = solution.residual(row, reader.column(row.size())[i]) / unit;
      total = total + Ball{.high = residual * residual * (shape.weighted ? reader.column(row.size() + 1)[i] : 1)};
    }
  }
  return more ? total.high : not_a_number;
}

} // namespace lsq
