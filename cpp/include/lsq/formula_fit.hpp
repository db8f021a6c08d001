#pragma once

// Fits y to a formula of x. One that is linear in its parameters goes to the exact solver of model.hpp. Any other is
// fitted by Levenberg-Marquardt, from the given start or from one that is searched for.

#include "lsq/error.hpp"
#include "lsq/formula.hpp"
#include "lsq/solution.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

namespace lsq {

inline constexpr std::size_t max_parameters = 20;

// What one name of the formula stands for.
struct Symbol {
  // A constant's value. A parameter's start, if it has one, and in a result its estimate.
  double value = std::numeric_limits<double>::quiet_NaN();
  int term = 0; // negative for the variable and the constants; in a result, a parameter's term of the solution

  [[nodiscard]] bool is_parameter() const { return term >= 0; }
};

enum class Form : std::uint8_t { polynomial, linear, nonlinear };

struct Model {
  Formula formula;
  std::vector<Symbol> symbols; // one for each name
  std::size_t variable = 0;
  Form form = Form::nonlinear; // set in a result
};

struct FormulaFit {
  Model model;
  Solution solution;
};

// Of the options, only skip_missing and known_sigma apply. A nonlinear fit holds its rows in memory.
// rank_deficient, with a name as its column, if the data do not determine that parameter. not_converged if no minimum
// was found. out_of_domain if the formula has no value at a row, or without a row's column at any start that was tried.
Result<FormulaFit> fit_formula(const Source& source, Model model, const Options& options = {});

// The `basis` of a fitted model's solution, for one that was stored without it.
std::shared_ptr<const Basis> basis_of(const Model& model);

} // namespace lsq
