#include "fractions.hpp"

#include "sums.hpp"

#include <emscripten/em_js.h>

#include <string>

// clang-format off
EM_JS(emscripten::EM_VAL, make_fraction, (const char* text, double value), { return Emval.toHandle(Module["makeFraction"](UTF8ToString(text), value)); });
EM_JS_DEPS(fractions, "$Emval,$UTF8ToString");
// clang-format on

namespace bindings {

val Plain<lsq::Fraction>::to(const lsq::Fraction& value) {
  return val::take_ownership(make_fraction(value.text().c_str(), value.value()));
}

lsq::Fraction Plain<lsq::Fraction>::from(const val& value) {
  return lsq::Fraction::parse(val::module_property("fractionText")(value).as<std::string>()).value_or(0);
}

EMSCRIPTEN_BINDINGS(fractions) {
  name_type<lsq::Fraction>("Fraction");
  bind_sums<lsq::Fraction>("Sums");
}

} // namespace bindings
