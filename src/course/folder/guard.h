/* Keeps an output from replacing what worksheet has written into a homework's folder. */
#pragma once

#include "base/host.h"

/* Protects the file PATH if it is such a file, of any homework. */
void folder_guard (Host *host, const char *path);
