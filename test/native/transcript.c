// transcript := digest:u32 command:u8 flags:u32 filler:u8 settings:message replies:list source
// list       := size:u32 message*
// message    := count:u32 u16*
// source     := (a byte below 0xff, or 0xff and a u16)*
#include "transcript.h"

#include <stdlib.h>

enum { COMMANDS_TRIED = 16, WIDE_UNIT = 0xff, FILLER_UNITS = 8, LARGEST_BLOCK = 32 << 20 };

typedef struct {
  byte_span replies;
  uint16_t *reply; // a block of its own, so that the sanitizer sees a read past it or after its time
  uint16_t filler; // answers the questions that have no recorded reply
  uint32_t digest;
} player;

static void *resize(void *data, void *block, size_t size) {
  ledger *book = data;
  if (size == 0) {
    if (block) book->live--;
    free(block);
    return NULL;
  }
  if (++book->made == book->fail_at || size > LARGEST_BLOCK) return NULL;
  if (!block) book->live++;
  return realloc(block, size);
}

vtc_allocator ledger_allocator(ledger *book) {
  return (vtc_allocator){resize, book};
}

static byte_span take(byte_span *rest, size_t size) {
  byte_span taken = {rest->bytes, size < rest->size ? size : rest->size};
  *rest = (byte_span){rest->bytes + taken.size, rest->size - taken.size};
  return taken;
}

static uint32_t take_number(byte_span *rest, size_t width) {
  byte_span digits = take(rest, width);
  uint32_t value = 0;
  for (size_t i = 0; i < digits.size; i++) value |= (uint32_t)digits.bytes[i] << (8 * i);
  return value;
}

static uint16_t *new_units(size_t count) {
  uint16_t *units = malloc(count ? count * sizeof *units : 1);
  if (!units) abort();
  return units;
}

static uint16_t *take_message(byte_span *rest, vtc_message *message) {
  byte_span body = take(rest, (size_t)take_number(rest, 4) * 2);
  uint32_t count = (uint32_t)(body.size / 2);
  uint16_t *units = new_units(count);
  for (uint32_t i = 0; i < count; i++) units[i] = (uint16_t)take_number(&body, 2);
  *message = (vtc_message){units, count};
  return units;
}

static uint16_t take_source_unit(byte_span *rest) {
  uint32_t unit = take_number(rest, 1);
  return (uint16_t)(unit == WIDE_UNIT ? take_number(rest, 2) : unit);
}

static uint16_t *take_source(byte_span rest, uint32_t *length) {
  *length = 0;
  for (byte_span counted = rest; counted.size > 0; ++*length) take_source_unit(&counted);
  uint16_t *units = new_units(*length);
  for (uint32_t i = 0; i < *length; i++) units[i] = take_source_unit(&rest);
  return units;
}

static void absorb(player *p, const vtc_journal *journal) {
  for (uint32_t i = 0; i < journal->word_count; i++) p->digest = p->digest * 31 + (uint32_t)journal->words[i];
  for (uint32_t i = 0; i < journal->text_length; i++) p->digest = p->digest * 31 + journal->text[i];
}

static bool answer(void *data, const vtc_journal *journal, vtc_message *reply) {
  player *p = data;
  absorb(p, journal);
  free(p->reply);
  if (p->replies.size > 0) {
    p->reply = take_message(&p->replies, reply);
    return true;
  }
  p->reply = new_units(FILLER_UNITS);
  for (uint32_t i = 0; i < FILLER_UNITS; i++) p->reply[i] = p->filler;
  *reply = (vtc_message){p->reply, FILLER_UNITS};
  return p->filler != 1; // a hook that throws
}

outcome replay(vtc_workspace *workspace, byte_span transcript) {
  player p = {0};
  outcome result = {.recorded_digest = take_number(&transcript, 4)};
  vtc_job job = {.command = take_number(&transcript, 1) % COMMANDS_TRIED, .host = {answer, &p}};
  job.flags = take_number(&transcript, 4);
  p.filler = (uint16_t)(take_number(&transcript, 1) % 3 - 1);
  uint16_t *settings = take_message(&transcript, &job.settings);
  p.replies = take(&transcript, take_number(&transcript, 4));
  uint16_t *source = take_source(transcript, &job.source_length);
  job.source = source;

  vtc_journal journal;
  result.status = vtc_run(workspace, &job, &journal);
  if (result.status == VTC_STATUS_OK || result.status == VTC_STATUS_PAST_LIMIT) absorb(&p, &journal);
  result.digest = p.digest;
  vtc_workspace_reset(workspace);
  free(p.reply);
  free(settings);
  free(source);
  return result;
}
