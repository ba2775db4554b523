// One job compiles several templates. This file takes the place of job/commands.c.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/journal.h"
#include "job/commands.h"
#include "job/settings.h"
#include "template/compile.h"

static const char SOURCE[] = "<p><b>a</b><i></i></p>| <a :b=\"c\">{{ d }}</a>|  <u></u><s></s>";
enum { SECOND_ROOT_AT = sizeof SOURCE - sizeof "<s></s>" };

static const char *const CODE[] = {
    "with(this){return _c('p',[_c('b',[_v(\"a\")]),_c('i')])}",
    "with(this){return _m(0)}",
    "with(this){return _c('a',{attrs:{\"b\":c}},[_v(_s(d))])}",
    "with(this){return _c('u')}",
};

void vtc_run_command(vtc_context *c, const vtc_job *job) {
  vtc_settings settings;
  vtc_read_settings(c, job->settings, &settings);
  for (uint32_t start = 0, end = 0; end <= c->given.length; end++) {
    if (end < c->given.length && c->given.units[end] != '|') continue;
    vtc_template t;
    vtc_open_template(&t, c, job->flags, &settings.template, vtc_slice(c->given, start, end));
    vtc_compile_template(&t);
    vtc_close_template(&t);
    start = end + 1;
  }
}

static bool spells(const vtc_journal *journal, const int32_t *string, const char *expected) {
  if (string[0] >= 0 || (size_t)string[1] != strlen(expected)) return false;
  for (int32_t i = 0; i < string[1]; i++) {
    if (journal->text[~string[0] + i] != (uint16_t)expected[i]) return false;
  }
  return true;
}

// Returns what went wrong, or NULL.
static const char *check(const vtc_journal *journal) {
  enum { CODE_WORDS = 3, DIAGNOSTIC_WORDS = 6, DIAGNOSTIC_START = 2 };
  size_t functions = 0, diagnostics = 0;
  for (const int32_t *entry = journal->words; entry < journal->words + journal->word_count;) {
    if (entry[0] == VTC_OP_DIAGNOSTIC) {
      if (entry[DIAGNOSTIC_START] != SECOND_ROOT_AT) return "a range does not count in the given text";
      diagnostics++;
      entry += DIAGNOSTIC_WORDS;
    } else {
      if (functions == VTC_COUNT(CODE) || !spells(journal, entry + 1, CODE[functions++])) return "wrong code";
      entry += CODE_WORDS;
    }
  }
  return functions == VTC_COUNT(CODE) && diagnostics == 1 ? NULL : "an entry is missing";
}

int main(void) {
  uint16_t source[sizeof SOURCE];
  for (size_t i = 0; i < sizeof SOURCE; i++) source[i] = (uint16_t)SOURCE[i];
  vtc_job job = {
      .flags = VTC_FLAG_DEVELOPMENT | VTC_FLAG_RANGES, .source = source, .source_length = sizeof SOURCE - 1};
  vtc_workspace *workspace = vtc_workspace_create(NULL);
  if (!workspace) return EXIT_FAILURE;
  vtc_journal journal;
  const char *problem =
      vtc_run(workspace, &job, &journal) == VTC_STATUS_OK ? check(&journal) : "the job failed";
  vtc_workspace_destroy(workspace);
  printf("several blocks in one job: %s\n", problem ? problem : "passed");
  return problem ? EXIT_FAILURE : EXIT_SUCCESS;
}
