#pragma once

// Formulas as students type them, such as 4π²/k or a·exp(−t/τ) + c. docs/formulas.md states the language.

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string_view>
#include <vector>

namespace lsq {

inline constexpr std::size_t max_formula_length = 500;
inline constexpr std::size_t max_formula_depth = 32;

// clang-format off
enum class Op : std::uint8_t {
  number, pi, symbol,
  add, subtract, multiply, juxtapose, divide, power,
  negate, degrees, abs, sqrt, cbrt, exp, ln, lg, log2, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh,
};
// clang-format on

struct Node {
  Op op = Op::number;
  // The operands, which are earlier nodes and are the same if there is only one. Of a symbol, its place in `names`.
  std::size_t left = 0, right = 0;
  std::size_t start = 0, end = 0; // in the text
  double value = 0;               // of a number

  [[nodiscard]] bool is_leaf() const { return op <= Op::symbol; }
};

struct Name {
  std::size_t start = 0, end = 0; // where it first appears
  int known = -1;                 // its place among the known names, if it is one
};

struct Formula {
  std::vector<Node> nodes; // the last is the root
  std::vector<Name> names; // in order of first appearance
};

enum class Fault : std::uint8_t {
  none,
  too_long,
  too_deep,
  bad_character,
  bad_number,
  missing_operand,
  missing_operator,
  unclosed,
  unopened,
  unknown_function,
  ambiguous_division, // 1/2x
  ambiguous_power,    // e^2x
  ambiguous_argument, // √2x
  ambiguous_inverse,  // sin⁻¹x
  ambiguous_log,      // log x
  ambiguous_e,        // e^x, where e is also a name
  ambiguous_names,    // abc, where ab, c, a and bc are known
};

struct FormulaError {
  Fault fault = Fault::none;
  std::size_t start = 0, end = 0;
};

// A known name may hold any characters, and may stand next to another without a sign. Other names are free.
std::expected<Formula, FormulaError> parse_formula(std::u16string_view text,
                                                   std::span<const std::u16string_view> known = {});

// A formula's values and exact derivatives on a block of rows. It views the formula, and does not own it.
class Evaluator {
public:
  Evaluator(const Formula& formula, std::size_t capacity);

  // A name's value in each row, to be filled before `evaluate`.
  [[nodiscard]] double* input(std::size_t name) { return cells_.data() + name * capacity_; }
  // Not finite where the formula has no value.
  const double* evaluate(std::size_t rows);
  [[nodiscard]] const double* value(std::size_t node) const { return cells_.data() + places_[node]; }

  // Asks `differentiate` for the derivative by this name too.
  void vary(std::size_t name);
  [[nodiscard]] bool varies(std::size_t node) const { return varies_[node] != 0; }
  // At the values last evaluated.
  void differentiate(std::size_t rows);
  [[nodiscard]] double* derivative(std::size_t name) { return input(name) + half_; }

private:
  std::span<const Node> nodes_;
  std::size_t capacity_;
  std::size_t half_;
  std::vector<double>
      cells_; // the values of the names and the nodes, the root's derivative by each, and a spare column
  std::vector<std::size_t> places_;
  std::vector<std::size_t> varies_;
};

} // namespace lsq
