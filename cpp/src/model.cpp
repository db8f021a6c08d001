#include "lsq/model.hpp"

#include "bounded_gram.hpp"
#include "gram.hpp"
#include "horner.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace lsq {
namespace {

using Matrix = std::vector<std::vector<Dyadic>>;

// A sum of squares this many bits finer than the data resolve is rounding noise, and stands for an exact zero.
constexpr int zero_margin = 256;
constexpr int spare_bits = 64;
// A predictor is collinear when the earlier ones reproduce it to 14 digits, the most that survive a spreadsheet,
// and also account for all but 1e-7 of its spread, which is R's test. Both are in bits of a sum of squares.
constexpr int rounding_bits = 92;
constexpr int spread_bits = 46;

// Gram-Schmidt on the Gram matrix, G = L D Lᵀ. Row k of `inverse` (L⁻¹) combines the columns into the part of
// column k that the earlier ones miss, and its sum of squares is pivots[k]. For the last column, y, these are the
// negated coefficients and rss.
struct Factors {
  Matrix inverse;
  std::vector<Dyadic> pivots;
  Dyadic explained;
  int lost_bits = 0;
  std::size_t collinear = 0; // the first such column, if any
};

bool is_collinear(const Matrix& gram, const Factors& factors, std::size_t k, const Dyadic& spread) {
  const int pivot = factors.pivots[k].magnitude();
  bool rounding = false;
  for (std::size_t j = 0; j <= k; ++j) {
    rounding |= pivot < 2 * factors.inverse[k][j].magnitude() + gram[j][j].magnitude() - rounding_bits;
  }
  return spread.sign() == 0 || factors.pivots[k].sign() <= 0 || (rounding && pivot < spread.magnitude() - spread_bits);
}

// The sum of squares of column k about its mean, or about zero through the origin.
Dyadic spread_of(const Matrix& gram, std::size_t k, bool through_origin, int precision) {
  return through_origin ? gram[k][k] : divide(gram[0][0] * gram[k][k] - gram[k][0] * gram[k][0], gram[0][0], precision);
}

Factors factorise(const Matrix& gram, bool through_origin, bool test_collinearity, int precision) {
  const std::size_t y = gram.size() - 1;
  Matrix rest = gram;
  Factors factors;
  factors.pivots.resize(y + 1);
  for (std::size_t i = 0; i <= y; ++i) {
    factors.inverse.emplace_back(i + 1).back() = Dyadic(1.0);
  }
  for (std::size_t k = through_origin ? 1 : 0; k < y; ++k) {
    const Dyadic& pivot = factors.pivots[k] = rest[k][k];
    if (test_collinearity && k > 0 && is_collinear(gram, factors, k, spread_of(gram, k, through_origin, spare_bits))) {
      factors.collinear = k;
      return factors;
    }
    if (pivot.sign() <= 0) {
      factors.lost_bits = precision;
      return factors;
    }
    factors.lost_bits = std::max(factors.lost_bits, gram[k][k].magnitude() - pivot.magnitude());
    const Dyadic reciprocal = divide(Dyadic(1.0), pivot, precision);
    for (std::size_t i = k + 1; i <= y; ++i) {
      const Dyadic multiplier = (rest[i][k] * reciprocal).truncated(precision);
      for (std::size_t j = k + 1; j <= i; ++j) {
        rest[i][j] = (rest[i][j] - multiplier * rest[j][k]).truncated(precision);
      }
      for (std::size_t j = 0; j <= k; ++j) {
        factors.inverse[i][j] = (factors.inverse[i][j] - multiplier * factors.inverse[k][j]).truncated(precision);
      }
      if (i == y && k > 0) {
        factors.explained = factors.explained + multiplier * rest[y][k];
      }
    }
  }
  factors.pivots[y] = rest[y][y];
  return factors;
}

Solution assemble(const Gram& gram, const Factors& factors, const Options& options, int noise, int accuracy) {
  const std::size_t terms = gram.entries.size() - 1;
  std::vector<Combination> basis;
  for (std::size_t k = options.through_origin ? 1 : 0; k < terms; ++k) {
    const Dyadic scale = reciprocal_root(factors.pivots[k]);
    std::vector<Dyadic> row;
    for (std::size_t j = 0; j <= k; ++j) {
      row.push_back(factors.inverse[k][j] * scale);
    }
    row.resize(terms);
    basis.emplace_back(std::move(row), accuracy);
  }
  std::vector<Dyadic> coefficients;
  for (std::size_t j = 0; j < terms; ++j) {
    const Dyadic& negated = factors.inverse[terms][j];
    // Judged by the sum of squares of the coefficient's own term, so that dropping it moves no fitted value.
    const int share = 2 * negated.magnitude() + gram.entries[j][j].magnitude();
    coefficients.push_back(share < noise - factors.lost_bits ? Dyadic() : -negated);
  }
  const auto denoised = [&](const Dyadic& squares) { return squares.magnitude() < noise ? Dyadic() : squares; };
  const Dyadic rss = denoised(factors.pivots[terms]);
  const Dyadic ssr = denoised(factors.explained);
  const int unit = approximate(rss).root_unit();
  return {.options = options,
          .count = static_cast<double>(gram.used),
          .skipped = static_cast<double>(gram.skipped),
          .root_rss = approximate(rss).root(unit),
          .root_ssr = approximate(ssr).root(unit),
          .unit = unit,
          .rss = approximate(rss).high(),
          .r_squared = quotient(ssr, ssr + rss).high(),
          .model = {std::move(coefficients), accuracy},
          .covariance = {std::move(basis)},
          .range = gram.range,
          .basis = nullptr};
}

Result<Solution> solve(const Gram& gram, const Options& options, bool test_collinearity) {
  const Dyadic& yy = gram.entries.back().back();
  // The widest of Σw, Σwx² and Σwy² tells how fine the data are. Higher powers of x add nothing new.
  int widest = yy.bits();
  for (std::size_t k = 0; k < (test_collinearity ? gram.entries.size() : 2); ++k) {
    widest = std::max(widest, gram.entries[k][k].bits());
  }
  const int wanted = widest + zero_margin;
  // Pivots can understate the condition number, so twice their loss is allowed for.
  const auto needed = [&](int lost_bits) { return wanted + spare_bits + 2 * lost_bits; };
  for (int precision = needed(spare_bits);;) {
    const Factors factors = factorise(gram.entries, options.through_origin, test_collinearity, precision);
    if (factors.collinear != 0) {
      return fail(Code::rank_deficient, 0, factors.collinear - 1);
    }
    if (needed(factors.lost_bits) > precision) {
      precision = needed(factors.lost_bits + spare_bits);
      continue;
    }
    Solution solution = assemble(gram, factors, options, yy.magnitude() - wanted, wanted + factors.lost_bits);
    for (std::size_t term = 0; term < solution.terms(); ++term) {
      if (std::isinf(solution.coefficient(term))) {
        return fail(Code::out_of_range);
      }
    }
    return solution;
  }
}

// Σ |factor| * 2^(unit * power): the most that a polynomial can be within 2^unit of zero.
double largest_within(const Combination& polynomial, int unit) {
  double total = 0;
  int scale = 0;
  for (const Dyadic& factor : polynomial.factors()) {
    total += std::abs(approximate(factor * Dyadic(1, scale)).high());
    scale += unit;
  }
  return total;
}

// The fit from sums with a bounded error, if that proves each coefficient the nearest double. To first order, errors E
// in the sums move the fit along a direction q of the orthonormal basis by qᵀE(-β, 1), and rss by (-β, 1)ᵀE(-β, 1).
std::optional<Solution> solve_bounded(const BoundedGram& sums, const Options& options) {
  constexpr int precision = 192;
  const Matrix& entries = sums.gram.entries;
  const Factors factors = factorise(entries, options.through_origin, false, precision);
  if (factors.lost_bits > spare_bits) {
    return std::nullopt;
  }
  // Moving the solution back to x = 0 is exact, however much its terms then cancel.
  const int accuracy = precision + std::numeric_limits<double>::digits * static_cast<int>(entries.size());
  Solution solution = assemble(sums.gram, factors, options, entries.back().back().magnitude() - precision, accuracy);
  const double values = std::ldexp(1.0, sums.y_unit) + largest_within(solution.model, sums.x_unit);
  double directions = 0;
  for (Combination& direction : solution.covariance.directions) {
    directions += largest_within(direction, sums.x_unit);
    direction = direction.moved(sums.x0, 0);
  }
  solution.model = solution.model.moved(sums.x0, sums.y0);
  // Twice the bound allows for the higher orders, which the first test keeps small.
  const double error = 2 * sums.error;
  bool proven = error * directions * directions < 0x1p-53 &&
                3 * error * values * values < std::min(solution.rss, solution.ssr()) * 0x1p-48;
  for (std::size_t term = options.through_origin ? 1 : 0; term < solution.terms(); ++term) {
    const Quotient near = approximate(solution.model.factors()[term]);
    Ball coefficient = known_factor(near.high(), near.low());
    for (const Combination& direction : solution.covariance.directions) {
      coefficient.radius +=
          error * directions * values * (std::abs(approximate(direction.factors()[term]).high()) + tiny);
    }
    proven = proven && coefficient.is_nearest();
  }
  return proven ? std::optional(std::move(solution)) : std::nullopt;
}

Result<Gram> enough_rows(const Source& source, const Options& options, std::size_t degree) {
  auto gram = exact_gram(source, options, degree);
  // One point is too few for any model with a slope; whether more are enough is a question of rank.
  if (gram && gram->used < (options.through_origin || degree == 0 ? 1U : 2U)) {
    return fail(Code::too_few_points, gram->used);
  }
  return gram;
}

} // namespace

