/* Puts off Ctrl-C, and the other signals that end a process, over work that must be finished. */
#pragma once

#include <signal.h>
#include <stdbool.h>

enum { INTERRUPT_KINDS = 4 };

typedef struct {
  sigset_t mask;
  struct sigaction actions[INTERRUPT_KINDS];
} Interrupts;

/* Returns how things stood. */
Interrupts interrupts_hold (void);

/* A signal that came meanwhile takes effect now. */
void interrupts_release (const Interrupts *before);

/* From now on, on this thread and those that it starts, Ctrl-C only waits to be asked about. So
 * there is no handler, and no global flag. */
void ctrl_c_hold (void);
bool ctrl_c_is_waiting (void);

/* If one is waiting, it ends the process now. */
void ctrl_c_release (void);
