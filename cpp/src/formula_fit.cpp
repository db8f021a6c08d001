#include "lsq/formula_fit.hpp"

#include "lsq/model.hpp"
#include "nonlinear.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace lsq {
namespace {

// Whether the formula is linear in these names together.
bool is_linear_in(const Formula& formula, const std::vector<std::size_t>& names) {
  Evaluator marks(formula, 1);
  for (const std::size_t name : names) {
    marks.vary(name);
  }
  return std::ranges::all_of(formula.nodes, [&](const Node& node) {
    if (node.op <= Op::subtract || node.op == Op::negate) {
      return true;
    }
    const bool is_product = node.op == Op::multiply || node.op == Op::juxtapose;
    const bool left = marks.varies(node.left);
    const bool right = marks.varies(node.right);
    return is_product ? !(left && right) : !right && (!left || node.op == Op::divide);
  });
}

Unknowns unknowns_of(const Model& model) {
  Unknowns unknowns;
  std::vector<std::size_t> others;
  for (std::size_t name = 0; name < model.symbols.size(); ++name) {
    if (model.symbols[name].is_parameter()) {
      unknowns.names.push_back(name);
      if (!is_linear_in(model.formula, unknowns.names)) {
        unknowns.names.pop_back();
        others.push_back(name);
      }
    }
  }
  unknowns.linear = unknowns.names.size();
  for (const std::size_t name : others) {
    unknowns.names.push_back(name);
  }
  return unknowns;
}

// The formula and its derivatives by every name, at each x. Its value is the result.
const double* work_out(Evaluator& evaluator, const Model& model, std::span<const double> x, bool zero_parameters) {
  for (std::size_t name = 0; name < model.symbols.size(); ++name) {
    const Symbol& symbol = model.symbols[name];
    const double value = zero_parameters && symbol.is_parameter() ? 0 : symbol.value;
    for (std::size_t i = 0; i < x.size(); ++i) {
      evaluator.input(name)[i] = name == model.variable ? x[i] : value;
    }
    evaluator.vary(name);
  }
  const double* const values = evaluator.evaluate(x.size());
  evaluator.differentiate(x.size());
  return values;
}

class FormulaBasis final : public Basis {
public:
  explicit FormulaBasis(Model model) : model_(std::move(model)) {}

  [[nodiscard]] bool is_linear() const override { return model_.form == Form::linear; }

  void fill(Terms& terms) const override {
    Evaluator evaluator(model_.formula, 1);
    terms.known = *work_out(evaluator, model_, {&terms.x, 1}, is_linear());
    terms.slopes = std::vector<double>(model_.symbols.size() + 1);
    for (std::size_t name = 0; name < model_.symbols.size(); ++name) {
      if (const Symbol& symbol = model_.symbols[name]; symbol.is_parameter()) {
        terms.slopes[static_cast<std::size_t>(symbol.term)] = *evaluator.derivative(name);
      }
    }
  }

  [[nodiscard]] double slope_at(double x) const override {
    Evaluator evaluator(model_.formula, 1);
    work_out(evaluator, model_, {&x, 1}, false);
    return *evaluator.derivative(model_.variable);
  }

private:
  Model model_;
};

// A linear formula as several predictors: the factor of each parameter, and y less the part that has no parameter.
class Factors final : public Source {
public:
  Factors(const Source& source, const Model& model, std::size_t predictors)
      : Source({.rows = source.shape().rows, .predictors = predictors, .weighted = source.shape().weighted}),
        source_(&source), model_(&model), cells_(3 * chunk_rows) {}

  bool read(std::size_t first, std::size_t count, double* out) const override {
    if (!source_->read(first, count, cells_.data())) {
      return false;
    }
    Evaluator evaluator(model_->formula, Triangle::block);
    for (std::size_t start = 0; start < count; start += Triangle::block) {
      const auto x = std::span(cells_).subspan(start, std::min(Triangle::block, count - start));
      const double* const rest = work_out(evaluator, *model_, x, true);
      for (std::size_t i = 0; i < x.size(); ++i) {
        put_row(evaluator, i, rest[i], start + i, out);
      }
    }
    return true;
  }

  // Of the x that have been read and will be used.
  [[nodiscard]] Interval range() const { return range_; }

  // A refusal of the row last read, in the columns of the source.
  [[nodiscard]] Error translated(Error error) const {
    const std::size_t predictors = shape().predictors;
    error.column = error.column < predictors ? 0 : error.column - predictors + 1;
    const double given = cells_[error.column * chunk_rows + error.row % chunk_rows];
    if (error.code == Code::not_a_number && !std::isinf(given)) {
      return {.code = Code::out_of_domain, .row = error.row};
    }
    return error;
  }

private:
  // `i` is the row's place in the evaluator, and `rest` its part that has no parameter.
  void put_row(Evaluator& evaluator, std::size_t i, double rest, std::size_t row, double* out) const {
    const double x = cells_[row];
    double* const y = out + shape().predictors * chunk_rows;
    // Where x is sound, infinity has the reader refuse a value that does not exist, and not skip it.
    const double fault = std::isfinite(x) ? everywhere.high : x;
    const auto sound = [&](double value) { return std::isfinite(value + x * 0) ? value : fault; };
    for (std::size_t name = 0; name < model_->symbols.size(); ++name) {
      if (const int term = model_->symbols[name].term; term > 0) {
        out[static_cast<std::size_t>(term - 1) * chunk_rows + row] = sound(evaluator.derivative(name)[i]);
      }
    }
    y[row] = cells_[chunk_rows + row] - sound(rest);
    if (shape().weighted) {
      y[chunk_rows + row] = cells_[2 * chunk_rows + row];
    }
    if (std::isfinite(y[row]) && (!shape().weighted || y[chunk_rows + row] > 0)) {
      range_.include(x);
    }
  }

