#include "lsq/solve.hpp"

#include <algorithm>
#include <cmath>

namespace lsq {
namespace {

double value_at(const Combination& polynomial, double x) { return polynomial.at(Gradient::at_row({&x, 1})); }

// Where a function that has `sign` at `low` loses it.
template <class Function> double bisect(Function at, double low, double high, double sign) {
  // Zero is tried first: closing in on a root there would stop wherever the values underflow.
  const auto split = [&] { return low < 0 && high > 0 ? 0 : low / 2 + high / 2; };
  for (double middle = split(); low < middle && middle < high; middle = split()) {
    const double value = at(middle);
    (value * sign > 0 ? low : high) = middle;
    low = value == 0 ? middle : low;
  }
  return high;
}

// The roots of a function in a range, which `turns` cut into parts with at most one each.
template <class Function> std::vector<double> roots_between(Function at, std::vector<double> turns, Interval range) {
  std::vector<double> roots;
  turns.push_back(range.high);
  double start = range.low;
  if (at(start) == 0) {
    roots.push_back(start);
  }
  for (const double end : turns) {
    const double first = at(start);
    if (start < end && std::abs(first) > 0 && at(end) * std::copysign(1.0, first) <= 0) {
      const double root = at(end) == 0 ? end : bisect(at, start, end, std::copysign(1.0, first));
      // The sign changes across a pole too.
      if (std::abs(at(root)) <= std::max(std::abs(first), std::abs(at(end)))) {
        roots.push_back(root);
      }
    }
    start = end;
  }
  return roots;
}

Combination derivative_of(const Combination& polynomial) {
  std::vector<Dyadic> factors(polynomial.factors().size() - 1);
  for (std::size_t k = 0; k < factors.size(); ++k) {
    factors[k] = polynomial.factors()[k + 1] * Dyadic(static_cast<double>(k + 1));
  }
  return {std::move(factors), polynomial.accuracy()};
}

bool is_line(const Solution& solution) { return !solution.basis && solution.terms() == 2; }

// Of a formula or a polynomial.
std::vector<double> roots_in(const Solution& solution, double target, Interval range) {
  std::vector<double> turns;
  std::vector<Combination> derivatives;
  if (solution.basis) {
    constexpr int steps = 1024;
    for (int step = 1; step < steps; ++step) {
      turns.push_back(range.low + (range.high - range.low) * step / steps);
    }
  } else if (solution.terms() < 2) {
    return {};
  } else {
    for (Combination next = derivative_of(solution.model); next.factors().size() > 1; next = derivative_of(next)) {
      derivatives.push_back(next);
    }
  }
  for (;; derivatives.pop_back()) {
    const auto at = [&](double x) {
      return derivatives.empty() ? solution.linear_predict({&x, 1}, -target) : value_at(derivatives.back(), x);
    };
    turns = roots_between(at, turns, range);
    if (derivatives.empty()) {
      return turns;
    }
  }
}

} // namespace

std::vector<double> solve_for_x(const Solution& solution, double y, Interval range) {
  const double target = apply(solution.options.y_transform, y);
  if (!std::isfinite(target)) {
    return {};
  }
  if (!is_line(solution)) {
    return roots_in(solution, target, range);
  }
  const auto root = find_root_of_line(solution, target, everywhere);
  return root ? std::vector{root->x} : std::vector<double>{};
}

Result<Root> find_root_of_line(const Solution& solution, double target, Interval range) {
  const Transform transform = solution.options.x_transform;
  const auto& factors = solution.model.factors();
  const double x = invert(transform, quotient(Dyadic(target) - factors[0], factors[1]).high());
  if (factors[1].sign() == 0 || !std::isfinite(x) || x < range.low || x > range.high) {
    return fail(Code::out_of_domain);
  }
  const double stretch = propagate(transform, x, transform == Transform::reciprocal ? -1 : 1);
  return Root{.x = x, .slope = solution.coefficient(1) * stretch};
}

Result<Root> find_root(const Solution& solution, double target, Interval range) {
  if (is_line(solution)) {
    return find_root_of_line(solution, target, range);
  }
  const auto [least, greatest] = solution.range;
  const bool bounded = std::isfinite(range.high - range.low);
  // The search widens from the fitted x, by a sixteenth of their span at first and at last by a million spans.
  for (int widening = 0; widening <= (bounded ? 0 : 25); ++widening) {
    const double reach = widening == 0 ? 0 : std::ldexp(greatest - least, widening - 5);
    const Interval near{.low = std::max(range.low, least - reach), .high = std::min(range.high, greatest + reach)};
    const auto roots =
        bounded || near.low <= near.high ? roots_in(solution, target, bounded ? range : near) : std::vector<double>{};
    if (roots.size() > 1) {
      return fail(Code::ambiguous, roots.size());
    }
    if (!roots.empty()) {
      const double x = roots.front();
      return Root{.x = x,
                  .slope = solution.basis ? solution.basis->slope_at(x) : value_at(derivative_of(solution.model), x)};
    }
  }
  return fail(Code::out_of_domain);
}

Result<Solved> solve(const Solution& solution, const Inference& inference, const Unknown& unknown,
                     decltype(&find_root) find) {
  const Transform transform = solution.options.y_transform;
  if (unknown.readings.empty()) {
    return fail(Code::too_few_points);
  }
  std::vector<double> images = unknown.readings;
  for (double& image : images) {
    image = apply(transform, image);
  }
  const double target = mean_of(images);
  const auto root = std::isfinite(target) ? find(solution, target, unknown.range) : fail(Code::out_of_domain);
  if (!root) {
    return std::unexpected(root.error());
  }
  const double each =
      unknown.sigma == 0 ? unknown.weight : weight_of(transform, invert(transform, target), unknown.sigma);
  const double weight = each * static_cast<double>(images.size());
  const Terms terms = solution.terms_at({&root->x, 1});
  const double steepness = std::abs(root->slope);
  const double margin = inference.margin(terms.gradient(), weight) / steepness;
  return Solved{.x = root->x,
                .standard_error = inference.standard_error(terms.gradient(), weight) / steepness,
                .low = root->x - margin,
                .high = root->x + margin};
}

} // namespace lsq
