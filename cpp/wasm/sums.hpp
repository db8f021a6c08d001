#pragma once

#include "boundary.hpp"
#include "lsq/sums.hpp"

namespace bindings {

template <class T> void bind_sums(const char* name) {
  using Sums = lsq::Sums<T>;
  emscripten::value_object<Sums>(name)
      .field("w", &Sums::w)
      .field("x", &Sums::x)
      .field("y", &Sums::y)
      .field("xx", &Sums::xx)
      .field("xy", &Sums::xy)
      .field("yy", &Sums::yy);
}

} // namespace bindings
