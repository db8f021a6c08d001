#pragma once

#include "boundary.hpp"
#include "lsq/fraction.hpp"

namespace bindings {

// As the bridge's own class, which JavaScript makes and reads.
template <> struct Plain<lsq::Fraction> {
  static val to(const lsq::Fraction& value);
  static lsq::Fraction from(const val& value);
};

} // namespace bindings
