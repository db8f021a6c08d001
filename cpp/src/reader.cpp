#include "reader.hpp"

#include "simd.hpp"
#include "transform_column.hpp"

#include <algorithm>
#include <cmath>

namespace lsq {
namespace {

Extent of_lanes(Vector min, Vector max) {
  return {.min = std::min(min.get(0), min.get(1)), .max = std::max(max.get(0), max.get(1))};
}

} // namespace

[[gnu::noinline]] std::optional<Extent> extent_of(double* values, std::size_t count) {
  constexpr std::size_t step = 4 * lanes;
  for (std::size_t i = count; i % step != 0; ++i) {
    values[i] = values[0];
  }
  Vector min(values[0]);
  Vector max = min;
  // min and max pass over NaN, so it is looked for apart, by multiplying: the adders are busy with the comparisons.
  Vector zeros(0.0);
  for (const double* at = values; at < values + count; at += step) {
    const Vector a = load(at);
    const Vector b = load(at + lanes);
    const Vector c = load(at + 2 * lanes);
    const Vector d = load(at + 3 * lanes);
    min = xsimd::min(min, xsimd::min(xsimd::min(a, b), xsimd::min(c, d)));
    max = xsimd::max(max, xsimd::max(xsimd::max(a, b), xsimd::max(c, d)));
    zeros = zeros | (a * 0.0 * b * c * d);
  }
  return xsimd::all(zeros == Vector(0.0)) ? std::optional(of_lanes(min, max)) : std::nullopt;
}

Extent guessed_extent(const double* values, std::size_t count) {
  constexpr std::size_t gaps = 7;
  Vector min = load(values);
  Vector max = min;
  for (std::size_t gap = 1; gap <= gaps; ++gap) {
    const Vector some = load(values + (count - lanes) * gap / gaps);
    min = xsimd::min(min, some);
    max = xsimd::max(max, some);
  }
  return of_lanes(min, max);
}

Result<bool> Reader::next() {
  while (!at_end()) {
    first_ = position_;
    rows_ = std::min(chunk_rows, shape().rows - first_);
    position_ += rows_;
    if (!source_->read(first_, rows_, cells_.data())) {
      return fail(Code::unreadable);
    }
    if (const auto done = prepare(); !done) {
      return std::unexpected(done.error());
    }
    if (rows_ > 0) {
      return true;
    }
  }
  return false;
}

void Reader::guess_y() { guessing_ = !shape().weighted && !is_transformed(); }

Result<void> Reader::stop_guessing() {
  guessing_ = false;
  range_ = earlier_range_;
  return prepare();
}

Result<void> Reader::prepare() {
  earlier_range_ = range_;
  guessing_ = guessing_ && rows_ >= lanes;
  if (!measure() || (is_transformed() && !is_within_domains())) {
    guessing_ = false;
    return screen();
  }
  include_range();
  return is_transformed() ? transform_columns() : Result<void>();
}

void Reader::include_range() {
  range_.include(extents_[0].min);
  range_.include(extents_[0].max);
}

// Finds the extents. True if every row can be used as it is.
bool Reader::measure() {
  const std::size_t columns = shape().columns();
  for (std::size_t c = 0; c < columns; ++c) {
    const auto extent = guessing_ && c + 1 == columns ? guessed_extent(column(c), rows_) : extent_of(column(c), rows_);
    if (!extent) {
      return false;
    }
    extents_[c] = *extent;
  }
  return !shape().weighted || extents_[columns - 1].min > 0;
}

Transform Reader::transform_of(std::size_t column) const {
  return column < shape().predictors ? options_.x_transform : options_.y_transform;
}

bool Reader::is_transformed() const {
  return options_.known_sigma || options_.x_transform != Transform::none || options_.y_transform != Transform::none;
}

bool Reader::is_within_domains() const {
  for (std::size_t c = 0; c <= shape().predictors; ++c) {
    if (!is_within_domain(transform_of(c), extents_[c])) {
      return false;
    }
  }
  return true;
}

Result<void> Reader::transform_columns() {
  const std::size_t y = shape().predictors;
  for (std::size_t row = 0; options_.known_sigma && row < rows_; ++row) {
    if (const auto done = weigh(row, column(y)[row]); !done) {
      return done;
    }
  }
  for (std::size_t c = 0; c < shape().columns(); ++c) {
    const Transform transform = c <= y ? transform_of(c) : Transform::none;
    if (transform != Transform::none) {
      apply_to_column(transform, column(c), rows_);
    }
    if (transform != Transform::none || (c > y && options_.known_sigma)) {
      extents_[c] = extent_of(column(c), rows_).value_or(Extent{});
    }
  }
  return {};
}

// Row by row, for a chunk with a gap or a fault.
[[gnu::noinline]] Result<void> Reader::screen() {
  const std::size_t end = shape().columns() * chunk_rows;
  const bool weighted = shape().weighted;
  const bool transformed = is_transformed();
  double* const cells = cells_.data();
  std::size_t kept = 0;
  for (std::size_t row = 0; row < rows_; ++row) {
    // Zero if all are finite.
    double zero = cells[row] * 0;
    for (std::size_t at = chunk_rows; at < end; at += chunk_rows) {
      zero *= cells[at + row];
    }
    if (transformed || zero != 0 || (weighted && !(cells[end - chunk_rows + row] > 0))) {
      const auto usable = screen_row(row);
      if (!usable) {
        return std::unexpected(usable.error());
      }
      if (!*usable) {
        continue;
      }
    }
    for (std::size_t at = 0; at < end; at += chunk_rows) {
      cells[at + kept] = cells[at + row];
    }
    ++kept;
  }
  dropped_ += rows_ - kept;
  rows_ = kept;
  if (kept > 0 && measure() && !transformed) {
    include_range();
  }
  return {};
}

// Transforms a row in place. False if it is to be left out.
[[gnu::noinline]] Result<bool> Reader::screen_row(std::size_t row) {
  const std::size_t source_row = first_ + row;
  const std::size_t y = shape().predictors;
  const std::size_t columns = shape().columns();
  bool missing = false;
  for (std::size_t c = 0; c < columns; ++c) {
    const double value = column(c)[row];
    if (c > y && (value < 0 || std::isinf(value) || (value == 0 && options_.known_sigma))) {
      return fail(Code::bad_weight, source_row, c);
    }
    if (std::isfinite(value)) {
      continue;
    }
    if (std::isinf(value) || !options_.skip_missing) {
      return fail(std::isinf(value) ? Code::not_a_number : Code::missing_value, source_row, c);
    }
    missing = true;
  }
  skipped_ += missing ? 1 : 0;
  if (missing || (shape().weighted && column(y + 1)[row] == 0)) {
    return false;
  }
  range_.include(column(0)[row]);
  const double measured = column(y)[row];
  for (std::size_t c = 0; c <= y; ++c) {
    double& value = column(c)[row];
    value = apply(transform_of(c), value);
    if (!std::isfinite(value)) {
      return fail(Code::out_of_domain, source_row, c);
    }
  }
  return weigh(row, measured).transform([] { return true; });
}

// Turns a known σ into a weight.
Result<void> Reader::weigh(std::size_t row, double measured) const {
  const std::size_t last = shape().predictors + 1;
  if (options_.known_sigma && shape().weighted) {
    double& weight = column(last)[row];
    weight = weight_of(options_.y_transform, measured, weight);
    if (!std::isnormal(weight)) {
      return fail(Code::bad_weight, first_ + row, last);
    }
  }
  return {};
}

} // namespace lsq
