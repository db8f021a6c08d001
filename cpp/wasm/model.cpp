// Polynomials, and several predictors.

#include "lsq/model.hpp"
#include "solution.hpp"

namespace bindings {
namespace {

struct ModelFit {
  lsq::Solution solution;
  std::vector<double> coefficients;
};

ModelFit with_coefficients(lsq::Result<lsq::Solution> result) {
  ModelFit fit{.solution = answer(std::move(result)), .coefficients = {}};
  for (std::size_t term = 0; term < fit.solution.terms(); ++term) {
    fit.coefficients.push_back(fit.solution.coefficient(term));
  }
  return fit;
}

ModelFit fit_polynomial(lsq::Shape shape, unsigned degree, lsq::Options options) {
  return with_coefficients(lsq::fit_polynomial(CallerRows(shape), degree, options));
}

ModelFit fit_multiple(lsq::Shape shape, lsq::Options options) {
  return with_coefficients(lsq::fit_multiple(CallerRows(shape), options));
}

} // namespace

EMSCRIPTEN_BINDINGS(model) {
  emscripten::value_object<ModelFit>("ModelFit")
      .field("solution", &ModelFit::solution)
      .field("coefficients", &ModelFit::coefficients);
  emscripten::function("fitPolynomial", fit_polynomial);
  emscripten::function("fitMultiple", fit_multiple);
}

} // namespace bindings
