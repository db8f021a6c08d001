// Recursive descent. Where students would read a text in two ways, it is refused.

#include "lexer.hpp"

#include <numbers>
#include <utility>

namespace lsq {
namespace {

// NOLINTBEGIN(misc-no-recursion): `signed_power` bounds the depth
class Parser {
public:
  Parser(std::u16string_view text, std::span<const std::u16string_view> known)
      : lexer_(text, known), token_(lexer_.next(false)) {}

  std::expected<Formula, FormulaError> parse() {
    sum();
    if (token_.kind != Kind::end) {
      refuse(token_.kind == Kind::close ? Fault::unopened : Fault::missing_operator, token_.start);
    }
    for (const Name& name : formula_.names) {
      if (euler_.kind == Kind::name && lexer_.is_e(name.start, name.end)) {
        lexer_.refuse(Fault::ambiguous_e, euler_.start, euler_.end);
      }
    }
    if (lexer_.error().fault != Fault::none) {
      return std::unexpected(lexer_.error());
    }
    return std::move(formula_);
  }

private:
  // From `start` to the end of the token in hand.
  void refuse(Fault fault, std::size_t start) {
    lexer_.refuse(fault, start, token_.end);
    token_.kind = Kind::end;
  }

  Token take() {
    const Kind kind = token_.kind;
    const bool is_sign = kind == Kind::plus || kind == Kind::minus;
    tight_ = kind == Kind::caret || kind == Kind::function || (tight_ && is_sign);
    return last_ = std::exchange(token_, lexer_.next(tight_));
  }

  bool accept(Kind kind) { return token_.kind == kind && take().kind == kind; }

  // The node ends with the last token taken.
  std::size_t add(Op op, std::size_t start, std::size_t left, std::size_t right, double value = 0) {
    formula_.nodes.push_back(
        {.op = op, .left = left, .right = right, .start = start, .end = last_.end, .value = value});
    return formula_.nodes.size() - 1;
  }

  std::size_t add_unary(Op op, std::size_t start, std::size_t operand) { return add(op, start, operand, operand); }

  [[nodiscard]] bool at_symbol() const { return token_.kind == Kind::name || token_.kind == Kind::pi; }
  [[nodiscard]] bool touches() const { return token_.start == last_.end; }
  [[nodiscard]] bool at_exponent() const { return token_.kind == Kind::caret || token_.kind == Kind::superscript; }

  // A number cannot follow without a sign: "x 2" is more likely a slip than a product.
  [[nodiscard]] bool at_factor() const {
    return at_symbol() || token_.kind == Kind::function || token_.kind == Kind::open ||
           (token_.kind == Kind::bar && !in_bars_);
  }

  std::size_t sum() {
    const std::size_t start = token_.start;
    std::size_t left = product();
    while (token_.kind == Kind::plus || token_.kind == Kind::minus) {
      const Op op = take().kind == Kind::plus ? Op::add : Op::subtract;
      left = add(op, start, left, product());
    }
    return left;
  }

  std::size_t product() {
    const std::size_t start = token_.start;
    std::size_t left = signed_power();
    for (;;) {
      if (accept(Kind::over)) {
        const std::size_t sign = last_.start;
        if (token_.may_split) {
          refuse(Fault::ambiguous_division, sign);
        }
        left = add(Op::divide, start, left, signed_power());
        if (at_factor()) {
          refuse(Fault::ambiguous_division, sign);
        }
      } else if (at_factor() || token_.kind == Kind::times) {
        const Op op = accept(Kind::times) ? Op::multiply : Op::juxtapose;
        left = add(op, start, left, signed_power());
      } else {
        return left;
      }
    }
  }

  std::size_t signed_power() {
    const std::size_t start = token_.start;
    if (depth_++ > max_formula_depth) {
      refuse(Fault::too_deep, start);
    }
    std::size_t node = 0;
    if (accept(Kind::minus)) {
      node = add_unary(Op::negate, start, signed_power());
    } else {
      node = accept(Kind::plus) ? signed_power() : power();
    }
    --depth_;
    return node;
  }

  std::size_t exponent(bool of_euler) {
    const Token sign = take();
    if (sign.kind == Kind::superscript) {
      return add(Op::number, sign.start, 0, 0, sign.value);
    }
    const std::size_t node = signed_power();
    // d^2h is plain enough, but x^ab, e^2x, e^-k(x-1) and e^-t/τ are not.
    const bool negated = formula_.nodes[node].op == Op::negate;
    const bool runs_on = of_euler ? at_symbol() || token_.kind == Kind::open || (negated && token_.kind == Kind::over)
                                  : at_symbol() && last_.kind != Kind::number;
    if (runs_on && touches() && last_.kind != Kind::close) {
      refuse(Fault::ambiguous_power, sign.start);
    }
    return node;
  }

