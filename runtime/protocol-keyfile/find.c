// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds a key among the blocks of PEM text (RFC 7468), and decodes it. The text
// around the blocks may hold the secret too, as `openssl ec -text` prints it
// there. So only these become public: where a block begins, its label, and the
// characters in it that are not base64's digits.
//
// Zero bytes count for nothing, so UTF-16 reads as ASCII does.

#include "common/compiler.h"
#include "common/reveal.h"
#include "protocol-keyfile/parts.h"

enum { MAX_LABEL = 40 };

// Takes the next character, which becomes public. Returns 0 at the end.
static size_t take_character(span *text) {
  size_t c = 0;
  while (xise_der_take_byte(text, &c) && !c)
    ;
  return c;
}

// Takes `word` if the text goes on with it.
static NOINLINE int take_word(span *text, const char *word) {
  span rest = *text;
  for (; *word; word++)
    if (take_character(&rest) != (size_t)*word)
      return 0;
  *text = rest;
  return 1;
}

static NOINLINE int contains(span label, const char *word) {
  for (; label.len; label.bytes++, label.len--)
    if (*label.bytes == (uint8_t)*word && take_word(&label, word))
      return 1;
  return 0;
}

// Takes the rest of a BEGIN line. Returns the half of a key that it announces,
// or the error that says what else the block is.
static int take_label(span *text) {
  uint8_t bytes[MAX_LABEL];
  span label = {bytes, 0};
  for (size_t c; (c = take_character(text)) != '-';
       bytes[label.len++] = (uint8_t)c)
    if (c < ' ' || label.len == MAX_LABEL)
      return XISE_ERR_ENCODING;
  if (!take_word(text, "----"))
    return XISE_ERR_ENCODING;
  return contains(label, "CERTIFICATE") ? XISE_ERR_CERTIFICATE
         : contains(label, "ENCRYPTED") ? XISE_ERR_ENCRYPTED
         : contains(label, "SSH") || contains(label, "PGP") ? XISE_ERR_PROTOCOL
         : contains(label, "PRIVATE KEY")                   ? PRIVATE_KEY
         : contains(label, "PUBLIC KEY")                    ? PUBLIC_KEY
                                                            : XISE_ERR_NO_KEY;
}

// value + (c - first) if c is from first to last, and else 0.
static ALWAYS_INLINE uint32_t if_between(uint32_t c, uint32_t first,
                                         uint32_t last, uint32_t value) {
  uint32_t mask = opaque(0 - (((first - 1 - c) & (c - last - 1)) >> 31));
  return mask & (value + c - first);
}

// IS_DIGIT plus the value of a digit of base64, or 0 for any other byte.
enum { IS_DIGIT = 64 };
static ALWAYS_INLINE uint32_t digit_of(uint32_t c) {
  return if_between(c, 'A', 'Z', IS_DIGIT) |
         if_between(c, 'a', 'z', IS_DIGIT + 26) |
         if_between(c, '0', '9', IS_DIGIT + 52) |
         if_between(c, '+', '+', IS_DIGIT + 62) |
         if_between(c, '/', '/', IS_DIGIT + 63);
}

// Decodes a block's body into the buffer, and sets der to the result. Each byte
// is written after the text at its position is read.
static int decode(span *der, uint8_t *buffer, size_t size, span text) {
  size_t len = 0;
  uint32_t bits = 0;
  int count = 0, is_padded = 0;
  NOT_UNROLLED
  for (; text.len; text.bytes++, text.len--) {
    uint32_t digit = digit_of(*text.bytes);
    if (!reveal((int)(digit / IS_DIGIT))) {
      int c = reveal(*text.bytes);
      if (c == '=')
        is_padded = 1;
      else if (c != 0 && c != ' ' && (c < '\t' || c > '\r'))
        break;
      continue;
    }
    if (is_padded)
      return XISE_ERR_ENCODING;
    bits = bits << 6 | digit % IS_DIGIT;
    count += 6;
    if (count >= 8) {
      count -= 8;
      if (len < size)
        buffer[len] = (uint8_t)(bits >> count);
      len++;
    }
  }
  *der = (span){buffer, len};
  // The traditional encryption starts the body with "Proc-Type: 4,ENCRYPTED".
  return take_word(&text, "-Type:")                    ? XISE_ERR_ENCRYPTED
         : !take_word(&text, "-----END") || count == 6 ? XISE_ERR_ENCODING
         : len > size                                  ? XISE_ERR_LENGTH
                                                       : XISE_OK;
}

static int other_half(int wanted) {
  return wanted == PRIVATE_KEY ? XISE_ERR_NOT_PRIVATE : XISE_ERR_NOT_PUBLIC;
}

static int find_in_text(key_parts *k, uint8_t *buffer, size_t size, int wanted,
                        span text) {
  int status = XISE_ERR_ENCODING;
  for (int is_first = 1; xise_pem_take_begin(&text); is_first = 0) {
    int found = take_label(&text);
    if (found == XISE_ERR_ENCRYPTED && (wanted & PRIVATE_KEY))
      return found;
    if (found > 0 && (found & wanted)) {
      span der;
      status = decode(&der, buffer, size, text);
      if (status == XISE_OK)
        status = xise_keyfile_split(k, &der);
      return status == XISE_OK && der.len ? XISE_ERR_ENCODING : status;
    }
    // If no such key comes, the error is that of the first block that is more
    // than parameters.
    if (is_first || status == XISE_ERR_NO_KEY)
      status = found > 0 ? other_half(wanted) : found;
  }
  return status;
}

int xise_keyfile_find(key_parts *k, uint8_t *buffer, size_t size, int wanted,
                      span file) {
  if (!file.len)
    return XISE_ERR_NO_KEY;
  // Anything may follow DER, as `openssl genpkey -text` puts text there.
  span rest = file;
  int status = xise_keyfile_split(k, &rest);
  if (status == XISE_ERR_ENCODING)
    status = find_in_text(k, buffer, size, wanted, file);
  return status == XISE_OK && !(k->half & wanted) ? other_half(wanted) : status;
}
