#pragma once

#include "lsq/combination.hpp"
#include "lsq/covariance.hpp"
#include "lsq/inference.hpp"
#include "lsq/line.hpp"
#include "lsq/source.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace lsq {

// A row as the model sees it.
struct Terms {
  std::span<const double> row;
  double x = 0;               // the only predictor, transformed
  std::vector<double> slopes; // a formula's derivative by each term
  double known = 0;           // the part of a formula's value that no term's factor multiplies

  // It views these terms.
  [[nodiscard]] Gradient gradient() const;
};

// The shape of a model that was given as a formula.
class Basis {
public:
  virtual ~Basis() = default;

  // If not, `known` is the whole value, and `slopes` serve only for errors.
  [[nodiscard]] virtual bool is_linear() const = 0;
  virtual void fill(Terms& terms) const = 0;
  [[nodiscard]] virtual double slope_at(double x) const = 0;
};

// A model, solved. Terms are numbered from the constant, whose factor is zero through the origin.
struct Solution {
  Options options;
  double count;
  double skipped;
  double root_rss;
  double root_ssr; // of the part of y's sum of squares that the model explains
  int unit = 0;    // those two are over 2^unit, which is 1 but for extreme data
  double rss;
  double r_squared;
  Combination model;
  // Of the coefficients, when a y of weight 1 has variance 1. Its directions are an orthonormal basis of the model.
  Covariance covariance;
  Interval range{};                   // of the fitted x
  std::shared_ptr<const Basis> basis; // null unless the model is a formula

  static Solution of(const LineFit& fit);

  // Implicit, so that Inference(solution, level) reads as it should.
  operator Estimates() const;

  [[nodiscard]] std::size_t terms() const { return model.factors().size(); }
  [[nodiscard]] double ssr() const;
  [[nodiscard]] double df() const { return count - static_cast<double>(covariance.rank()); }
  [[nodiscard]] double sigma() const;
  // NaN unless σ is known. The second is over the degrees of freedom.
  [[nodiscard]] double chi_squared() const;
  [[nodiscard]] double reduced_chi_squared() const;
  [[nodiscard]] double f() const;
  [[nodiscard]] double adjusted_r_squared() const;
  [[nodiscard]] double coefficient(std::size_t term) const;
  // For a fit of one predictor: whether `model` alone gives y from x.
  [[nodiscard]] bool is_polynomial() const;
  // These take x and y as measured, and apply the transforms themselves. NaN outside the model's domain.
  [[nodiscard]] Terms terms_at(std::span<const double> row) const;
  [[nodiscard]] double predict(std::span<const double> row) const;
  [[nodiscard]] double residual(std::span<const double> row, double y) const;
  // The same in the transformed variables, where the model is linear.
  [[nodiscard]] double linear_predict(std::span<const double> row, double offset = 0) const;
  [[nodiscard]] double linear_residual(std::span<const double> row, double y) const;

  // `inference` must be of this solution. The interval is in the units of y, as is `sigma`, which if it is not zero
  // gives the new observation's weight.
  [[nodiscard]] Interval interval(const Inference& inference, std::span<const double> row, double weight,
                                  double sigma = 0) const;
  [[nodiscard]] double cooks_distance(const Inference& inference, std::span<const double> row, double y,
                                      double weight) const;
};

// Σ w (y - ŷ)² in the units of y, by which models with different transforms compare. NaN if a ŷ does not exist.
// Residuals are counted in `unit`, which can keep their squares in range.
double residual_squares(const Solution& solution, const Source& source, double unit = 1);

} // namespace lsq
