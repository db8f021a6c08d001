// What JavaScript must know before a module starts. scripts/engine.js copies this object and every enum to
// web/engine/layout.ts.

#include "boundary.hpp"
#include "lsq/lsq.hpp"

namespace bindings {
namespace {

val layout() {
  using lsq::LineFit;
  val line = val::object();
  const auto field = [&](const char* name, std::size_t offset) { line.set(name, offset / sizeof(double)); };
  field("slope", offsetof(LineFit, slope));
  field("intercept", offsetof(LineFit, intercept));
  field("r", offsetof(LineFit, r));
  field("rSquared", offsetof(LineFit, r_squared));
  field("rss", offsetof(LineFit, rss));
  field("n", offsetof(LineFit, count));
  field("skipped", offsetof(LineFit, skipped));
  field("meanX", offsetof(LineFit, mean_x));
  field("meanY", offsetof(LineFit, mean_y));
  field("sxx", offsetof(LineFit, sxx));
  field("sxy", offsetof(LineFit, sxy));
  field("syy", offsetof(LineFit, syy));
  field("slopeLow", offsetof(LineFit, slope_low));
  field("interceptLow", offsetof(LineFit, intercept_low));
  field("lowX", offsetof(LineFit, range));
  field("highX", offsetof(LineFit, range) + sizeof(double));
  field("rootWeight", offsetof(LineFit, root_weight));
  field("rootSpread", offsetof(LineFit, root_spread));
  val all = val::object();
  all.set("LINE", line);
  all.set("LINE_SIZE", line_size);
  all.set("BUFFER_SIZE", buffer_size);
  all.set("CHUNK_ROWS", lsq::chunk_rows);
  all.set("MAX_DEGREE", lsq::max_degree);
  all.set("MAX_PREDICTORS", lsq::max_predictors);
  all.set("MAX_DERIVED_POINTS", lsq::max_derived_points);
  all.set("MAX_FORMULA_LENGTH", lsq::max_formula_length);
  all.set("MAX_FORMULA_DEPTH", lsq::max_formula_depth);
  all.set("MAX_PARAMETERS", lsq::max_parameters);
  return all;
}

} // namespace

EMSCRIPTEN_BINDINGS(layout) {
  using lsq::Code;
  emscripten::function("layout", layout);
  emscripten::enum_<Code>("Code")
      .value("TOO_FEW_POINTS", Code::too_few_points)
      .value("CONSTANT_X", Code::constant_x)
      .value("MISSING_VALUE", Code::missing_value)
      .value("NOT_A_NUMBER", Code::not_a_number)
      .value("BAD_WEIGHT", Code::bad_weight)
      .value("BAD_ARGUMENT", Code::bad_argument)
      .value("OUT_OF_DOMAIN", Code::out_of_domain)
      .value("OUT_OF_RANGE", Code::out_of_range)
      .value("RANK_DEFICIENT", Code::rank_deficient)
      .value("TOO_LARGE", Code::too_large)
      .value("UNREADABLE", Code::unreadable)
      .value("AMBIGUOUS", Code::ambiguous)
      .value("NOT_CONVERGED", Code::not_converged);
}

} // namespace bindings
