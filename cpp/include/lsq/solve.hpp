#pragma once

// x from y, for a model of one predictor.

#include "lsq/error.hpp"
#include "lsq/solution.hpp"

#include <span>
#include <vector>

namespace lsq {

// Every x in [low, high] at which a model predicts y, or the one x anywhere at which a line or curve does. A formula
// is searched in 1,024 steps, so two roots within one step are missed.
std::vector<double> solve_for_x(const Solution& solution, double y, Interval range);

struct Root {
  double x;
  double slope; // of the transformed y by x
};

// The x at which the transformed y is `target`. An end of `range` may be infinite, and then the x among the fitted
// ones is taken, or else the nearest. out_of_domain if there is none, and ambiguous if there are several.
Result<Root> find_root(const Solution& solution, double target, Interval range);
// The same for a line or curve alone, which spares a program the search.
Result<Root> find_root_of_line(const Solution& solution, double target, Interval range);

struct Unknown {
  std::vector<double> readings; // of y
  double weight = 1;            // of each, unless it has
  double sigma = 0;             // a known σ
  Interval range = everywhere;
};

struct Solved {
  double x, standard_error, low, high;
};

// The classical estimate, with its error to first order. `inference` must be of this solution.
Result<Solved> solve(const Solution& solution, const Inference& inference, const Unknown& unknown,
                     decltype(&find_root) find = find_root);

} // namespace lsq
