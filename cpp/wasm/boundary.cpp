#include "boundary.hpp"

#include <emscripten/em_js.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

// clang-format off
EM_JS(int, read_rows, (unsigned first, unsigned count, double* out), { return Module["readRows"](first, count, out >>> 3); });
EM_JS(void, report_refusal, (int code, unsigned row, unsigned column), { Module["refuse"](code, row, column); });
// clang-format on

// In place of embind's, which would bring in printf to write a type's address in an error that the build has ruled out.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __getTypeName(const void* /*type*/) { return strdup(""); }

namespace bindings {

std::array<double, buffer_size> buffer;

void put_line(const lsq::Result<lsq::LineFit>& fit) {
  if (fit) {
    std::memcpy(buffer.data(), &*fit, line_size * sizeof(double));
  } else {
    refuse(fit.error());
  }
}

lsq::LineFit take_line(const lsq::Options& options) {
  lsq::LineFit fit;
  std::memcpy(static_cast<void*>(&fit), buffer.data(), line_size * sizeof(double));
  fit.options = options;
  return fit;
}

void refuse(const lsq::Error& error) { report_refusal(std::to_underlying(error.code), error.row, error.column); }

bool CallerRows::read(std::size_t first, std::size_t count, double* out) const {
  return read_rows(first, count, out) != 0;
}

[[gnu::noinline]] unsigned length_of(const val& array) { return array["length"].as<unsigned>(); }
[[gnu::noinline]] val item_of(const val& array, unsigned index) { return array[index]; }
[[gnu::noinline]] void set_item(val& array, unsigned index, const val& item) { array.set(index, item); }

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    found.push_back(text.substr(0, text.find(' ')));
    text.remove_prefix(std::min(text.size(), found.back().size() + 1));
  }
  return found;
}

EMSCRIPTEN_BINDINGS(boundary) {
  using lsq::Options, lsq::Shape, lsq::Transform;
  emscripten::enum_<Transform>("Transform")
      .value("none", Transform::none)
      .value("square", Transform::square)
      .value("root", Transform::root)
      .value("reciprocal", Transform::reciprocal)
      .value("log", Transform::log)
      .value("negativeLog", Transform::negative_log)
      .value("negativeSquare", Transform::negative_square);
  emscripten::value_object<Options>("Options")
      .field("throughOrigin", &Options::through_origin)
      .field("skipMissing", &Options::skip_missing)
      .field("knownSigma", &Options::known_sigma)
      .field("xTransform", &Options::x_transform)
      .field("yTransform", &Options::y_transform);
  emscripten::value_object<Shape>("Shape")
      .field("length", &Shape::rows)
      .field("predictors", &Shape::predictors)
      .field("weighted", &Shape::weighted);
  // An index into the memory seen as doubles.
  emscripten::function("bufferIndex", +[] { return std::bit_cast<std::uintptr_t>(buffer.data()) / sizeof(double); });
}

} // namespace bindings
