// Replays the transcripts that are named as arguments. Each must give what it gave in Node, and the
// short ones must also survive the failure of each of their allocations in turn.
#include <stdio.h>
#include <stdlib.h>

#include "transcript.h"

// The work grows with the square of this.
enum { MOST_ALLOCATIONS_TO_FAIL = 150, LARGEST_FILE = 1 << 22 };

static bool is_as_recorded(outcome result) {
  return result.digest == result.recorded_digest;
}

// Returns what went wrong, or NULL.
static const char *run(byte_span transcript, ledger *book) {
  vtc_allocator allocator = ledger_allocator(book);
  vtc_workspace *workspace = vtc_workspace_create(&allocator);
  if (!workspace) return book->fail_at == 1 ? NULL : "no workspace";
  const char *problem = NULL;
  if (book->fail_at && replay(workspace, transcript).status != VTC_STATUS_OUT_OF_MEMORY)
    problem = "a failed allocation was not reported";
  else if (!is_as_recorded(replay(workspace, transcript)))
    problem = "the result is not the recorded one";
  vtc_workspace_destroy(workspace);
  return book->live ? "memory leaked" : problem;
}

static const char *check(byte_span transcript, size_t *failed_allocations) {
  ledger whole = {0};
  const char *problem = run(transcript, &whole);
  if (whole.made > MOST_ALLOCATIONS_TO_FAIL) return problem;
  for (size_t n = 1; n <= whole.made && !problem; n++, ++*failed_allocations)
    problem = run(transcript, &(ledger){.fail_at = n});
  return problem;
}

static const char *check_file(const char *path, uint8_t *room, size_t *failed_allocations) {
  FILE *file = fopen(path, "rb");
  if (!file) return "cannot be opened";
  size_t size = fread(room, 1, LARGEST_FILE, file);
  (void)fclose(file);
  return check((byte_span){room, size}, failed_allocations);
}

int main(int argc, char **argv) {
  uint8_t *room = malloc(LARGEST_FILE);
  if (!room) return EXIT_FAILURE;
  size_t failed_allocations = 0;
  int failures = 0;
  for (int i = 1; i < argc; i++) {
    const char *problem = check_file(argv[i], room, &failed_allocations);
    if (!problem) continue;
    failures++;
    printf("%s: %s\n", argv[i], problem);
  }
  free(room);
  printf("%zu allocations refused; %d passed, %d failed\n", failed_allocations, argc - 1 - failures,
         failures);
  return failures == 0 && failed_allocations > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
