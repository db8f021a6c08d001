// Derivatives are by reverse accumulation: one sweep from the root gives those by every name.

#include "lsq/formula.hpp"

#include "simd.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>

namespace lsq {
namespace {

constexpr double degree = std::numbers::pi / 180;

double raised(double base, double exponent) { return exponent == 2 ? base * base : std::pow(base, exponent); }

// All but the commonest operations, which have loops of their own.
double function_of(Op op, double a, double b) {
  switch (op) {
  case Op::power:
    return raised(a, b);
  case Op::degrees:
    return a * degree;
  case Op::abs:
    return std::abs(a);
  case Op::sqrt:
    return std::sqrt(a);
  case Op::cbrt:
    return std::cbrt(a);
  case Op::ln:
    return std::log(a);
  case Op::lg:
    return std::log10(a);
  case Op::log2:
    return std::log2(a);
  case Op::sin:
    return std::sin(a);
  case Op::cos:
    return std::cos(a);
  case Op::tan:
    return std::tan(a);
  case Op::asin:
    return std::asin(a);
  case Op::acos:
    return std::acos(a);
  case Op::atan:
    return std::atan(a);
  case Op::sinh:
    return std::sinh(a);
  case Op::cosh:
    return std::cosh(a);
  default:
    return std::tanh(a);
  }
}

// The derivative of v = op(a, b) by a, for the same operations.
double by_left(Op op, double a, double b, double v) {
  switch (op) {
  case Op::power:
    return b == 0 ? 0 : b * (std::isnormal(v) ? v / a : std::pow(a, b - 1));
  case Op::degrees:
    return degree;
  case Op::abs:
    return std::copysign(1.0, a);
  case Op::sqrt:
    return 0.5 / v;
  case Op::cbrt:
    return 1 / (3 * v * v);
  case Op::ln:
    return 1 / a;
  case Op::lg:
    return std::numbers::log10e / a;
  case Op::log2:
    return std::numbers::log2e / a;
  case Op::sin:
    return std::cos(a);
  case Op::cos:
    return -std::sin(a);
  case Op::tan:
    return 1 + v * v;
  case Op::asin:
  case Op::acos:
    return (op == Op::asin ? 1 : -1) / std::sqrt((1 - a) * (1 + a));
  case Op::atan:
    return 1 / (1 + a * a);
  case Op::sinh:
    return std::cosh(a);
  case Op::cosh:
    return std::sinh(a);
  default:
    return raised(1 / std::cosh(a), 2);
  }
}

double by_exponent(double base, double power) { return power == 0 ? 0 : power * std::log(base); }

// Columns, with v = op(a, b) in each row.
struct Operation {
  const double *a, *b, *v;
};

// The derivatives of v by a or by b: one of the three columns, or else `spare`.
const double* partials(Op op, bool by_a, Operation columns, std::span<double> spare) {
  const auto [a, b, v] = columns;
  switch (op) {
  case Op::multiply:
  case Op::juxtapose:
    return by_a ? b : a;
  case Op::exp:
    return v;
  case Op::add:
  case Op::subtract:
  case Op::negate:
    std::fill_n(spare.data(), spare.size(), op == (by_a ? Op::negate : Op::subtract) ? -1.0 : 1.0);
    break;
  case Op::divide:
    for (std::size_t i = 0; i < spare.size(); i += lanes) {
      ((by_a ? Vector(1.0) : -load(v + i)) / load(b + i)).store_unaligned(&spare[i]);
    }
    break;
  default:
    for (std::size_t i = 0; i < spare.size(); ++i) {
      spare[i] = by_a ? by_left(op, a[i], b[i], v[i]) : by_exponent(a[i], v[i]);
    }
  }
  return spare.data();
}

} // namespace

Evaluator::Evaluator(const Formula& formula, std::size_t capacity)
    : nodes_(formula.nodes), capacity_(capacity + capacity % lanes),
      half_((formula.names.size() + nodes_.size()) * capacity_), cells_(2 * half_ + capacity_), places_(nodes_.size()),
      varies_(nodes_.size()) {
  for (std::size_t k = 0; k < nodes_.size(); ++k) {
    const Node& node = nodes_[k];
    places_[k] = (node.op == Op::symbol ? node.left : formula.names.size() + k) * capacity_;
    std::fill_n(&cells_[places_[k]], capacity_, node.value);
  }
}

void Evaluator::vary(std::size_t name) {
  for (std::size_t k = 0; k < nodes_.size(); ++k) {
    const Node& node = nodes_[k];
    if (node.is_leaf() ? node.op == Op::symbol && node.left == name : varies(node.left) || varies(node.right)) {
      varies_[k] = 1;
    }
  }
}

const double* Evaluator::evaluate(std::size_t rows) {
  for (std::size_t k = 0; k < nodes_.size(); ++k) {
    const Node& node = nodes_[k];
    if (node.is_leaf()) {
      continue;
    }
    const double* const a = value(node.left);
    const double* const b = value(node.right);
    double* const v = &cells_[places_[k]];
    const auto fill = [&](auto operation) {
      for (std::size_t i = 0; i < rows; i += lanes) {
        operation(load(a + i), load(b + i)).store_unaligned(v + i);
      }
    };
    switch (node.op) {
    case Op::add:
      fill([](Vector p, Vector q) { return p + q; });
      break;
    case Op::subtract:
      fill([](Vector p, Vector q) { return p - q; });
      break;
    case Op::multiply:
    case Op::juxtapose:
      fill([](Vector p, Vector q) { return p * q; });
      break;
    case Op::divide:
      fill([](Vector p, Vector q) { return p / q; });
      break;
    case Op::negate:
      fill([](Vector p, Vector /*same*/) { return -p; });
      break;
    default:
      for (std::size_t i = 0; i < rows; ++i) {
        v[i] = node.op == Op::exp ? std::exp(a[i]) : function_of(node.op, a[i], b[i]);
      }
    }
  }
  return value(nodes_.size() - 1);
}

void Evaluator::differentiate(std::size_t rows) {
  double* const slopes = &cells_[half_];
  std::memset(slopes, 0, half_ * sizeof(double));
  std::fill_n(slopes + places_.back(), rows, 1.0);
  for (std::size_t k = nodes_.size(); k-- > 0;) {
    const Node& node = nodes_[k];
    if (node.is_leaf()) {
      continue;
    }
    const double* const outer = slopes + places_[k];
    for (std::size_t side = 0; side < (node.right == node.left ? 1U : 2U); ++side) {
      const std::size_t operand = side == 0 ? node.left : node.right;
      if (!varies(operand)) {
        continue;
      }
      const double* const inner = partials(
          node.op, side == 0, {.a = value(node.left), .b = value(node.right), .v = value(k)}, {slopes + half_, rows});
      // Zero wins over infinity: √(kx) at x = 0 does not depend on k, nor 1/(1 + exp u) on a u that overflows it.
      double* const sum = slopes + places_[operand];
      for (std::size_t i = 0; i < rows; i += lanes) {
        const Vector p = load(outer + i);
        const Vector q = load(inner + i);
        (load(sum + i) + xsimd::select((p == 0.0) | (q == 0.0), Vector(0.0), p * q)).store_unaligned(sum + i);
      }
    }
  }
}

} // namespace lsq
