#pragma once

#include "lsq/dyadic.hpp"

#include <span>
#include <vector>

namespace lsq {

// The derivatives of a quantity by each parameter. It views its values, and does not own them.
struct Gradient {
  double first;
  // If it is one value where more are needed, its powers follow, and are formed without rounding.
  std::span<const double> rest;

  // `derivatives` has one entry for each parameter.
  static Gradient of(std::span<const double> derivatives) {
    return {.first = derivatives.front(), .rest = derivatives.subspan(1)};
  }
  // Of a linear model's prediction: 1 and then the predictors, or 1 and the powers of the only one.
  static Gradient at_row(std::span<const double> row) { return {.first = 1, .rest = row}; }
};

// One factor for each parameter, in full precision and as quick approximations.
class Combination {
public:
  Combination() = default;
  // Each factor is right to about `accuracy` bits.
  Combination(std::vector<Dyadic> factors, int accuracy);

  [[nodiscard]] const std::vector<Dyadic>& factors() const { return factors_; }
  [[nodiscard]] int accuracy() const { return accuracy_; }

  // offset + Σ factor * derivative, right to the last digits however much the products cancel.
  [[nodiscard]] double at(Gradient gradient, double offset = 0) const;

  // Of a polynomial: adds sign * p(x) to each value, as `at` would. The sign is 1 or -1.
  void add_to(std::span<double> values, std::span<const double> x, double sign) const;

  // Of a polynomial: p(x - dx) + dy.
  [[nodiscard]] Combination moved(double dx, double dy) const;

private:
  std::vector<Dyadic> factors_;
  std::vector<Ball> quick_;
  double underflow_ = 0; // what the quick sum may lose when a term or a product underflows
  int accuracy_ = 0;
};

// What `at` gives for a line, with nothing to set up. NaN where its terms cancel too far for that.
double line_at(double x, Pair<double> slope, Pair<double> intercept);

} // namespace lsq