Result<Solution> fit_polynomial(const Source& source, std::size_t degree, const Options& options) {
  if (source.shape().predictors != 1 || degree > max_degree || (degree == 0 && options.through_origin)) {
    return fail(Code::bad_argument);
  }
  // On fewer rows the exact sums cost less than the proof.
  if (source.shape().rows > chunk_rows && degree > 0) {
    const auto sums = bounded_gram(source, options, degree);
    if (auto solution = sums ? solve_bounded(*sums, options) : std::nullopt) {
      return std::move(*solution);
    }
  }
  const auto gram = enough_rows(source, options, degree);
  if (!gram) {
    return std::unexpected(gram.error());
  }
  // The origin counts as one more point that the curve passes through.
  const bool adds_origin = options.through_origin && !std::ranges::contains(gram->distinct, 0.0);
  if (gram->distinct.size() + (adds_origin ? 1 : 0) <= degree) {
    return fail(Code::rank_deficient, gram->distinct.size());
  }
  return solve(*gram, options, false);
}

Result<Solution> fit_multiple(const Source& source, const Options& options) {
  if (source.shape().predictors == 0 || source.shape().predictors > max_predictors) {
    return fail(Code::bad_argument);
  }
  const auto gram = enough_rows(source, options, 1);
  if (!gram) {
    return std::unexpected(gram.error());
  }
  return solve(*gram, options, true);
}

} // namespace lsq
