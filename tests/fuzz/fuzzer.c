/* Hands libFuzzer the target that FUZZ_TARGET names. Without one it lists the targets and their
 * seeds, for scripts/fuzz. */
#include "support/targets.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *bytes, size_t length);

static const FuzzTarget *
chosen_target (void)
{
  const FuzzTarget *target = fuzz_targets;
  while (target->name && g_strcmp0 (target->name, getenv ("FUZZ_TARGET")) != 0)
    target++;
  return target;
}

int
LLVMFuzzerInitialize (int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (chosen_target ()->name)
    return 0;
  for (const FuzzTarget *target = fuzz_targets; target->name; target++)
    printf ("%s %s\n", target->name, target->seeds);
  exit (0);
}

int
LLVMFuzzerTestOneInput (const uint8_t *bytes, size_t length)
{
  fuzz_target_run (chosen_target (), (const char *) bytes, length);
  return 0;
}
