#include "os/interrupts.h"

#include <stddef.h>

static const int kinds[INTERRUPT_KINDS] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };

/* Blocking would not do: a signal goes to any thread that has not blocked it, and Pango starts
 * threads of its own. A signal's action is shared by all threads. This handler sets the action to
 * "ignore", which both disarms repeats and records that the signal came. */
static void
ignore_from_now_on (int kind)
{
  signal (kind, SIG_IGN);
}

Interrupts
interrupts_hold (void)
{
  Interrupts before;
  struct sigaction holding = { .sa_handler = ignore_from_now_on, .sa_flags = SA_RESTART };
  sigemptyset (&holding.sa_mask);
  for (int i = 0; i < INTERRUPT_KINDS; i++)
    sigaction (kinds[i], &holding, &before.actions[i]);
  return before;
}

void
interrupts_release (const Interrupts *before)
{
  for (int i = 0; i < INTERRUPT_KINDS; i++) {
    struct sigaction held;
    if (sigaction (kinds[i], &before->actions[i], &held) == 0 && held.sa_handler == SIG_IGN)
      raise (kinds[i]);
  }
}

static void
mask_ctrl_c (int how)
{
  sigset_t set;
  sigemptyset (&set);
  sigaddset (&set, SIGINT);
  pthread_sigmask (how, &set, NULL);
}

void
ctrl_c_hold (void)
{
  mask_ctrl_c (SIG_BLOCK);
}

bool
ctrl_c_is_waiting (void)
{
  sigset_t waiting;
  return sigpending (&waiting) == 0 && sigismember (&waiting, SIGINT);
}

void
ctrl_c_release (void)
{
  mask_ctrl_c (SIG_UNBLOCK);
}
