/* Puts off Ctrl-C, and the other signals that end a process, over work that must be finished. */
#pragma once

#include <signal.h>
#include <stdbool.h>

enum { INTERRUPT_KINDS = 4 };

typedef struct {
  struct sigaction actions[INTERRUPT_KINDS];
} Interrupts;

/* Puts the signals off, on every thread. Returns their former actions, for interrupts_release(). */
Interrupts interrupts_hold (void);

/* A signal that came meanwhile takes effect now. */
void interrupts_release (const Interrupts *before);

/* Blocks Ctrl-C on this thread and those that it starts, so that long work can poll for it with
 * ctrl_c_is_waiting() and stop at a tidy point. */
void ctrl_c_hold (void);
bool ctrl_c_is_waiting (void);

/* Unblocks Ctrl-C. If one is waiting, it ends the process now. */
void ctrl_c_release (void);
