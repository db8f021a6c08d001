// The methods that every fit has.

#include "lsq/model.hpp"
#include "opened.hpp"

#include <emscripten/em_macros.h>

#include <algorithm>

namespace bindings {
namespace {

enum class Quantity : std::uint8_t { prediction, residual, linear_residual, influence, interval };

// The buffer holds a column for each predictor, for y and for the weights. Each y is replaced by the answer; an
// interval takes the weight's place too, and reads y as the σ of a new observation.
void evaluate(Handle handle, Quantity quantity, unsigned rows, unsigned predictors, double level) {
  Opened& fit = opened(handle);
  const lsq::Solution& solution = fit.solution;
  const auto ys = column(predictors, rows);
  if (quantity <= Quantity::linear_residual && predictors == 1 && solution.is_polynomial()) {
    if (quantity == Quantity::prediction) {
      std::ranges::fill(ys, 0);
    }
    solution.model.add_to(ys, column(0, rows), quantity == Quantity::prediction ? 1 : -1);
    return;
  }
  std::array<double, lsq::max_predictors> cells;
  const auto row = std::span(cells).first(predictors);
  for (std::size_t index = 0; index < rows; ++index) {
    for (std::size_t c = 0; c < predictors; ++c) {
      row[c] = column(c, rows)[index];
    }
    double& y = ys[index];
    double& weight = column(predictors + 1, rows)[index];
    switch (quantity) {
    case Quantity::prediction:
      y = solution.predict(row);
      break;
    case Quantity::residual:
      // A transform can give an infinite x a finite image.
      y = solution.residual(row, y) + (row[0] * 0 + y * 0);
      break;
    case Quantity::linear_residual:
      y = solution.linear_residual(row, y);
      break;
    case Quantity::influence:
      y = solution.cooks_distance(fit.inference_at(level), row, y, weight);
      break;
    case Quantity::interval: {
      const auto [low, high] = solution.interval(fit.inference_at(level), row, weight, y);
      y = low;
      weight = high;
      break;
    }
    }
  }
}

struct Summary {
  std::vector<lsq::Coefficient> coefficients;
  double sigma, df, f, adjusted_r_squared, ssr, sst, chi_squared, reduced_chi_squared;
};

Summary summarise(Handle handle, double level) {
  const lsq::Solution& solution = opened(handle).solution;
  return {.coefficients = opened(handle).inference_at(level).coefficients(),
          .sigma = solution.sigma(),
          .df = solution.df(),
          .f = solution.f(),
          .adjusted_r_squared = solution.adjusted_r_squared(),
          .ssr = solution.ssr(),
          .sst = solution.ssr() + solution.rss,
          .chi_squared = solution.chi_squared(),
          .reduced_chi_squared = solution.reduced_chi_squared()};
}

// The factors of the powers of x - centre, in the variables that were fitted.
std::vector<double> factors_about(Handle handle, double centre) {
  const lsq::Combination moved = opened(handle).solution.model.moved(-centre, 0);
  std::vector<double> factors(moved.factors().size());
  std::ranges::transform(moved.factors(), factors.begin(), [](const auto& one) { return approximate(one).high(); });
  return factors;
}

// x, its standard error and the ends of its interval.
std::vector<double> solve(Handle handle, std::vector<double> readings, double weight, double sigma, double from,
                          double to, double level) {
  Opened& fit = opened(handle);
  const lsq::Unknown unknown{
      .readings = std::move(readings), .weight = weight, .sigma = sigma, .range = {.low = from, .high = to}};
  const auto [x, standard_error, low, high] =
      answer(lsq::solve(fit.solution, fit.inference_at(level), unknown, fit.find_root));
  return {x, standard_error, low, high};
}

} // namespace

// A plain export with no state, which V8 calls almost as cheaply as a function of its own.
extern "C" EMSCRIPTEN_KEEPALIVE double line_at(double x, double slope, double slope_low, double intercept,
                                               double intercept_low) {
  return lsq::line_at(x, {.high = slope, .low = slope_low}, {.high = intercept, .low = intercept_low});
}

EMSCRIPTEN_BINDINGS(queries) {
  using lsq::Coefficient;
  emscripten::enum_<Quantity>("Quantity")
      .value("prediction", Quantity::prediction)
      .value("residual", Quantity::residual)
      .value("linearResidual", Quantity::linear_residual)
      .value("influence", Quantity::influence)
      .value("interval", Quantity::interval);
  emscripten::function("evaluate", evaluate);

  emscripten::value_object<Coefficient>("Coefficient")
      .field("estimate", &Coefficient::estimate)
      .field("standardError", &Coefficient::standard_error)
      .field("t", &Coefficient::t)
      .field("p", &Coefficient::p)
      .field("low", &Coefficient::low)
      .field("high", &Coefficient::high);
  name_type<std::vector<Coefficient>>("Coefficient[]");
  emscripten::value_object<Summary>("Summary")
      .field("coefficients", &Summary::coefficients)
      .field("sigma", &Summary::sigma)
      .field("df", &Summary::df)
      .field("f", &Summary::f)
      .field("adjustedRSquared", &Summary::adjusted_r_squared)
      .field("ssr", &Summary::ssr)
      .field("sst", &Summary::sst)
      .field("chiSquared", &Summary::chi_squared)
      .field("reducedChiSquared", &Summary::reduced_chi_squared);
  emscripten::function("summarise", summarise);
  emscripten::function("factorsAbout", factors_about);
  emscripten::function("solve", solve);
}

} // namespace bindings
