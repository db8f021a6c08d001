#pragma once

#include "lsq/error.hpp"
#include "lsq/inference.hpp"
#include "lsq/source.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lsq {

struct Extent {
  double min, max;

  [[nodiscard]] double reach_from(double centre) const { return std::max(max - centre, centre - min); }
};

// None if a value is not finite. Fills up to seven cells past the end.
std::optional<Extent> extent_of(double* values, std::size_t count);
// From a few of the values, of which there must be two.
Extent guessed_extent(const double* values, std::size_t count);

// Pulls chunks from a source and screens them: what it hands on is finite, transformed and of positive weight.
class Reader {
public:
  // `cells` holds chunk_rows values for each column, and `extents` one entry for each.
  Reader(const Source& source, const Options& options, std::span<double> cells, std::span<Extent> extents)
      : source_(&source), options_(options), cells_(cells), extents_(extents) {}

  // Moves to the next chunk that has rows. False at the end.
  Result<bool> next();

  // Where y has no weight and no transform, chunks then come with y unscreened and its extent guessed.
  void guess_y();
  [[nodiscard]] bool is_guessing() const { return guessing_; }
  // Screens the present chunk after all, which may leave it no rows, and every later one.
  Result<void> stop_guessing();

  [[nodiscard]] const Shape& shape() const { return source_->shape(); }
  [[nodiscard]] bool at_end() const { return position_ == shape().rows; }
  [[nodiscard]] std::size_t position() const { return position_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] double* column(std::size_t index) const { return cells_.data() + index * chunk_rows; }
  [[nodiscard]] const Extent& extent(std::size_t index) const { return extents_[index]; }

  // Totals so far.
  [[nodiscard]] std::size_t used() const { return position_ - dropped_; }
  [[nodiscard]] std::size_t skipped() const { return skipped_; }
  // Of the first predictor, before its transform.
  [[nodiscard]] Interval range() const { return range_; }

private:
  Result<void> prepare();
  void include_range();
  bool measure();
  [[nodiscard]] Transform transform_of(std::size_t column) const;
  [[nodiscard]] bool is_transformed() const;
  [[nodiscard]] bool is_within_domains() const;
  Result<void> transform_columns();
  Result<void> screen();
  Result<bool> screen_row(std::size_t row);
  [[nodiscard]] Result<void> weigh(std::size_t row, double measured) const;

  const Source* source_;
  Options options_;
  std::span<double> cells_;
  std::span<Extent> extents_;
  std::size_t first_ = 0; // the source row at which the chunk starts
  std::size_t position_ = 0;
  std::size_t rows_ = 0;
  std::size_t dropped_ = 0;
  std::size_t skipped_ = 0;
  Interval range_ = nowhere;
  Interval earlier_range_ = nowhere; // before this chunk, whose x may yet be skipped for their y
  bool guessing_ = false;
};

struct ReaderStorage {
  std::unique_ptr<double[]> cells; // NOLINT(modernize-avoid-c-arrays): a vector would spend time on zeroing
  std::vector<Extent> extents;
};

// A reader for any number of columns, with its storage on the heap.
class OwningReader : private ReaderStorage, public Reader {
public:
  OwningReader(const Source& source, const Options& options)
      // NOLINTNEXTLINE(modernize-avoid-c-arrays)
      : ReaderStorage{.cells = std::make_unique_for_overwrite<double[]>(source.shape().columns() * chunk_rows),
                      .extents = std::vector<Extent>(source.shape().columns())},
        Reader(source, options, {cells.get(), extents.size() * chunk_rows}, extents) {}
};

} // namespace lsq
