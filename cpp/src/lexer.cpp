#include "lexer.hpp"

#include "characters.hpp"
#include "lsq/fraction.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

namespace lsq {
namespace {

using Builtin = std::pair<std::u16string_view, Op>;

// `log` has no operation, since it is ln to some readers and lg to others.
constexpr auto builtins = std::to_array<Builtin>({
    {u"pi", Op::pi},       {u"abs", Op::abs},     {u"sqrt", Op::sqrt}, {u"cbrt", Op::cbrt}, {u"exp", Op::exp},
    {u"ln", Op::ln},       {u"lg", Op::lg},       {u"log10", Op::lg},  {u"log2", Op::log2}, {u"log", Op::number},
    {u"sin", Op::sin},     {u"cos", Op::cos},     {u"tan", Op::tan},   {u"asin", Op::asin}, {u"acos", Op::acos},
    {u"atan", Op::atan},   {u"sinh", Op::sinh},   {u"cosh", Op::cosh}, {u"tanh", Op::tanh}, {u"arcsin", Op::asin},
    {u"arccos", Op::acos}, {u"arctan", Op::atan},
});

// A longer word is one name, which bounds the work of splitting.
constexpr std::size_t longest_product = 40;

} // namespace

Lexer::Lexer(std::u16string_view text, std::span<const std::u16string_view> known) : text_(text), known_(known) {
  // "y =" may come first, but not "lny =", which says more than what the result is called.
  const std::size_t start = past_spaces(0);
  const std::size_t sign = past_spaces(past_word(start));
  if (is_letter(at(start)) && at(sign) == '=' && !spells(start, u"ln") && !spells(start, u"lg") &&
      word(start).kind != Kind::function) {
    place_ = sign + 1;
  }
}

void Lexer::refuse(Fault fault, std::size_t start, std::size_t end) {
  if (error_.fault == Fault::none) {
    error_ = {.fault = fault, .start = start, .end = end};
  }
}

char16_t Lexer::at(std::size_t place) const { return place < text_.size() ? folded(text_[place]) : u'\0'; }

std::size_t Lexer::past_spaces(std::size_t place) const {
  while (at(place) == ' ') {
    ++place;
  }
  return place;
}

std::size_t Lexer::past_digits(std::size_t place) const {
  while (is_digit(at(place))) {
    ++place;
  }
  return place;
}

// A subscript ends a word, so n₊n₋ is two.
std::size_t Lexer::past_word(std::size_t place) const {
  for (bool closed = false; is_suffix(at(place)) || (!closed && is_letter(at(place))); ++place) {
    closed |= is_subscript(at(place));
  }
  return place;
}

std::size_t Lexer::past_superscript(std::size_t place) const {
  std::size_t end = place;
  for (std::size_t k = place + (within(lowered(at(place)), '+', '-') ? 1 : 0); is_digit(lowered(at(k)));) {
    end = ++k;
  }
  return end;
}

// The end of e-19, ×10^-19, ×10^(-19) or ×10⁻¹⁹ at `place`, which moves to the exponent. Zero if there is none.
std::size_t Lexer::past_power_of_ten(std::size_t& place) const {
  const auto past_whole = [&](std::size_t from) {
    from += at(from) == '+' || at(from) == '-' ? 1 : 0;
    return is_digit(at(from)) ? past_digits(from) : 0;
  };
  if ((at(place) | 0x20U) == 'e') {
    ++place;
    return past_whole(place);
  }
  const std::size_t sign = past_spaces(place);
  place = past_spaces(sign + 1) + 2;
  if (at(sign) != u'×' || !spells(place - 2, u"10")) {
    return 0;
  }
  std::size_t end = past_superscript(place);
  if (end == place) {
    const bool bracketed = at(place + 1) == '(';
    end = at(place) == '^' ? past_whole(place + (bracketed ? 2 : 1)) : 0;
    if (end == 0 || (bracketed && at(end) != ')')) {
      return 0;
    }
    end += bracketed ? 1 : 0;
  }
  return at(end) == '.' || at(past_spaces(end)) == '^' || lowered(at(end)) != 0 ? 0 : end;
}

bool Lexer::spells(std::size_t place, std::u16string_view word, bool any_case) const {
  if (place + word.size() > text_.size()) {
    return false;
  }
  return std::ranges::all_of(word, [&](char16_t wanted) {
    const char16_t c = spelling(text_[place++]);
    return (any_case && within(c, 'A', 'Z') ? c | 0x20U : c) == spelling(wanted);
  });
}

bool Lexer::same(const Token& token, const Name& name) const {
  return token.known == name.known &&
         (name.known >= 0 || (token.end - token.start == name.end - name.start &&
                              spells(token.start, {text_.data() + name.start, name.end - name.start})));
}

// The longest known name that has a letter and does not stop inside a word. Of two, the one spelt as it was typed.
Token Lexer::known_name(std::size_t start) const {
  Token best{.kind = Kind::name, .start = start, .end = start};
  for (std::size_t k = 0; k < known_.size(); ++k) {
    const std::u16string_view name = known_[k];
    const std::size_t end = start + name.size();
    if (end < best.end || !spells(start, name) || past_word(end - 1) > end) {
      continue;
    }
    const bool lettered = std::ranges::any_of(name, [](char16_t c) { return is_letter(folded(c)) || c == u'π'; });
    if (lettered && (end > best.end || std::ranges::equal(name, std::span(text_).subspan(start, name.size())))) {
      best.end = end;
      best.known = static_cast<int>(k);
    }
  }
  return best;
}

// The token's digits up to `digits_end`, times ten to the whole number that stands from `exponent` to its end.
double Lexer::value_of(const Token& token, std::size_t digits_end, std::size_t exponent) {
  std::string plain;
  for (std::size_t k = token.start; k < token.end; ++k) {
    const char16_t c = lowered(at(k)) == 0 ? at(k) : lowered(at(k));
    if (k == digits_end) {
      plain += 'e';
    }
    if ((k < digits_end || k >= exponent) && within(c, '+', '9')) {
      plain += static_cast<char>(c);
    }
  }
  const auto decimal = Decimal::parse(plain);
  const double value = decimal ? Fraction(*decimal).value() : 0;
  if (!decimal || std::isinf(value) || (value == 0 && !decimal->digits.is_zero())) {
    refuse(Fault::bad_number, token.start, token.end);
  }
  return value;
}

Token Lexer::number(std::size_t start, bool tight) {
  std::size_t digits_end = start;
  while (is_digit(at(digits_end)) || at(digits_end) == '.') {
    ++digits_end;
  }
  std::size_t exponent = digits_end;
  const bool with_cross = !is_letter(at(digits_end));
  const std::size_t end = tight && with_cross ? 0 : past_power_of_ten(exponent);
  Token token{.kind = Kind::number, .start = start, .end = std::max(end, digits_end)};
  token.may_split = end != 0 && with_cross && past_digits(start) == digits_end;
  token.value = value_of(token, digits_end, exponent);
  return token;
}

// Calls visit(token, cost) for each thing that can stand at `place` in the word from `start` to `end`.
template <class Visit>
void Lexer::each_piece(std::size_t place, std::size_t start, std::size_t end, Visit visit) const {
  for (std::size_t k = 0; k < known_.size(); ++k) {
    if (!known_[k].empty() && place + known_[k].size() <= end && spells(place, known_[k])) {
      visit({.kind = Kind::name, .start = place, .end = place + known_[k].size(), .known = static_cast<int>(k)}, 2);
    }
  }
  for (const auto& [name, op] : builtins) {
    const std::size_t after = place + name.size();
    // SIN(x) and Sin(x) are sines, but so is Asin(x), with an amplitude.
    const bool has_amplitude = name.size() == 4 && at(start) == 'A' && at(start + 1) >= 'a';
    const bool any_case = place == start && after == end && (op == Op::pi || at(end) == '(') && !has_amplitude;
    const bool cuts_number = is_digit(name.back()) && (is_digit(at(after)) || at(after) == '.');
    if (after <= end && !cuts_number && spells(place, name, any_case)) {
      visit({.kind = op == Op::pi ? Kind::pi : Kind::function, .start = place, .end = after, .op = op},
            op == Op::number ? 4 : 2);
    }
  }
  if (const std::size_t after = past_free_letter(place, start, end); after > place) {
    visit({.kind = Kind::name, .start = place, .end = after}, 5);
  }
}

// One free letter may lead, as in bx and Asin(x). A Greek one may stand anywhere, and so may the e of e^x.
std::size_t Lexer::past_free_letter(std::size_t place, std::size_t start, std::size_t end) const {
  const char16_t c = at(place);
  const bool free = place == start ? !is_ideograph(c) : is_greek(c) || (is_e(place, end) && at(end) == '^');
  std::size_t after = place + 1;
  while (after < end && is_suffix(at(after))) {
    ++after;
  }
  return free && c != u'Δ' && c != u'δ' && at(after - 1) != '_' ? after : place;
}

// The first factor of the cheapest way to read a word as a product, or else the word as one free name.
Token Lexer::word(std::size_t start) {
  const std::size_t end = past_word(start);
  Token first{.kind = Kind::name, .start = start, .end = end};
  if (end - start > longest_product) {
    return first;
  }
  constexpr int impossible = 1000;
  std::array<int, longest_product + 1> costs{}; // of the rest of the word from each place
  bool tied = false;
  for (std::size_t place = end; place-- > start;) {
    int& least = costs[place - start] = impossible;
    each_piece(place, start, end, [&](const Token& piece, int cost) {
      cost += piece.kind == Kind::function && is_digit(at(piece.end)) ? 2 : costs[piece.end - start];
      if (place == start && cost <= least && cost < impossible) {
        tied = cost == least && (tied || piece.end != first.end);
        first = cost < least ? piece : first;
      }
      least = std::min(least, cost);
    });
  }
  if (tied) {
    refuse(Fault::ambiguous_names, start, end);
  } else if (costs[0] == impossible && end > start + 1 && at(end) == '(' && !is_suffix(at(start + 1))) {
    refuse(Fault::unknown_function, start, end);
  } else if (first.kind == Kind::function && first.op == Op::number) {
    refuse(Fault::ambiguous_log, start, first.end);
  }
  return first;
}

Token Lexer::sign(std::size_t start) {
  const char16_t c = at(start);
  Token token{.kind = static_cast<Kind>(translated(c, u"+-*×/^()|°π√∛", u"+-**/^()|dpff", 0)),
              .start = start,
              .end = start + 1,
              .op = c == u'√' ? Op::sqrt : Op::cbrt};
  if (spells(start, u"**")) {
    token.kind = Kind::caret;
    ++token.end;
  } else if (past_superscript(start) > start) {
    token.kind = Kind::superscript;
    token.end = past_superscript(start);
    token.value = value_of(token, token.end, token.end);
  } else if (token.kind == Kind::end) {
    refuse(Fault::bad_character, start, token.end);
  }
  return token;
}

Token Lexer::next(bool tight) {
  const std::size_t start = past_spaces(place_);
  Token token{.start = start, .end = start};
  if (start < text_.size()) {
    const bool numeric = is_digit(at(start)) || at(start) == '.';
    token = known_name(start);
    if (numeric) {
      const Token figure = number(start, tight);
      token = figure.end < token.end ? token : figure;
    } else if (token.known < 0) {
      token = is_letter(at(start)) ? word(start) : sign(start);
    }
  }
  place_ = token.end;
  token.kind = error_.fault == Fault::none ? token.kind : Kind::end;
  return token;
}

} // namespace lsq
