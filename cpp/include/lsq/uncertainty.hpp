#pragma once

// The uncertainty of a formula's value, to first order, by the GUM (JCGM 100:2008, 5.1, 5.2 and G.4).

#include "lsq/error.hpp"
#include "lsq/formula.hpp"
#include "lsq/solution.hpp"

#include <limits>
#include <span>
#include <vector>

namespace lsq {

// What one name of the formula stands for.
struct Input {
  double value = 0;
  double u = 0; // a standard uncertainty, with `df` degrees of freedom
  double df = std::numeric_limits<double>::infinity();
  double limit = 0;             // Δ of a uniform error
  std::vector<double> readings; // if there are any, they give the value, u and df
  int term = -1;                // if not negative, the input is this coefficient of the fit and nothing else is read
  bool exponential = false;     // the input is e to that coefficient, as a curve's a is
};

// One independent source of uncertainty. `share` is its part of the result's variance.
struct Part {
  double u = 0, df = 0, share = 0;
};

struct Contribution {
  double value = 0, u = 0, sensitivity = 0, share = 0;
  Part scatter, limit;
};

struct Propagated {
  double value = 0, u = 0, relative = 0, df = 0, k = 0, expanded = 0;
  double difference = 0, deviations = 0; // from the accepted value: as a part of it, and in units of u
  std::vector<Contribution> inputs;      // a coefficient has no share here
  Contribution fit;                      // all coefficients together, in the result's unit
};

struct Propagation {
  double level = 0.95;
  // Adds t·s and Δ in quadrature, as many university physics courses do. The result then has no df and no k.
  bool limits_whole = false;
  double accepted = std::numeric_limits<double>::quiet_NaN();
  const Solution* fit = nullptr;
  // The rows that were fitted, with a further predictor last: Δ of each y, in the unit in which y was given.
  const Source* measured = nullptr;
};

// `inputs` has an entry for each name. out_of_domain if there is no value, and out_of_range, with the input as its
// column, if there is no derivative. bad_argument if `measured` are not the rows of the fit.
Result<Propagated> propagate(const Formula& formula, std::span<const Input> inputs, const Propagation& options = {});

} // namespace lsq
