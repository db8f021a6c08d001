// JavaScript keeps each solution's numbers and loads them before asking about it. The last one loaded stays, so a loop
// over predict() does not pay for that again.

#include "exchange.hpp"
#include "lsq/inference.hpp"
#include "lsq/model.hpp"

#include <emscripten/bind.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

namespace bindings {
namespace {

std::optional<lsq::Solution> loaded;
std::optional<lsq::Inference> inference;
double inference_level = 0;

const lsq::Solution& solution() { return *loaded; } // NOLINT(bugprone-unchecked-optional-access): see the top

const lsq::Inference& inference_at(double level) {
  if (!inference || level != inference_level) {
    inference_level = level;
    return inference.emplace(solution(), level);
  }
  return *inference;
}

struct Scalars {
  double count, skipped, rss, r_squared, root_rss, root_ssr, accuracy, terms;
};

// Returns the factors of the model and then of its basis. The scalars and the coefficients are in the exchange.
std::string fit_model(unsigned rows, unsigned flags, unsigned predictors, int degree) {
  const CallerRows source(rows, flags, predictors);
  const auto fit = degree < 0 ? lsq::fit_multiple(source, options_of(flags))
                              : lsq::fit_polynomial(source, static_cast<std::size_t>(degree), options_of(flags));
  std::string text;
  if (!succeeded(fit)) {
    return text;
  }
  put(Scalars{.count = fit->count,
              .skipped = fit->skipped,
              .rss = fit->rss,
              .r_squared = fit->r_squared,
              .root_rss = fit->root_rss,
              .root_ssr = fit->root_ssr,
              .accuracy = static_cast<double>(fit->model.accuracy()),
              .terms = static_cast<double>(fit->terms())});
  for (std::size_t term = 0; term < fit->terms(); ++term) {
    put(fit->coefficient(term), sizeof(Scalars) / sizeof(double) + term);
  }
  for (std::size_t row = 0; row <= fit->basis.size(); ++row) {
    for (const lsq::Dyadic& factor : (row == 0 ? fit->model : fit->basis[row - 1]).factors()) {
      text += factor.text();
      text += ' ';
    }
  }
  return text;
}

void load_line(unsigned flags) {
  inference.reset();
  loaded = lsq::Solution::of(take<lsq::LineFit>(), options_of(flags));
}

void load_model(unsigned flags, const std::string& text) {
  const auto scalars = take<Scalars>();
  std::vector<lsq::Combination> rows;
  std::vector<lsq::Dyadic> factors;
  for (const std::string_view word : words(text)) {
    factors.push_back(lsq::Dyadic::parse(word).value_or(lsq::Dyadic()));
    if (static_cast<double>(factors.size()) == scalars.terms) {
      rows.emplace_back(std::exchange(factors, {}), static_cast<int>(scalars.accuracy));
    }
  }
  inference.reset();
  loaded = {.options = options_of(flags),
            .count = scalars.count,
            .skipped = scalars.skipped,
            .root_rss = scalars.root_rss,
            .root_ssr = scalars.root_ssr,
            .rss = scalars.rss,
            .r_squared = scalars.r_squared,
            .model = rows.front(),
            .basis = {rows.begin() + 1, rows.end()}};
}

enum class Quantity : std::uint8_t { prediction, residual, linear_residual, influence, interval };

// Each row of the exchange holds the predictors, y and a weight. Its y is replaced by the answer; an interval takes
// the weight's place too.
void evaluate(unsigned quantity, unsigned rows, unsigned predictors, double level) {
  for (std::size_t index = 0; index < rows; ++index) {
    const auto cells = std::span(exchange).subspan(index * (predictors + 2), predictors + 2);
    const auto row = cells.first(predictors);
    double& y = cells[predictors];
    double& weight = cells[predictors + 1];
    switch (static_cast<Quantity>(quantity)) {
    case Quantity::prediction:
      y = solution().predict(row);
      break;
    case Quantity::residual:
      y = solution().residual(row, y);
      break;
    case Quantity::linear_residual:
      y = solution().linear_residual(row, y);
      break;
    case Quantity::influence:
      y = inference_at(level).cooks_distance(row, y, weight);
      break;
    case Quantity::interval: {
      const auto [low, high] = inference_at(level).interval(row, weight);
      y = low;
      weight = high;
      break;
    }
    }
  }
}

// The first row is of the whole fit, and a row for each coefficient follows. Returns how many do.
unsigned summarise(double level) {
  const lsq::Inference& of = inference_at(level);
  const lsq::Solution& fit = solution();
  put(std::array{of.sigma(), of.df(), of.f(), of.adjusted_r_squared(), fit.ssr(), fit.ssr() + fit.rss});
  unsigned count = 0;
  for (const lsq::Coefficient& coefficient : of.coefficients()) {
    put(coefficient, ++count);
  }
  return count;
}

// The exchange holds the level, Δ, the factor, and whether to use t and the reciprocal.
void measure(unsigned term) {
  const auto [level, limit, factor, use_t, reciprocal] = take<std::array<double, 5>>();
  put(inference_at(level).measure(
      term, {.use_t_factor = use_t != 0, .instrument_limit = limit, .factor = factor, .reciprocal = reciprocal != 0}));
}

unsigned solve_for_x(double y, double low, double high) {
  unsigned count = 0;
  for (const double x : lsq::solve_for_x(solution(), y, {.low = low, .high = high})) {
    put(x, count++);
  }
  return count;
}

enum class Mapping : std::uint8_t { apply, invert, propagate, weight };

// The exchange holds pairs of a value and its σ. Each value is replaced by the answer.
void map_values(unsigned mapping, unsigned transform, unsigned rows) {
  const auto kind = static_cast<lsq::Transform>(transform);
  for (std::size_t index = 0; index < rows; ++index) {
    double& value = exchange[2 * index];
    const double sigma = exchange[2 * index + 1];
    switch (static_cast<Mapping>(mapping)) {
    case Mapping::apply:
      value = lsq::apply(kind, value);
      break;
    case Mapping::invert:
      value = lsq::invert(kind, value);
      break;
    case Mapping::propagate:
      value = lsq::propagate(kind, value, sigma);
      break;
    case Mapping::weight:
      value = lsq::weight_of(kind, value, sigma);
      break;
    }
  }
}

double residual_squares(unsigned rows, unsigned flags) {
  status[0] = 0;
  return lsq::residual_squares(solution(), CallerRows(rows, flags));
}

} // namespace

EMSCRIPTEN_BINDINGS(solution) {
  emscripten::function("fitModel", fit_model);
  emscripten::function("loadLine", load_line);
  emscripten::function("loadModel", load_model);
  emscripten::function("evaluate", evaluate);
  emscripten::function("summarise", summarise);
  emscripten::function("measure", measure);
  emscripten::function("solveForX", solve_for_x);
  emscripten::function("mapValues", map_values);
  emscripten::function("residualSquares", residual_squares);
}

} // namespace bindings
