#pragma once

#include "lsq/formula_fit.hpp"
#include "triangle.hpp"

#include <span>
#include <vector>

namespace lsq {

struct Point {
  double x, y, root_weight;
};

Interval range_of(std::span<const Point> points);

// The names of a model's parameters. The formula is linear in the first `linear` of them together.
struct Unknowns {
  std::vector<std::size_t> names;
  std::size_t linear = 0;
};

// A value for each name, and the length of the weighted residuals there: infinite if the formula has no value.
struct Candidate {
  std::vector<double> values;
  double misfit = std::numeric_limits<double>::infinity();
};

// Where a descent has ended.
struct Descent {
  Triangle triangle;
  bool converged;
};

class Minimiser {
public:
  // It views all three.
  Minimiser(const Model& model, const Unknowns& unknowns, std::span<const Point> points);

  // With the linear parameters replaced by the best for the others.
  Candidate project(std::vector<double> values);
  // Moves a projected trial downhill.
  Descent descend(Candidate& trial, int iterations);
  // Of the derivatives by every parameter, and the residuals.
  Triangle linearise(const std::vector<double>& values) { return factorise(by_all_, values, unknowns_->names.size()); }
  // How far rounding alone may move the residuals.
  [[nodiscard]] double noise(const Triangle& triangle, const std::vector<double>& values) const;

private:
  Triangle factorise(Evaluator& evaluator, const std::vector<double>& values, std::size_t columns);
  std::vector<double> step(Triangle triangle, std::vector<double> values, const std::vector<double>& scales,
                           double damping);

  std::size_t variable_;
  const Unknowns* unknowns_;
  std::span<const Point> points_;
  Evaluator by_linear_, by_all_;
  std::vector<double> cells_;
  double y_length_ = 0;
};

// The best of many descents from random starts. `given` has NaN for each parameter that is to be drawn.
Candidate search(const Model& model, const Unknowns& unknowns, std::span<const Point> points,
                 const std::vector<double>& given);

} // namespace lsq
