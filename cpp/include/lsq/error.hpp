#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>

namespace lsq {

enum class Code : std::uint8_t {
  too_few_points = 1,
  constant_x,
  missing_value,
  not_a_number,
  bad_weight,
  bad_argument,
  out_of_domain,
  out_of_range,
  rank_deficient,
  too_large,
  unreadable,
  ambiguous,
  not_converged,
};

struct Error {
  Code code;
  // The row at fault; for too_few_points and a polynomial's rank_deficient, how many were usable.
  std::size_t row = 0;
  // Predictors first, then y, then the weights.
  std::size_t column = 0;
};

template <class T> using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(Code code, std::size_t row = 0, std::size_t column = 0) {
  return std::unexpected(Error{.code = code, .row = row, .column = column});
}

} // namespace lsq