  std::size_t power() {
    const Token first = token_;
    std::size_t base = 0;
    if (accept(Kind::name)) {
      const bool is_e = lexer_.is_e(first.start, first.end) && at_exponent();
      if (is_e && first.known < 0) {
        euler_ = first;
        return add_unary(Op::exp, first.start, exponent(true));
      }
      base = name(first);
      if (is_e) {
        // The electron's charge may be squared, but e^(−t/τ) beside it is meant as something else.
        const std::size_t raised = exponent(false);
        const Node& node = formula_.nodes[raised];
        euler_ = formula_.nodes[node.op == Op::negate ? node.left : raised].op == Op::number ? euler_ : first;
        return add(Op::power, first.start, base, raised);
      }
    } else {
      base = operand();
    }
    if (accept(Kind::degrees)) {
      base = add_unary(Op::degrees, first.start, base);
    }
    return at_exponent() ? add(Op::power, first.start, base, exponent(false)) : base;
  }

  std::size_t name(const Token& token) {
    std::size_t index = 0;
    while (index < formula_.names.size() && !lexer_.same(token, formula_.names[index])) {
      ++index;
    }
    if (index == formula_.names.size()) {
      formula_.names.push_back({.start = token.start, .end = token.end, .known = token.known});
    }
    return add_unary(Op::symbol, token.start, index);
  }

  std::size_t enclosed(Kind closing) {
    const Token opening = take();
    const bool outer = std::exchange(in_bars_, closing == Kind::bar);
    const std::size_t inner = sum();
    in_bars_ = outer;
    if (token_.kind == Kind::number) {
      refuse(Fault::missing_operator, token_.start);
    }
    if (!accept(closing)) {
      lexer_.refuse(Fault::unclosed, opening.start, opening.end);
      token_.kind = Kind::end;
    }
    return inner;
  }

  // sin 2x is sin(2x). How far the bar of √2x reaches cannot be told, nor what "ln 2 x" or sinω(t-1) means.
  std::size_t bare_argument(const Token& function) {
    const std::size_t start = token_.start;
    const bool is_root = function.op == Op::sqrt || function.op == Op::cbrt;
    std::size_t argument = signed_power();
    while (at_symbol()) {
      if (is_root || !touches() || last_.kind == Kind::degrees) {
        refuse(Fault::ambiguous_argument, function.start);
      }
      argument = add(Op::juxtapose, start, argument, signed_power());
    }
    if (token_.kind == Kind::open && touches()) {
      refuse(Fault::ambiguous_argument, function.start);
    }
    return argument;
  }

  std::size_t call() {
    const Token function = take();
    // sin²x, or sin^2(x)
    const bool raised = at_exponent();
    std::size_t times = 0;
    if (raised) {
      const bool plain = !accept(Kind::caret) || token_.kind == Kind::number;
      if (!plain || token_.value < 0) {
        refuse(Fault::ambiguous_inverse, function.start);
      }
      const Token figure = take();
      times = add(Op::number, figure.start, 0, 0, figure.value);
    }
    const std::size_t argument = token_.kind == Kind::open ? enclosed(Kind::close) : bare_argument(function);
    const std::size_t node = add_unary(function.op, function.start, argument);
    return raised ? add(Op::power, function.start, node, times) : node;
  }

  std::size_t operand() {
    const std::size_t start = token_.start;
    switch (token_.kind) {
    case Kind::open:
      return enclosed(Kind::close);
    case Kind::bar:
      return add_unary(Op::abs, start, enclosed(Kind::bar));
    case Kind::function:
      return call();
    case Kind::pi:
      take();
      return add(Op::pi, start, 0, 0, std::numbers::pi);
    case Kind::number:
      return add(Op::number, start, 0, 0, take().value);
    default:
      refuse(Fault::missing_operand, start);
      return add(Op::number, start, 0, 0);
    }
  }

  Lexer lexer_;
  Token token_;
  Token last_;
  Token euler_; // an e that was raised as Euler's number is
  Formula formula_;
  std::size_t depth_ = 0;
  bool tight_ = false;
  bool in_bars_ = false;
};
// NOLINTEND(misc-no-recursion)

} // namespace

std::expected<Formula, FormulaError> parse_formula(std::u16string_view text,
                                                   std::span<const std::u16string_view> known) {
  if (text.size() > max_formula_length) {
    return std::unexpected(FormulaError{.fault = Fault::too_long, .start = max_formula_length, .end = text.size()});
  }
  return Parser(text, known).parse();
}

} // namespace lsq
