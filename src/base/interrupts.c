#include "base/interrupts.h"

#include <unistd.h>

static const int kinds[INTERRUPT_KINDS] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };

/* A signal goes to any thread that does not block it, and libraries start threads of their own.
 * Each that catches one blocks it from then on and sends it again, until it has to wait. */
static void
pass_on (int kind, siginfo_t *info, void *context)
{
  (void) info;
  sigaddset (&((ucontext_t *) context)->uc_sigmask, kind);
  kill (getpid (), kind);
}

Interrupts
interrupts_hold (void)
{
  Interrupts before;
  struct sigaction passing = { .sa_sigaction = pass_on, .sa_flags = SA_SIGINFO | SA_RESTART };
  sigfillset (&passing.sa_mask);
  pthread_sigmask (SIG_BLOCK, &passing.sa_mask, &before.mask);
  for (int i = 0; i < INTERRUPT_KINDS; i++)
    sigaction (kinds[i], &passing, &before.actions[i]);
  return before;
}

void
interrupts_release (const Interrupts *before)
{
  for (int i = 0; i < INTERRUPT_KINDS; i++)
    sigaction (kinds[i], &before->actions[i], NULL);
  pthread_sigmask (SIG_SETMASK, &before->mask, NULL);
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
