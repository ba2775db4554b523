// What each command does.
#ifndef VTC_JOB_COMMANDS_H
#define VTC_JOB_COMMANDS_H

#include "base/context.h"

void vtc_run_command(vtc_context *c, const vtc_job *job);

#endif
