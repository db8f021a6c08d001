#include "lsq/lsq.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <string>
#include <vector>

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

TEST_CASE("any text is refused within its length, or gives a formula that can be worked out and fitted") {
  constexpr auto pieces = std::to_array<std::u16string_view>(
      {u"x", u"x", u"a", u"b", u"e", u"1", u"0", u".", u"+",   u"-",   u"*",  u"/",   u"^",   u"(",  u")",     u"|",
       u" ", u"²", u"⁻", u"₁", u"√", u"π", u"°", u"=", u"×10", u"sin", u"ln", u"exp", u"T/s", u"年", u"\xD835"});
  constexpr auto known = std::to_array<std::u16string_view>({u"x", u"T/s", u""});
  const std::vector<double> x{0, 1, 2, 3, 5};
  const std::vector<double> y{1, 3, 2, 8, 9};
  std::mt19937 random(16); // NOLINT(bugprone-random-generator-seed): the same texts every time
  int fitted = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    std::u16string text;
    for (auto count = random() % 12; count > 0; --count) {
      text += pieces[random() % pieces.size()];
    }
    // A copy with nothing after it, so that the sanitizer sees a read past the end.
    const std::vector<char16_t> units(text.begin(), text.end());
    const auto formula = lsq::parse_formula({units.data(), units.size()}, known);
    if (!formula) {
      REQUIRE((formula.error().start <= formula.error().end && formula.error().end <= text.size()));
    } else if (const auto fit = lsq::fit_formula(
                   lsq::Columns({x, y}),
                   {.formula = *formula, .symbols = std::vector<lsq::Symbol>(formula->names.size())})) {
      REQUIRE_FALSE(std::isnan(fit->solution.rss));
      ++fitted;
    }
  }
  CHECK(fitted > 50);
}

TEST_CASE("a typed model is fitted, solved for x, and carried into a result") {
  const std::vector<double> t{0, 5, 10, 15, 20, 25, 30, 35, 40, 45};
  const std::vector<double> temperature{85.0, 71.9, 61.6, 53.2, 46.9, 41.6, 37.7, 34.4, 32.0, 29.9};
  const lsq::Model model{
      .formula = lsq::parse_formula(u"a·exp(−t/τ) + c").value(), .symbols = std::vector<lsq::Symbol>(4), .variable = 1};
  const auto fit = lsq::fit_formula(lsq::Columns({t, temperature}), model).value();
  const auto& symbols = fit.model.symbols;
  const std::vector<lsq::Input> inputs{{.readings = {}, .term = symbols[2].term}};
  const auto half_life = lsq::propagate(lsq::parse_formula(u"τ ln 2").value(), inputs, {.fit = &fit.solution}).value();
  // scipy gives τ = 21.245 with the standard error 0.121.
  CHECK_THAT(half_life.value / std::numbers::ln2, WithinAbs(21.245, 5e-4));
  CHECK_THAT(half_life.u / std::numbers::ln2, WithinAbs(0.121, 5e-4));
  const lsq::Unknown half_way{.readings = {symbols[0].value / 2 + symbols[3].value}};
  CHECK_THAT(lsq::solve(fit.solution, {fit.solution, 0.95}, half_way).value().x, WithinRel(half_life.value, 1e-13));
}

TEST_CASE("a known sigma sets the errors of an exact line") {
  const std::vector<double> x{1, 2, 3, 4, 5};
  const std::vector<double> sigma(5, 0.5);
  const auto fit = lsq::fit_line(lsq::Columns({x, x, sigma}, true), {.known_sigma = true}).value();
  const auto slope = lsq::Inference(lsq::Solution::of(fit), 0.95).coefficients()[1];
  CHECK_THAT(slope.standard_error, WithinRel(0.5 / std::sqrt(10.0), 1e-14));
}
