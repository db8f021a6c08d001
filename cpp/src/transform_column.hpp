#pragma once

#include "lsq/transform.hpp"
#include "reader.hpp"

#include <cstddef>

namespace lsq {

// Whether all values in this extent have finite images, and `apply_to_column` may be used.
bool is_within_domain(Transform transform, const Extent& extent);

// As `apply`, in place. An odd column needs a spare cell.
void apply_to_column(Transform transform, double* values, std::size_t count);

} // namespace lsq
