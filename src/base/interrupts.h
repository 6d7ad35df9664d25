/* Puts off Ctrl-C, and the other signals that end a process, over work that must be finished. */
#pragma once

#include <signal.h>

enum { INTERRUPT_KINDS = 4 };

typedef struct {
  sigset_t mask;
  struct sigaction actions[INTERRUPT_KINDS];
} Interrupts;

/* Returns how things stood. */
Interrupts interrupts_hold (void);

/* A signal that came meanwhile takes effect now. */
void interrupts_release (const Interrupts *before);
