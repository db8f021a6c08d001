#pragma once

// Polynomial and multiple regression. The normal equations are summed exactly and solved with as many bits as their
// condition asks for, so the results are those of the exact solution for the given doubles. A polynomial of many rows
// may take quicker sums, if they prove its coefficients the nearest doubles and give rss to 14 digits.

#include "lsq/error.hpp"
#include "lsq/solution.hpp"
#include "lsq/source.hpp"

#include <cstddef>

namespace lsq {

inline constexpr std::size_t max_degree = 20;
inline constexpr std::size_t max_predictors = 100;

// rank_deficient unless there are as many distinct x as coefficients.
Result<Solution> fit_polynomial(const Source& source, std::size_t degree, const Options& options = {});

// rank_deficient if a column is a combination of earlier ones, up to the rounding of the inputs.
Result<Solution> fit_multiple(const Source& source, const Options& options = {});

} // namespace lsq
