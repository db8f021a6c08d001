#include "lsq/solution.hpp"

#include <cmath>

namespace lsq {
namespace {

// The roots of a polynomial in a range, given the roots of its derivative there: at most one between each two.
std::vector<double> roots_between(const Combination& polynomial, std::vector<double> turns, Interval range) {
  const auto at = [&](double x) { return polynomial.at(Gradient::at_row({&x, 1})); };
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
