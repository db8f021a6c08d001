// Lines, and the transforms that turn curves into lines.

#include "boundary.hpp"

#include <emscripten/em_macros.h>

#include <cstdint>

namespace bindings {
namespace {

enum class Mapping : std::uint8_t { apply, invert, propagate, weight };

double mapped(Mapping mapping, lsq::Transform transform, double value, double sigma) {
  switch (mapping) {
  case Mapping::apply:
    return lsq::apply(transform, value);
  case Mapping::invert:
    return lsq::invert(transform, value);
  case Mapping::propagate:
    return lsq::propagate(transform, value, sigma);
  case Mapping::weight:
    break;
  }
  return lsq::weight_of(transform, value, sigma);
}

// The buffer holds a column of values and one of their σ. Each value is replaced by the answer.
void map_values(Mapping mapping, lsq::Transform transform, unsigned rows) {
  for (std::size_t index = 0; index < rows; ++index) {
    buffer[index] = mapped(mapping, transform, buffer[index], buffer[rows + index]);
  }
}

} // namespace

// A plain export, which spares the hottest call embind's conversions. The fit is left in the buffer.
extern "C" EMSCRIPTEN_KEEPALIVE void fit_line(unsigned rows, bool weighted, bool through_origin, bool skip_missing,
                                              bool known_sigma, lsq::Transform x_transform,
                                              lsq::Transform y_transform) {
  put_line(lsq::fit_line(CallerRows({.rows = rows, .weighted = weighted}), {.through_origin = through_origin,
                                                                            .skip_missing = skip_missing,
                                                                            .known_sigma = known_sigma,
                                                                            .x_transform = x_transform,
                                                                            .y_transform = y_transform}));
}

EMSCRIPTEN_BINDINGS(line) {
  emscripten::enum_<Mapping>("Mapping")
      .value("apply", Mapping::apply)
      .value("invert", Mapping::invert)
      .value("propagate", Mapping::propagate)
      .value("weight", Mapping::weight);
  emscripten::function("mapValues", map_values);
}

} // namespace bindings
