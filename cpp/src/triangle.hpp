#pragma once

#include <cstddef>
#include <vector>

namespace lsq {

// R of the QR factorisation of [A | b], whose rows arrive a block at a time and are not kept.
class Triangle {
public:
  static constexpr std::size_t block = 64;

  explicit Triangle(std::size_t unknowns) : size_(unknowns + 1), entries_(size_ * size_) {}

  // Column c of the new rows starts at cells[c * block]. They are overwritten.
  void absorb(double* cells, std::size_t rows);

  [[nodiscard]] double at(std::size_t row, std::size_t column) const { return entries_[row * size_ + column]; }
  // The length of a column's entries in the rows from `first` up to `end`.
  [[nodiscard]] double length(std::size_t column, std::size_t first, std::size_t end) const;
  [[nodiscard]] double length(std::size_t column) const { return length(column, 0, size_); }

  // The x that makes |Ax − b| least. A column that the earlier ones reproduce gets 0.
  [[nodiscard]] std::vector<double> solution() const;
  // A column of the inverse of A's own triangle.
  [[nodiscard]] std::vector<double> inverse_column(std::size_t column) const;

private:
  void substitute(std::vector<double>& values, double least_pivot) const;

  std::size_t size_;
  std::vector<double> entries_;
};

} // namespace lsq
