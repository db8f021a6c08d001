#pragma once

// What each character of a formula stands for.

#include <string_view>

namespace lsq {

constexpr bool within(char16_t c, char16_t first, char16_t last) { return c >= first && c <= last; }

// The character of `to` in the place that `c` has in `from`, or else `otherwise`.
constexpr char16_t translated(char16_t c, std::u16string_view from, std::u16string_view to, char16_t otherwise) {
  const std::size_t place = from.find(c);
  return place == std::u16string_view::npos ? otherwise : to[place];
}

// Full-width forms, and the look-alikes that keyboards and word processors give, as the plain character.
constexpr char16_t folded(char16_t c) {
  if (within(c, u'！', u'～')) {
    c -= u'！' - u'!';
  }
  if (within(c, u'\t', u'\r') || within(c, u'\u2000', u'\u200B')) {
    return ' ';
  }
  return translated(c, u"\u00A0\u202F\u3000−–—‐·⋅∙•∗・✕⨯÷∕⁄[{【]}】。\u00B5\u2126∆′’º˚",
                    u"   ----******××///((())).\u03BC\u03A9Δ''°°", c);
}

// A superscript's digit or sign, or else zero.
constexpr char16_t lowered(char16_t c) { return translated(c, u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", u"0123456789+-", 0); }

constexpr bool is_digit(char16_t c) { return within(c, '0', '9'); }
constexpr bool is_subscript(char16_t c) { return within(c, u'₀', u'ₜ') || within(c, u'ᵢ', u'ᵪ'); }
constexpr bool is_greek(char16_t c) { return within(c, u'Α', u'ϵ'); }
constexpr bool is_ideograph(char16_t c) { return within(c, u'\u3040', 0xDFFF); }

// π is left out, since it never joins a name.
constexpr bool is_letter(char16_t c) {
  const bool accented = within(c, u'À', u'\u02AF') && c != u'×';
  const bool other_script = within(c, u'\u0370', u'\u052F') && c != u'π';
  return within(c | 0x20U, 'a', 'z') || accented || other_script || within(c, u'\u1E00', u'\u1FFF') ||
         within(c, u'ℂ', u'ⅉ') || is_ideograph(c);
}

// What may follow a letter within its name: x1, x_1, x₁, x', x̄.
constexpr bool is_suffix(char16_t c) {
  return is_digit(c) || c == '_' || c == '\'' || is_subscript(c) || within(c, u'\u0300', u'\u036F');
}

// As names are compared.
constexpr char16_t spelling(char16_t c) {
  return within(c, u'₀', u'₉') ? static_cast<char16_t>(c - u'₀' + '0') : folded(c);
}

} // namespace lsq
