// Formulas: reading them, working them out over columns, and the uncertainty of their values.

#include "lsq/uncertainty.hpp"
#include "opened.hpp"

#include <algorithm>
#include <cmath>

namespace bindings {
namespace {

using lsq::Formula, lsq::FormulaError;

struct Parsed {
  Formula formula;
  FormulaError error;
};

// `codes` are the UTF-16 units of the known names and then of the text, and `lengths` those of the names.
Parsed parse_formula(const std::vector<double>& codes, const std::vector<double>& lengths) {
  const std::vector<char16_t> units(codes.begin(), codes.end());
  std::u16string_view text(units.data(), units.size());
  std::vector<std::u16string_view> known(lengths.size());
  for (std::size_t k = 0; k < known.size(); ++k) {
    known[k] = text.substr(0, static_cast<std::size_t>(lengths[k]));
    text.remove_prefix(known[k].size());
  }
  auto formula = lsq::parse_formula(text, known);
  return formula ? Parsed{.formula = std::move(*formula), .error = {}}
                 : Parsed{.formula = {}, .error = formula.error()};
}

// The buffer holds two columns for the value and its σ, then each name's values, then perhaps each one's σ.
void evaluate_formula(const Formula& formula, unsigned rows, bool with_sigma) {
  constexpr std::size_t block = 64;
  const std::size_t names = formula.names.size();
  lsq::Evaluator evaluator(formula, block);
  for (std::size_t name = 0; name < names; ++name) {
    evaluator.vary(name);
  }
  for (std::size_t first = 0; first < rows; first += block) {
    const std::size_t count = std::min(block, rows - first);
    const auto cell = [&](std::size_t index, std::size_t i) -> double& { return column(index, rows)[first + i]; };
    for (std::size_t name = 0; name < names; ++name) {
      for (std::size_t i = 0; i < count; ++i) {
        const double given = cell(2 + name, i);
        evaluator.input(name)[i] = given;
        cell(0, i) += given * 0; // a missing value stays missing, even under the exponent 0
      }
    }
    const double* const values = evaluator.evaluate(count);
    if (with_sigma) {
      evaluator.differentiate(count);
    }
    for (std::size_t i = 0; i < count; ++i) {
      cell(0, i) += values[i] + values[i] * 0;
      for (std::size_t name = 0; with_sigma && name < names; ++name) {
        const double sigma = cell(2 + names + name, i);
        cell(1, i) = std::hypot(cell(1, i), sigma == 0 ? 0 : sigma * evaluator.derivative(name)[i]);
      }
      cell(1, i) += (cell(0, i) + cell(1, i)) * 0;
    }
  }
}

// `fit` is 0 if there is none, and `measured` has no predictors if the fitted readings have no Δ.
lsq::Propagated propagate(const Formula& formula, const std::vector<lsq::Input>& inputs, double level,
                          bool limits_whole, double accepted, Handle fit, lsq::Shape measured) {
  const CallerRows rows(measured);
  return answer(lsq::propagate(formula, inputs,
                               {.level = level,
                                .limits_whole = limits_whole,
                                .accepted = accepted,
                                .fit = fit == 0 ? nullptr : &opened(fit).solution,
                                .measured = measured.predictors == 0 ? nullptr : &rows}));
}

} // namespace

EMSCRIPTEN_BINDINGS(formula) {
  using lsq::Name, lsq::Node;
  emscripten::value_object<Node>("FormulaNode")
      .field("op", &Node::op)
      .field("left", &Node::left)
      .field("right", &Node::right)
      .field("start", &Node::start)
      .field("end", &Node::end)
      .field("value", &Node::value);
  emscripten::value_object<Name>("FormulaName")
      .field("start", &Name::start)
      .field("end", &Name::end)
      .field("known", &Name::known);
  name_type<std::vector<Node>>("FormulaNode[]");
  name_type<std::vector<Name>>("FormulaName[]");
  emscripten::value_object<Formula>("Formula").field("nodes", &Formula::nodes).field("names", &Formula::names);
  emscripten::value_object<FormulaError>("FormulaError")
      .field("fault", &FormulaError::fault)
      .field("start", &FormulaError::start)
      .field("end", &FormulaError::end);
  emscripten::value_object<Parsed>("Parsed").field("formula", &Parsed::formula).field("error", &Parsed::error);
  emscripten::function("parseFormula", parse_formula);
  emscripten::function("evaluateFormula", evaluate_formula);
}

EMSCRIPTEN_BINDINGS(language) {
  using lsq::Fault, lsq::Op;
  name_enum<Op>("Op",
                "number pi symbol add subtract multiply juxtapose divide power negate degrees abs sqrt cbrt exp ln "
                "lg log2 sin cos tan asin acos atan sinh cosh tanh");
  name_enum<Fault>("Fault", "none tooLong tooDeep badCharacter badNumber missingOperand missingOperator unclosed "
                            "unopened unknownFunction ambiguousDivision ambiguousPower ambiguousArgument "
                            "ambiguousInverse ambiguousLog ambiguousE ambiguousNames");
}

EMSCRIPTEN_BINDINGS(uncertainty) {
  using lsq::Contribution, lsq::Input, lsq::Part, lsq::Propagated;
  emscripten::value_object<Input>("Input")
      .field("value", &Input::value)
      .field("u", &Input::u)
      .field("df", &Input::df)
      .field("limit", &Input::limit)
      .field("readings", &Input::readings)
      .field("term", &Input::term)
      .field("exponential", &Input::exponential);
  emscripten::value_object<Part>("Part").field("u", &Part::u).field("df", &Part::df).field("share", &Part::share);
  emscripten::value_object<Contribution>("Contribution")
      .field("value", &Contribution::value)
      .field("u", &Contribution::u)
      .field("sensitivity", &Contribution::sensitivity)
      .field("share", &Contribution::share)
      .field("scatter", &Contribution::scatter)
      .field("limit", &Contribution::limit);
  name_type<std::vector<Input>>("Input[]");
  name_type<std::vector<Contribution>>("Contribution[]");
  emscripten::value_object<Propagated>("Propagated")
      .field("value", &Propagated::value)
      .field("u", &Propagated::u)
      .field("relative", &Propagated::relative)
      .field("df", &Propagated::df)
      .field("k", &Propagated::k)
      .field("expanded", &Propagated::expanded)
      .field("difference", &Propagated::difference)
      .field("deviations", &Propagated::deviations)
      .field("inputs", &Propagated::inputs)
      .field("fit", &Propagated::fit);
  emscripten::function("propagate", propagate);
}

} // namespace bindings
