#pragma once

#include "boundary.hpp"
#include "lsq/solution.hpp"

#include <bit>
#include <cstdint>
#include <optional>

namespace bindings {

// JavaScript owns each solution as a plain value. To ask about one it opens it, and names it by the handle it gets.
struct Opened {
  lsq::Solution solution;
  std::optional<lsq::Inference> inference; // at the last level asked for

  const lsq::Inference& inference_at(double level);
};

using Handle = std::uintptr_t;

Handle open(lsq::Solution solution);
inline Opened& opened(Handle handle) { return *std::bit_cast<Opened*>(handle); }

} // namespace bindings
