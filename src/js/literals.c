// The tokens that have an inside: numbers, strings, templates, regular expressions and names beyond ASCII.
#include "base/buffer.h"
#include "base/scan.h"
#include "host/engine.h"
#include "js/lexer.h"

static const char INVALID_TOKEN[] = "Invalid or unexpected token";

static void fail_at(vtc_lexer *lexer, uint32_t end, const char *message) {
  lexer->end = end < lexer->text.length ? end : lexer->text.length;
  vtc_syntax_error(lexer, message);
}

// Returns the end of `count` hexadecimal digits, or 0.
static uint32_t read_hex(vtc_str text, uint32_t at, uint32_t count, uint32_t *value) {
  for (*value = 0; count > 0; count--, at++) {
    uint32_t digit = vtc_digit_value(vtc_at(text, at));
    if (digit == 16 || *value > 0x10fff) return 0;
    *value = *value << 4 | digit;
  }
  return at;
}

// escape = "u" hex{4} | "u{" hex+ "}". Returns its end, or 0.
static uint32_t read_unicode_escape(vtc_str text, uint32_t at, uint32_t *code_point) {
  if (vtc_at(text, at) != 'u') return 0;
  if (vtc_at(text, at + 1) != '{') return read_hex(text, at + 1, 4, code_point);
  uint32_t end = at + 2;
  while (vtc_digit_value(vtc_at(text, end)) < 16) end++;
  bool is_valid =
      end > at + 2 && vtc_at(text, end) == '}' && read_hex(text, at + 2, end - at - 2, code_point);
  return is_valid ? end + 1 : 0;
}

void vtc_scan_unusual_name(vtc_lexer *lexer, uint32_t from) {
  vtc_buffer *b = &lexer->context->scratch;
  vtc_cursor name = vtc_here(b);
  vtc_put_fixed(b, vtc_slice(lexer->text, lexer->start, from));
  uint32_t at = from;
  bool is_valid = true;
  while (is_valid && at < lexer->text.length) {
    uint32_t code_point = lexer->text.units[at], end = at + 1;
    if (code_point == '\\') {
      lexer->has_escape = true;
      end = read_unicode_escape(lexer->text, at + 1, &code_point);
      is_valid = end && (code_point < 0xd800 || code_point > 0xdfff);
    } else if (code_point < 128 ? !vtc_in_class((uint16_t)code_point, VTC_CHAR_IDENTIFIER)
                                : vtc_is_space((uint16_t)code_point)) {
      break;
    }
    if (!is_valid) break;
    vtc_put_code_point(b, code_point);
    at = end;
  }
  lexer->end = at;
  lexer->name = vtc_keep(b, name);
  if (!is_valid || !vtc_is_identifier(lexer->context, vtc_from(lexer->name, from - lexer->start))) {
    fail_at(lexer, at > lexer->start ? at : at + 1, INVALID_TOKEN);
  }
}

// digits = digit ("_"? digit)*
static uint32_t skip_digits(vtc_str text, uint32_t at, uint32_t base) {
  while (vtc_digit_value(vtc_at(text, at)) < base) {
    at += vtc_at(text, at + 1) == '_' && vtc_digit_value(vtc_at(text, at + 2)) < base ? 2 : 1;
  }
  return at;
}

// decimal = integer "n" | integer? ("." digits?)? ([eE] [+-]? digits)?
static uint32_t skip_decimal(vtc_str text, uint32_t at) {
  at = text.units[at] == '0' ? at + 1 : skip_digits(text, at, 10);
  if (vtc_at(text, at) == 'n') return at + 1;
  if (vtc_at(text, at) == '.') at = skip_digits(text, at + 1, 10);
  if (vtc_ascii_lower(vtc_at(text, at)) != 'e') return at;
  uint32_t digits = at + (vtc_at(text, at + 1) == '+' || vtc_at(text, at + 1) == '-' ? 2 : 1);
  return vtc_is_digit(vtc_at(text, digits)) ? skip_digits(text, digits, 10) : at;
}

void vtc_scan_number(vtc_lexer *lexer) {
  vtc_str text = lexer->text;
  uint32_t at = lexer->start;
  uint16_t marker = text.units[at] == '0' ? vtc_ascii_lower(vtc_at(text, at + 1)) : 0;
  uint32_t base = marker == 'x' ? 16 : marker == 'o' ? 8 : marker == 'b' ? 2 : 10;
  if (base != 10 && vtc_digit_value(vtc_at(text, at + 2)) < base) {
    at = skip_digits(text, at + 2, base);
    at += vtc_at(text, at) == 'n';
  } else {
    at = skip_decimal(text, at);
  }
  lexer->type = VTC_T_NUMBER;
  lexer->end = at;
  if (vtc_in_class(vtc_at(text, at), VTC_CHAR_IDENTIFIER) || vtc_at(text, at) == '\\') {
    fail_at(lexer, at + 1,
            vtc_is_digit(marker) ? "Octal literals are not allowed in strict mode" : INVALID_TOKEN);
  }
}

