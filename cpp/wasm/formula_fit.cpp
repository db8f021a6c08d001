// Models that are typed as formulas.

#include "lsq/formula_fit.hpp"
#include "opened.hpp"
#include "solution.hpp"

namespace bindings {

EMSCRIPTEN_BINDINGS(formula_fit) {
  using lsq::FormulaFit, lsq::Model, lsq::Symbol;
  name_enum<lsq::Form>("Form", "polynomial linear nonlinear");
  emscripten::value_object<Symbol>("ModelSymbol").field("value", &Symbol::value).field("term", &Symbol::term);
  name_type<std::vector<Symbol>>("ModelSymbol[]");
  emscripten::value_object<Model>("Model")
      .field("formula", &Model::formula)
      .field("symbols", &Model::symbols)
      .field("variable", &Model::variable)
      .field("form", &Model::form);
  emscripten::value_object<FormulaFit>("FormulaFit")
      .field("model", &FormulaFit::model)
      .field("solution", &FormulaFit::solution);
  emscripten::function(
      "fitFormula", +[](lsq::Shape shape, Model model, lsq::Options options) {
        return answer(lsq::fit_formula(CallerRows(shape), std::move(model), options));
      });
  emscripten::function(
      "attachModel", +[](Handle handle, const Model& model) { opened(handle).solution.basis = lsq::basis_of(model); });
}

} // namespace bindings
