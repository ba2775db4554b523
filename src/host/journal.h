// Writes the journal that the host replays, and reads the host's messages.
#ifndef VTC_HOST_JOURNAL_H
#define VTC_HOST_JOURNAL_H

#include "base/arena.h"
#include "host/session.h"

typedef struct {
  vtc_context *context;
  vtc_str rest;
  bool is_kept; // in the arena
} vtc_reader;

static inline vtc_buffer *vtc_journal_text(vtc_context *c) {
  return &vtc_session_of(c)->text;
}

static inline bool vtc_has_entries(vtc_context *c) {
  return vtc_session_of(c)->words.count > 0;
}

static inline void vtc_log(vtc_context *c, int32_t word) {
  VTC_PUSH(c, vtc_session_of(c)->words, int32_t) = word;
}

static inline void vtc_log_range(vtc_context *c, vtc_range range) {
  vtc_log(c, range.start);
  vtc_log(c, range.end);
}

// A string is two words: its start, in the source or (inverted) in the journal's text, and its length.
void vtc_log_string(vtc_context *c, vtc_str s);

void vtc_log_text(vtc_context *c, uint32_t offset, uint32_t length);

// Appends a finished buffer to the journal's text, and returns where it starts. The shorter of the two moves
// into the memory of the longer.
uint32_t vtc_adopt_text(vtc_context *c, vtc_buffer *b);

// Logs what was written to the journal's text since `offset`, as a string.
void vtc_log_text_since(vtc_context *c, uint32_t offset);

vtc_journal vtc_current_journal(vtc_context *c);
void vtc_clear_journal(vtc_context *c);

// Hands the journal, which must end with a question, to the host.
vtc_reader vtc_ask(vtc_context *c);
bool vtc_ask_yes_or_no(vtc_context *c);
vtc_str vtc_ask_for_string(vtc_context *c, vtc_op question, vtc_str subject);

// Lets the rest of a reply outlive the next question.
void vtc_keep_reply(vtc_reader *r);

// Reading past the end of a message ends the job.
uint16_t vtc_read_unit(vtc_reader *r);
uint32_t vtc_read_number(vtc_reader *r);
vtc_range vtc_read_range(vtc_reader *r);
vtc_str vtc_read_string(vtc_reader *r);

// A string that is never undefined.
static inline vtc_str vtc_read_text(vtc_reader *r) {
  return vtc_or(vtc_read_string(r), VTC_STR(""));
}

// A range of the host's text, as that part of it.
vtc_str vtc_read_slice(vtc_reader *r);

// Returns `old` itself if the string is unchanged, which saves the copy and keeps its origin.
vtc_str vtc_reread_string(vtc_reader *r, vtc_str old);

#endif