// Returns the end of the escape after the backslash at `at`, or 0 if strict mode has no such escape.
static uint32_t skip_escape(vtc_str text, uint32_t at) {
  uint32_t ignored = 0;
  uint16_t letter = vtc_at(text, at + 1);
  if (letter == 'u') return read_unicode_escape(text, at + 1, &ignored);
  if (letter == 'x') return read_hex(text, at + 2, 2, &ignored);
  if (vtc_is_digit(letter) && (letter != '0' || vtc_is_digit(vtc_at(text, at + 2)))) return 0;
  return at + (letter == '\r' && vtc_at(text, at + 2) == '\n' ? 3 : 2);
}

void vtc_scan_string(vtc_lexer *lexer) {
  vtc_str text = lexer->text;
  uint16_t quote = text.units[lexer->start];
  uint32_t at = lexer->start + 1;
  for (;;) {
    at = vtc_find_set(text, at, VTC_SET(VTC_ONLY(quote), VTC_ONLY('\\'), VTC_ONLY('\n'), VTC_ONLY('\r')));
    if (vtc_at(text, at) != '\\') break;
    lexer->has_escape = true;
    uint32_t end = skip_escape(text, at);
    if (end == 0) {
      fail_at(lexer, at + 2, "Invalid escape sequence");
      return;
    }
    at = end;
  }
  lexer->type = VTC_T_STRING;
  lexer->end = at + 1;
  if (vtc_at(text, at) != quote) fail_at(lexer, at, "Unterminated string");
}

static void put_escaped(vtc_buffer *b, vtc_str text, uint32_t at) {
  static const vtc_str LETTERS = VTC_LITERAL("0bfnrtv"), UNITS = VTC_LITERAL("\0\b\f\n\r\t\v");
  uint16_t letter = vtc_at(text, at + 1);
  uint32_t value = letter, known = vtc_find(LETTERS, 0, letter);
  if (known < LETTERS.length) value = UNITS.units[known];
  if (letter == 'u') read_unicode_escape(text, at + 1, &value);
  if (letter == 'x') read_hex(text, at + 2, 2, &value);
  if (!vtc_is_line_end(letter)) vtc_put_code_point(b, value);
}

vtc_str vtc_string_value(vtc_context *c, vtc_str content) {
  vtc_cursor from = vtc_here(&c->scratch);
  for (uint32_t at = 0; at < content.length;) {
    uint32_t end = content.units[at] == '\\' ? skip_escape(content, at) : 0;
    if (end) {
      put_escaped(&c->scratch, content, at);
    } else {
      vtc_put_unit(&c->scratch, content.units[at]);
    }
    at = end ? end : at + 1;
  }
  return vtc_keep(&c->scratch, from);
}

bool vtc_scan_template_part(vtc_lexer *lexer, bool is_tagged) {
  vtc_str text = lexer->text;
  for (uint32_t at = lexer->end; at < text.length;) {
    uint16_t unit = text.units[at];
    if (unit == '`' || (unit == '$' && vtc_at(text, at + 1) == '{')) {
      lexer->end = at + (unit == '`' ? 1 : 2);
      return unit != '`';
    }
    uint32_t next = unit != '\\' ? at + 1 : is_tagged ? at + 2 : skip_escape(text, at);
    if (next == 0) {
      fail_at(lexer, at + 2, "Invalid escape sequence");
      return false;
    }
    at = next;
  }
  fail_at(lexer, text.length, "Unterminated template literal");
  return false;
}

uint32_t vtc_rescan_regexp(vtc_lexer *lexer) {
  vtc_str text = lexer->text;
  bool in_class = false, escaped = false;
  uint32_t at = lexer->start + 1;
  for (; at < text.length && !vtc_is_line_end(text.units[at]); at++) {
    uint16_t unit = escaped ? 0 : text.units[at];
    if (unit == '/' && !in_class) {
      lexer->end = vtc_skip_class(text, at + 1, VTC_CHAR_IDENTIFIER);
      return at;
    }
    in_class = unit == '[' || (in_class && unit != ']');
    escaped = unit == '\\';
  }
  fail_at(lexer, at, "Invalid regular expression: missing /");
  return at;
}
