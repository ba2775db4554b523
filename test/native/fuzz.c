// The libFuzzer target: every command of the core, with any source, options and replies of hooks.
#include <stdlib.h>

#include "transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ledger book = {0};
  vtc_allocator allocator = ledger_allocator(&book);
  vtc_workspace *workspace = vtc_workspace_create(&allocator);
  replay(workspace, (byte_span){data, size});
  vtc_workspace_destroy(workspace);
  if (book.live != 0) abort();
  return 0;
}
