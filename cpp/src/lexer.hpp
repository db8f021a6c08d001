#pragma once

#include "lsq/formula.hpp"

namespace lsq {

// A sign's kind is its own character.
enum class Kind : char {
  end = 0,
  number = '0',
  name = 'n',
  pi = 'p',
  function = 'f',
  superscript = 's', // a whole number, raised
  degrees = 'd',
  plus = '+',
  minus = '-',
  times = '*',
  over = '/',
  caret = '^',
  open = '(',
  close = ')',
  bar = '|',
};

struct Token {
  Kind kind = Kind::end;
  std::size_t start = 0, end = 0;
  Op op = Op::number;     // of a function
  double value = 0;       // of a number or a superscript
  int known = -1;         // of a name
  bool may_split = false; // 2×10³ is one number, but after a division sign it could be meant as two
};

// Reads a formula one token at a time. After a fault it gives only the end.
class Lexer {
public:
  Lexer(std::u16string_view text, std::span<const std::u16string_view> known);

  // `tight` is for an exponent or a bare argument, where the 2 of 2×10³ stands alone.
  Token next(bool tight);
  void refuse(Fault fault, std::size_t start, std::size_t end);
  [[nodiscard]] const FormulaError& error() const { return error_; }

  // Whether two spellings are of one name, as x₁ and ｘ1 are.
  [[nodiscard]] bool same(const Token& token, const Name& name) const;
  [[nodiscard]] bool is_e(std::size_t start, std::size_t end) const { return end == start + 1 && at(start) == 'e'; }

private:
  [[nodiscard]] char16_t at(std::size_t place) const;
  [[nodiscard]] std::size_t past_spaces(std::size_t place) const;
  [[nodiscard]] std::size_t past_digits(std::size_t place) const;
  [[nodiscard]] std::size_t past_word(std::size_t place) const;
  [[nodiscard]] std::size_t past_superscript(std::size_t place) const;
  [[nodiscard]] std::size_t past_power_of_ten(std::size_t& place) const;
  [[nodiscard]] std::size_t past_free_letter(std::size_t place, std::size_t start, std::size_t end) const;
  [[nodiscard]] bool spells(std::size_t place, std::u16string_view word, bool any_case = false) const;
  [[nodiscard]] Token known_name(std::size_t start) const;
  template <class Visit> void each_piece(std::size_t place, std::size_t start, std::size_t end, Visit visit) const;
  Token number(std::size_t start, bool tight);
  Token word(std::size_t start);
  Token sign(std::size_t start);
  double value_of(const Token& token, std::size_t digits_end, std::size_t exponent);

  std::u16string_view text_;
  std::span<const std::u16string_view> known_;
  std::size_t place_ = 0;
  FormulaError error_;
};

} // namespace lsq
