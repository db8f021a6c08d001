#pragma once

#include "boundary.hpp"
#include "lsq/solution.hpp"

namespace bindings {

// As text that only the engine reads: the accuracy, and then the factors.
template <> struct Plain<lsq::Combination> {
  static val to(const lsq::Combination& combination);
  static lsq::Combination from(const val& text);
};

} // namespace bindings
