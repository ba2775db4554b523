// The Node binding. It moves strings and buffers; lib/core/session.js knows what they mean.
#include <napi.h>

#include <cstring>
#include <memory>
#include <new>

extern "C" {
#include "vtc.h"
}

namespace {

using Workspace = std::unique_ptr<vtc_workspace, decltype(&vtc_workspace_destroy)>;

struct State {
  Workspace idle{nullptr, vtc_workspace_destroy};
  Napi::Reference<Napi::Int32Array> outbox;
  int32_t *outboxWords = nullptr;
  char narrowed[1 << 15];
};

// Returns whether the text was Latin-1.
bool Narrow(const uint16_t *__restrict units, size_t length, char *__restrict bytes) {
  uint16_t bits = 0;
  for (size_t i = 0; i < length; i++) {
    bits |= units[i];
    bytes[i] = static_cast<char>(units[i]);
  }
  return bits < 0x100;
}

// One job's link to its JS session. It keeps to the C API, whose failures are plain return values:
// the wrappers abort on a worker that is being terminated.
class Link {
public:
  Link(const Napi::CallbackInfo &info, State *shared) : env(info.Env()), state(shared), session(info[0]) {}

  bool Read(napi_value value, vtc_message *message) const {
    napi_typedarray_type type = napi_int8_array;
    size_t capacity = 0;
    void *data = nullptr;
    if (napi_get_typedarray_info(env, value, &type, &capacity, &data, nullptr, nullptr) != napi_ok)
      return false;
    if (type != napi_uint16_array || capacity < VTC_WIRE_LENGTH_UNITS) return false;
    const auto *units = static_cast<const uint16_t *>(data);
    *message = {units + VTC_WIRE_LENGTH_UNITS, units[0] | static_cast<uint32_t>(units[1]) << 16};
    return message->length <= capacity - VTC_WIRE_LENGTH_UNITS;
  }

  // Puts the words in the outbox, or in `session.overflow` if they do not fit, and returns the text.
  napi_value Deliver(vtc_status status, const vtc_journal &journal) const {
    int32_t *words = state->outboxWords;
    if (journal.word_count > VTC_OUTBOX_WORDS - VTC_OUTBOX_HEADER_WORDS &&
        !MakeOverflow(journal.word_count, &words))
      return nullptr;
    if (journal.word_count != 0)
      std::memcpy(words + VTC_OUTBOX_HEADER_WORDS, journal.words, journal.word_count * sizeof *words);
    state->outboxWords[VTC_OUTBOX_STATUS_AT] = status;
    state->outboxWords[VTC_OUTBOX_COUNT_AT] = static_cast<int32_t>(journal.word_count);
    return MakeText(journal.text, journal.text_length);
  }

  static bool Answer(void *data, const vtc_journal *journal, vtc_message *reply) {
    auto *link = static_cast<Link *>(data);
    if (link->answer == nullptr &&
        napi_get_named_property(link->env, link->session, "answer", &link->answer) != napi_ok)
      return false;
    napi_handle_scope scope = nullptr;
    if (napi_open_handle_scope(link->env, &scope) != napi_ok) return false;
    napi_value text = link->Deliver(VTC_STATUS_OK, *journal), result = nullptr;
    bool answered =
        text != nullptr &&
        napi_call_function(link->env, link->session, link->answer, 1, &text, &result) == napi_ok &&
        link->Read(result, reply);
    napi_close_handle_scope(link->env, scope);
    return answered;
  }

private:
  // V8 narrows Latin-1 text too, but in two passes, of which one is slow.
  napi_value MakeText(const uint16_t *units, size_t length) const {
    napi_value text = nullptr;
    napi_status status =
        length <= sizeof state->narrowed && Narrow(units, length, state->narrowed)
            ? napi_create_string_latin1(env, state->narrowed, length, &text)
            : napi_create_string_utf16(env, reinterpret_cast<const char16_t *>(units), length, &text);
    return status == napi_ok ? text : nullptr;
  }

  bool MakeOverflow(size_t count, int32_t **words) const {
    napi_value buffer = nullptr, array = nullptr;
    return napi_create_arraybuffer(env, (count + VTC_OUTBOX_HEADER_WORDS) * sizeof **words,
                                   reinterpret_cast<void **>(words), &buffer) == napi_ok &&
           napi_create_typedarray(env, napi_int32_array, count + VTC_OUTBOX_HEADER_WORDS, buffer, 0,
                                  &array) == napi_ok &&
           napi_set_named_property(env, session, "overflow", array) == napi_ok;
  }

  napi_env env;
  State *state;
  napi_value session;
  napi_value answer = nullptr;
};

vtc_status RunJob(vtc_workspace *workspace, napi_env env, napi_value source, vtc_job *job,
                  vtc_journal *journal) {
  size_t length = 0;
  if (napi_get_value_string_utf16(env, source, nullptr, 0, &length) != napi_ok) return VTC_STATUS_HOST_FAILED;
  job->source_length = static_cast<uint32_t>(length);
  if (length <= VTC_LIMIT_SOURCE) {
    uint16_t *units = vtc_workspace_reserve(workspace, job->source_length + 1);
    if (units == nullptr) return VTC_STATUS_OUT_OF_MEMORY;
    napi_get_value_string_utf16(env, source, reinterpret_cast<char16_t *>(units), length + 1, &length);
    job->source = units;
  }
  return vtc_run(workspace, job, journal);
}

// run(session, command, flags, source, settings?) returns the journal's text.
Napi::Value Run(const Napi::CallbackInfo &info) {
  auto *state = static_cast<State *>(info.Data());
  Link link(info, state);
  vtc_job job{};
  job.command = info[1].As<Napi::Number>().Uint32Value();
  job.flags = info[2].As<Napi::Number>().Uint32Value();
  job.host = {Link::Answer, &link};
  if (info.Length() > 4 && !link.Read(info[4], &job.settings)) return {};

  // A job that starts inside a hook finds no idle workspace, and makes its own.
  Workspace workspace = std::move(state->idle);
  if (!workspace) workspace.reset(vtc_workspace_create(nullptr));
  vtc_journal journal{};
  vtc_status status =
      workspace ? RunJob(workspace.get(), info.Env(), info[3], &job, &journal) : VTC_STATUS_OUT_OF_MEMORY;
  if (status != VTC_STATUS_OK && status != VTC_STATUS_PAST_LIMIT) journal = {};
  // A hook's exception is still pending, and passes through as it is.
  napi_value text = status == VTC_STATUS_HOST_FAILED ? nullptr : link.Deliver(status, journal);
  if (workspace) vtc_workspace_reset(workspace.get());
  state->idle = std::move(workspace);
  return {info.Env(), text};
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  auto *state = new (std::nothrow) State;
  if (state == nullptr) {
    napi_throw_range_error(env, nullptr, "The template compiler ran out of memory.");
    return exports;
  }
  env.SetInstanceData(state);
  auto outbox = Napi::Int32Array::New(env, VTC_OUTBOX_WORDS);
  state->outbox = Napi::Persistent(outbox);
  state->outboxWords = outbox.Data();
  exports.Set("outbox", outbox);
  exports.Set("run", Napi::Function::New<Run>(env, "run", state));
  return exports;
}

} // namespace

NODE_API_MODULE(vtc, Init)
