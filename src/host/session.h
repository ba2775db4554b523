// What a job has for talking to its host. Every context is the first member of a session.
#ifndef VTC_HOST_SESSION_H
#define VTC_HOST_SESSION_H

#include "base/context.h"

typedef struct {
  vtc_context context;
  vtc_host host;
  vtc_str source; // the text that the host has given
  uint32_t error_count;
  vtc_vector words;                   // of the journal
  vtc_buffer text;                    // what the words refer to
  uint32_t stack_used, stack_granted; // see host/stack.h
} vtc_session;

static inline vtc_session *vtc_session_of(vtc_context *c) {
  return (vtc_session *)c;
}

#endif
