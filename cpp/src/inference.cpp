#include "lsq/inference.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace lsq {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

double square(double value) { return value * value; }

// The roots of a polynomial in a range, given the roots of its derivative there: at most one between each two.
std::vector<double> roots_between(const Combination& polynomial, std::vector<double> turns, Interval range) {
  const auto at = [&](double x) { return polynomial.at({&x, 1}); };
  std::vector<double> roots;
  turns.push_back(range.high);
  double start = range.low;
  if (at(start) == 0) {
    roots.push_back(start);
  }
  for (const double end : turns) {
    const double first = at(start);
    if (start < end && first != 0 && at(end) * std::copysign(1.0, first) <= 0) {
      double low = at(end) == 0 ? end : start;
      double high = end;
      // Zero is tried first: closing in on a root there would stop wherever the values underflow.
      const auto split = [&] { return low < 0 && high > 0 ? 0 : low / 2 + high / 2; };
      for (double middle = split(); low < middle && middle < high; middle = split()) {
        const double value = at(middle);
        (value * std::copysign(1.0, first) > 0 ? low : high) = middle;
        low = value == 0 ? middle : low;
      }
      roots.push_back(high);
    }
    start = end;
  }
  return roots;
}

} // namespace

Inference::Inference(const Solution& solution, double level)
    : solution_(&solution), df_(solution.count - static_cast<double>(solution.basis.size())),
      sigma_(df_ > 0 ? solution.root_rss / std::sqrt(df_) : not_a_number), t_factor_(student_t_factor(level, df_)) {}

double Inference::f() const {
  const auto slopes = static_cast<double>(solution_->terms() - 1);
  return square(solution_->root_ssr / sigma_) / slopes;
}

double Inference::adjusted_r_squared() const {
  const double unexplained = square(solution_->root_rss / std::hypot(solution_->root_rss, solution_->root_ssr));
  const double total_df = solution_->count - (solution_->options.through_origin ? 0 : 1);
  return df_ > 0 ? 1 - unexplained * total_df / df_ : not_a_number;
}

double Inference::error_of(std::size_t term, double deviation) const {
  if (!std::isfinite(deviation)) {
    return deviation;
  }
  Dyadic variance;
  for (const Combination& direction : solution_->basis) {
    const Dyadic factor =
        direction.factors()[term].truncated(2 * std::numeric_limits<double>::digits) * Dyadic(deviation);
    variance = variance + factor * factor;
  }
  return approximate(variance).root();
}

std::vector<Coefficient> Inference::coefficients() const {
  std::vector<Coefficient> rows;
  for (std::size_t term = solution_->options.through_origin ? 1 : 0; term < solution_->terms(); ++term) {
    const double estimate = solution_->coefficient(term);
    const double error = error_of(term, sigma_);
    const double t = estimate / error;
    rows.push_back({.estimate = estimate,
                    .standard_error = error,
                    .t = t,
                    .p = student_p(t, df_),
                    .low = estimate - t_factor_ * error,
                    .high = estimate + t_factor_ * error});
  }
  return rows;
}

Interval Inference::interval(std::span<const double> row, double weight) const {
  const Transform transform = solution_->options.y_transform;
  const double centre = solution_->linear_predict(row);
  const double reach = t_factor_ * sigma_ * std::hypot(solution_->root_leverage(row), 1 / std::sqrt(weight));
  // Across the pole of 1/y the set of plausible values is not an interval.
  if (transform == Transform::reciprocal && std::abs(centre) <= reach) {
    return {.low = not_a_number, .high = not_a_number};
  }
  const bool never_negative = transform == Transform::square || transform == Transform::root;
  const double one = invert(transform, never_negative ? std::max(centre - reach, 0.0) : centre - reach);
  const double other = invert(transform, centre + reach);
  return transform == Transform::reciprocal ? Interval{.low = other, .high = one} : Interval{.low = one, .high = other};
}

// Cook, "Detection of influential observation in linear regression" (1977).
double Inference::cooks_distance(std::span<const double> row, double y, double weight) const {
  const double leverage = weight * square(solution_->root_leverage(row));
  // The leverage is good to a few ulps, so nearer to 1 than this the quotient would be rounding over rounding.
  if (1 - leverage < 0x1p-48) {
    return not_a_number;
  }
  const double standardised = weight * square(solution_->linear_residual(row, y) / sigma_);
  return standardised * leverage / (static_cast<double>(solution_->basis.size()) * square(1 - leverage));
}

Measurement Inference::measure(std::size_t term, const MeasurementOptions& options) const {
  const double estimate = solution_->coefficient(term);
  const double error = error_of(term, sigma_);
  const double t_factor = options.use_t_factor ? t_factor_ : 1;
  const double type_a = t_factor * error;
  const double type_b = error_of(term, options.instrument_limit * std::numbers::inv_sqrt3);
  const double combined = std::hypot(type_a, type_b);
  const double value = options.reciprocal ? options.factor / estimate : options.factor * estimate;
  const double sensitivity = options.reciprocal ? value / estimate : options.factor;
  return {.estimate = estimate,
          .standard_error = error,
          .t_factor = t_factor,
          .type_a = type_a,
          .type_b = type_b,
          .combined = combined,
          .value = value,
          .uncertainty = std::abs(sensitivity) * combined};
}

std::vector<double> solve_for_x(const Solution& solution, double y, Interval range) {
  const double target = apply(solution.options.y_transform, y);
  if (!std::isfinite(target) || solution.terms() < 2) {
    return {};
  }
  std::vector<Dyadic> factors = solution.model.factors();
  factors[0] = factors[0] - Dyadic(target);
  if (factors.size() == 2) {
    const double x = invert(solution.options.x_transform, quotient(-factors[0], factors[1]).high());
    return std::isfinite(x) ? std::vector{x} : std::vector<double>{};
  }
  std::vector<Combination> derivatives;
  while (factors.size() > 1) {
    derivatives.emplace_back(factors, solution.model.accuracy());
    for (std::size_t k = 1; k < factors.size(); ++k) {
      factors[k - 1] = factors[k] * Dyadic(static_cast<double>(k));
    }
    factors.pop_back();
  }
  std::vector<double> roots;
  for (; !derivatives.empty(); derivatives.pop_back()) {
    roots = roots_between(derivatives.back(), roots, range);
  }
  return roots;
}

} // namespace lsq