  const Source* source_;
  const Model* model_;
  mutable std::vector<double> cells_;
  mutable Interval range_ = nowhere;
};

// The factors of a sum of powers of x agree with those powers everywhere, and those of no other formula agree here.
constexpr std::array probes{2.0, -3.0, 0x1p-30, 0x1p40, -0x1p40};

// n if the values at the probes are `factor` times xⁿ, and otherwise -1.
int power_at_probes(const double* values, double factor) {
  auto expected = probes;
  expected.fill(factor);
  for (int power = 0; std::cmp_less_equal(power, max_degree); ++power) {
    bool agrees = true;
    for (std::size_t i = 0; i < probes.size(); ++i) {
      agrees = agrees && std::abs(values[i] - expected[i]) < std::abs(expected[i]) * 1e-14;
      expected[i] *= probes[i];
    }
    if (agrees) {
      return power;
    }
  }
  return -1;
}

Combination with_constant_over(const Combination& combination, double divisor) {
  std::vector<Dyadic> factors = combination.factors();
  factors[0] = divide(factors[0], Dyadic(divisor), combination.accuracy());
  return {std::move(factors), combination.accuracy()};
}

Result<Solution> fit_linear(const Source& source, Options options, Model& model, const Unknowns& unknowns) {
  const std::size_t count = unknowns.names.size();
  Evaluator evaluator(model.formula, probes.size());
  const double* const rest = work_out(evaluator, model, probes, true);
  std::uint64_t powers = 0;
  for (const std::size_t name : unknowns.names) {
    const int power = model.symbols[name].term = power_at_probes(evaluator.derivative(name), 1);
    powers |= std::uint64_t{1} << static_cast<unsigned>(power < 0 ? 63 : power);
  }
  // A polynomial's powers are formed without rounding.
  options.through_origin = powers % 2 == 0;
  if ((options.through_origin ? powers / 2 : powers) + 1 == std::uint64_t{1} << count &&
      std::all_of(rest, rest + probes.size(), [](double value) { return value == 0; })) {
    model.form = Form::polynomial;
    return fit_polynomial(source, options.through_origin ? count : count - 1, options);
  }

  // A parameter whose factor does not depend on x is the constant term.
  model.form = Form::linear;
  double constant = 0;
  int terms = 0;
  for (const std::size_t name : unknowns.names) {
    const double* const factor = evaluator.derivative(name);
    const bool is_constant = constant == 0 && count > 1 && power_at_probes(factor, *factor) == 0;
    constant = is_constant ? *factor : constant;
    model.symbols[name].term = is_constant ? 0 : ++terms;
  }
  options.through_origin = constant == 0;
  const Factors factors(source, model, static_cast<std::size_t>(terms));
  auto solution = fit_multiple(factors, options);
  if (!solution) {
    return std::unexpected(solution.error().code == Code::rank_deficient ? solution.error()
                                                                         : factors.translated(solution.error()));
  }
  if (constant != 0) {
    solution->model = with_constant_over(solution->model, constant);
    for (Combination& direction : solution->covariance.directions) {
      direction = with_constant_over(direction, constant);
    }
  }
  solution->range = factors.range();
  return solution;
}

} // namespace

std::shared_ptr<const Basis> basis_of(const Model& model) {
  return model.form == Form::polynomial ? nullptr : std::make_shared<FormulaBasis>(model);
}

Result<FormulaFit> fit_formula(const Source& source, Model model, const Options& options) {
  if (source.shape().predictors != 1 || model.symbols.size() != model.formula.names.size() ||
      model.variable >= model.symbols.size()) {
    return fail(Code::bad_argument);
  }
  model.symbols[model.variable].term = -1;
  const Unknowns unknowns = unknowns_of(model);
  if (unknowns.names.empty() || unknowns.names.size() > max_parameters) {
    return fail(Code::bad_argument);
  }
  const Options used{.skip_missing = options.skip_missing, .known_sigma = options.known_sigma};
  const bool linear = unknowns.linear == unknowns.names.size();
  model.form = Form::nonlinear;
  auto solution = (linear ? fit_linear : fit_nonlinear)(source, used, model, unknowns);
  if (!solution) {
    Error error = solution.error();
    if (linear && error.code == Code::rank_deficient) {
      // The solver counts predictors, and for a polynomial gives the first.
      const auto term = static_cast<int>(error.column + 1);
      error.column =
          static_cast<std::size_t>(std::ranges::find(model.symbols, term, &Symbol::term) - model.symbols.begin());
    }
    return std::unexpected(error);
  }
  for (const std::size_t name : unknowns.names) {
    model.symbols[name].value = solution->coefficient(static_cast<std::size_t>(model.symbols[name].term));
  }
  solution->basis = basis_of(model);
  return FormulaFit{.model = std::move(model), .solution = std::move(*solution)};
}

} // namespace lsq
