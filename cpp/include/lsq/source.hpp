#pragma once

#include "lsq/transform.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace lsq {

// Two columns of this length fill 32 KB, so the passes over a chunk stay in the first-level cache.
inline constexpr std::size_t chunk_rows = 2048;

struct Shape {
  std::size_t rows = 0;
  std::size_t predictors = 1;
  bool weighted = false;

  [[nodiscard]] std::size_t columns() const { return predictors + (weighted ? 2 : 1); }
};

// Rows that a fit pulls a chunk at a time, at most twice. NaN is a missing value.
class Source {
public:
  explicit Source(Shape shape) : shape_(shape) {}
  virtual ~Source() = default;

  [[nodiscard]] const Shape& shape() const { return shape_; }

  // Writes column c (predictors, then y, then weights) at out[c * chunk_rows]. False abandons the fit.
  virtual bool read(std::size_t first, std::size_t count, double* out) const = 0;

private:
  Shape shape_;
};

// Columns in memory: the predictors, then y, then any weights. Cells past a short column's end are missing.
class Columns final : public Source {
public:
  explicit Columns(std::vector<std::span<const double>> columns, bool weighted = false)
      : Source({.rows = std::ranges::max(columns, {}, &std::span<const double>::size).size(),
                .predictors = columns.size() - (weighted ? 2 : 1),
                .weighted = weighted}),
        columns_(std::move(columns)) {}

  bool read(std::size_t first, std::size_t count, double* out) const override {
    for (const auto column : columns_) {
      const auto rest = column.subspan(std::min(first, column.size()));
      const auto cells = rest.first(std::min(count, rest.size()));
      std::fill(std::ranges::copy(cells, out).out, out + count, std::numeric_limits<double>::quiet_NaN());
      out += chunk_rows;
    }
    return true;
  }

private:
  std::vector<std::span<const double>> columns_;
};

struct Options {
  bool through_origin = false;
  bool skip_missing = false;
  // The column of weights holds the σ of each y as measured, and errors come from that and not from the scatter.
  bool known_sigma = false;
  Transform x_transform = Transform::none;
  Transform y_transform = Transform::none;
};

} // namespace lsq
