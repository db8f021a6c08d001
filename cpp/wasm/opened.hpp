#pragma once

#include "boundary.hpp"
#include "lsq/solve.hpp"

#include <bit>
#include <cstdint>
#include <optional>

namespace bindings {

// JavaScript owns each solution as a plain value. To ask about one it opens it, and names it by the handle it gets.
struct Opened {
  lsq::Solution solution;
  decltype(&lsq::find_root) find_root;     // named when it is opened, so that the module `line` holds no search
  std::optional<lsq::Inference> inference; // at the last level asked for

  const lsq::Inference& inference_at(double level);
};

using Handle = std::uintptr_t;

Handle open(lsq::Solution solution, decltype(&lsq::find_root) find_root);
inline Opened& opened(Handle handle) { return *std::bit_cast<Opened*>(handle); }

} // namespace bindings
