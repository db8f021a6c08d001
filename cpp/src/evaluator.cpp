// Derivatives are by reverse accumulation: one sweep from the root gives those by every name.

#include "lsq/formula.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lsq {
namespace {

constexpr double degree = std::numbers::pi / 180;

double raised(double base, double exponent) { return exponent == 2 ? base * base : std::pow(base, exponent); }

// Zero wins over infinity: √(kx) at x = 0 does not depend on k, nor 1/(1 + exp u) on a u that overflows it.
double chained(double outer, double inner) { return outer == 0 || inner == 0 ? 0 : outer * inner; }

// All but the four operations of arithmetic, which have loops of their own.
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
  case Op::exp:
    return std::exp(a);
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
  case Op::tanh:
    return std::tanh(a);
  default:
    return -a;
  }
}

// The derivative of v = op(a, b) by a.
double by_left(Op op, double a, double b, double v) {
  switch (op) {
  case Op::multiply:
  case Op::juxtapose:
    return b;
  case Op::divide:
    return 1 / b;
  case Op::power:
    return chained(b, std::isnormal(v) ? v / a : std::pow(a, b - 1));
  case Op::negate:
    return -1;
  case Op::degrees:
    return degree;
  case Op::abs:
    return std::copysign(1.0, a);
  case Op::sqrt:
    return 0.5 / v;
  case Op::cbrt:
    return 1 / (3 * v * v);
  case Op::exp:
    return v;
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
  case Op::tanh:
    return raised(1 / std::cosh(a), 2);
  default:
    return 1;
  }
}

double by_right(Op op, double a, double b, double v) {
  switch (op) {
  case Op::add:
    return 1;
  case Op::subtract:
    return -1;
  case Op::divide:
    return -v / b;
  case Op::power:
    return v == 0 ? 0 : v * std::log(a);
  default:
    return a;
  }
}

} // namespace

Evaluator::Evaluator(const Formula& formula, std::size_t capacity)
    : nodes_(formula.nodes), capacity_(capacity), half_((formula.names.size() + nodes_.size()) * capacity),
      cells_(2 * half_), places_(nodes_.size()), varies_(nodes_.size()) {
  for (std::size_t k = 0; k < nodes_.size(); ++k) {
    const Node& node = nodes_[k];
    places_[k] = (node.op == Op::symbol ? node.left : formula.names.size() + k) * capacity;
    std::fill_n(&cells_[places_[k]], capacity, node.value);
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
      for (std::size_t i = 0; i < rows; ++i) {
        v[i] = operation(a[i], b[i]);
      }
    };
    switch (node.op) {
    case Op::add:
      fill([](double p, double q) { return p + q; });
      break;
    case Op::subtract:
      fill([](double p, double q) { return p - q; });
      break;
    case Op::multiply:
    case Op::juxtapose:
      fill([](double p, double q) { return p * q; });
      break;
    case Op::divide:
      fill([](double p, double q) { return p / q; });
      break;
    default:
      fill([&](double p, double q) { return function_of(node.op, p, q); });
    }
  }
  return value(nodes_.size() - 1);
}

void Evaluator::differentiate(std::size_t rows) {
  double* const slopes = &cells_[half_];
  std::fill_n(slopes, half_, 0.0);
  std::fill_n(slopes + places_.back(), rows, 1.0);
  for (std::size_t k = nodes_.size(); k-- > 0;) {
    const Node& node = nodes_[k];
    if (node.is_leaf()) {
      continue;
    }
    const double* const a = value(node.left);
    const double* const b = value(node.right);
    const double* const v = value(k);
    const double* const outer = slopes + places_[k];
    const auto pass_to = [&](std::size_t operand, auto partial) {
      double* const sum = slopes + places_[operand];
      for (std::size_t i = varies(operand) ? 0 : rows; i < rows; ++i) {
        sum[i] += chained(outer[i], partial(node.op, a[i], b[i], v[i]));
      }
    };
    pass_to(node.left, by_left);
    if (node.right != node.left) {
      pass_to(node.right, by_right);
    }
  }
}

} // namespace lsq
