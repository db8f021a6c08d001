#pragma once

#include "lsq/line.hpp"

namespace lsq {

// The fit from sums with a bounded error. False unless that proves the contract; bad input is left for the exact pass
// to name. It reads the source once at most.
bool fit_quickly(const Source& source, const Options& options, LineFit& fit);

} // namespace lsq
