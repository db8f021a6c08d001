#pragma once

#include "marquardt.hpp"

namespace lsq {

// Sets each parameter's term in `model`. The solution has no basis yet.
Result<Solution> fit_nonlinear(const Source& source, Options options, Model& model, const Unknowns& unknowns);

} // namespace lsq
