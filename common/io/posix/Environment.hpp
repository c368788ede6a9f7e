#pragma once

#include <unistd.h>

#ifdef __APPLE__ // Its headers do not declare it.
extern "C" char** environ;
#endif
