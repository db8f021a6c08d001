#include "triangle.hpp"

#include "simd.hpp"

#include <cmath>

namespace lsq {

// Householder reflections. Only the pivot column is squared, after scaling, so the columns may have any sizes.
void Triangle::absorb(double* cells, std::size_t rows) {
  // The loops take two rows at a time.
  for (std::size_t j = 0; j < size_ && rows % lanes != 0; ++j) {
    cells[j * block + rows] = 0;
  }
  for (std::size_t j = 0; j < size_; ++j) {
    double* const reflector = cells + j * block;
    double& pivot = entries_[j * size_ + j];
    Vector sum = 0.0;
    for (std::size_t i = 0; i < rows; i += lanes) {
      sum += xsimd::abs(load(reflector + i));
    }
    double scale = xsimd::reduce_add(sum);
    if (scale < 0x1p-1020) {
      continue;
    }
    scale += std::abs(pivot);
    const double per_scale = 1 / scale;
    sum = 0.0;
    for (std::size_t i = 0; i < rows; i += lanes) {
      const Vector scaled = load(reflector + i) * per_scale;
      scaled.store_unaligned(reflector + i);
      sum += scaled * scaled;
    }
    const double image =
        -std::copysign(std::sqrt((pivot * per_scale) * (pivot * per_scale) + xsimd::reduce_add(sum)), pivot);
    const double head = pivot * per_scale - image;
    pivot = image * scale;
    for (std::size_t k = j + 1; k < size_; ++k) {
      double* const column = cells + k * block;
      double& top = entries_[j * size_ + k];
      sum = 0.0;
      for (std::size_t i = 0; i < rows; i += lanes) {
        sum += load(reflector + i) * load(column + i);
      }
      const double along = (head * top + xsimd::reduce_add(sum)) / (head * image);
      top += along * head;
      for (std::size_t i = 0; i < rows; i += lanes) {
        (load(column + i) + load(reflector + i) * along).store_unaligned(column + i);
      }
    }
  }
}

double Triangle::length(std::size_t column, std::size_t first, std::size_t end) const {
  double total = 0;
  for (std::size_t row = first; row < end && row <= column; ++row) {
    total = std::hypot(total, at(row, column));
  }
  return total;
}

void Triangle::substitute(std::vector<double>& values, double least_pivot) const {
  for (std::size_t j = values.size(); j-- > 0;) {
    for (std::size_t k = j + 1; k < values.size(); ++k) {
      values[j] -= at(j, k) * values[k];
    }
    values[j] = std::abs(at(j, j)) <= least_pivot * length(j) ? 0 : values[j] / at(j, j);
  }
}

std::vector<double> Triangle::solution() const {
  std::vector<double> values(size_ - 1);
  for (std::size_t j = 0; j < values.size(); ++j) {
    values[j] = at(j, size_ - 1);
  }
  substitute(values, 1e-14);
  return values;
}

std::vector<double> Triangle::inverse_column(std::size_t column) const {
  std::vector<double> values(size_ - 1);
  values[column] = 1;
  substitute(values, 0);
  return values;
}

} // namespace lsq
