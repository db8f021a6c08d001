#pragma once

#include "lsq/dyadic.hpp"
#include "lsq/line.hpp"
#include "lsq/source.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace lsq {

// A linear combination of terms, in full precision and as quick approximations.
class Combination {
public:
  // Each factor is right to about `accuracy` bits.
  Combination(std::vector<Dyadic> factors, int accuracy);

  [[nodiscard]] const std::vector<Dyadic>& factors() const { return factors_; }
  [[nodiscard]] int accuracy() const { return accuracy_; }

  // offset + Σ factor * term, right to the last digits however much the terms cancel. The terms are 1 and then
  // the values in `row`, or 1 and the powers of its only value.
  [[nodiscard]] double at(std::span<const double> row, double offset = 0) const;

private:
  std::vector<Dyadic> factors_;
  std::vector<Ball> quick_;
  double underflow_ = 0; // what the quick sum may lose when a term or a product underflows
  int accuracy_;
};

// What every solver returns, and all that inference needs. Terms are numbered from the constant, whose factor is
// zero through the origin.
struct Solution {
  Options options;
  double count;
  double skipped;
  double root_rss;
  double root_ssr; // of the part of y's sum of squares that the model explains
  double rss;
  double r_squared;
  Combination model;
  // An orthonormal basis of the model under the weights: the squares of these sum to a row's leverage.
  std::vector<Combination> basis;

  static Solution of(const LineFit& fit, const Options& options);

  [[nodiscard]] std::size_t terms() const { return model.factors().size(); }
  [[nodiscard]] double ssr() const { return root_ssr * root_ssr; }
  [[nodiscard]] double coefficient(std::size_t term) const;
  // These take x and y as measured, and apply the transforms themselves. NaN outside the model's domain.
  [[nodiscard]] double predict(std::span<const double> row) const;
  [[nodiscard]] double residual(std::span<const double> row, double y) const;
  // The same in the transformed variables, where the model is linear.
  [[nodiscard]] double linear_predict(std::span<const double> row, double offset = 0) const;
  [[nodiscard]] double linear_residual(std::span<const double> row, double y) const;
  [[nodiscard]] double root_leverage(std::span<const double> row) const;
};

// Σ w (y - ŷ)² in the units of y, by which models with different transforms compare. NaN if a ŷ does not exist.
double residual_squares(const Solution& solution, const Source& source);

} // namespace lsq
