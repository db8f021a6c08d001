#pragma once

#include "lsq/dyadic.hpp"
#include "lsq/error.hpp"
#include "lsq/inference.hpp"
#include "lsq/source.hpp"

#include <cstddef>
#include <vector>

namespace lsq {

// The exact weighted sums of products of every two columns among 1, the terms and y.
struct Gram {
  // The lower triangle: entries[i][j] for j <= i.
  std::vector<std::vector<Dyadic>> entries;
  std::size_t used = 0;
  std::size_t skipped = 0;
  // The first few distinct values of the first predictor: enough to tell whether a polynomial is determined.
  std::vector<double> distinct;
  Interval range = nowhere; // of the first predictor
};

// The terms are the powers of the only predictor up to `degree`, or for degree 1 the predictors themselves.
Result<Gram> exact_gram(const Source& source, const Options& options, std::size_t degree);

} // namespace lsq
