/* Gives the C name c25519_<kernel> to the symbol checked_<kernel>, which wrappers.h defines. So
 * the algorithms reach the checks with no change to their source. */
#ifndef C25519_CHECKED_REDIRECT_H
#define C25519_CHECKED_REDIRECT_H

#include "platform.h"

#define C25519_PRAGMA(text) _Pragma(#text)
#define ROUTINE(name, ...) C25519_PRAGMA(redefine_extname c25519_##name checked_##name)
#define SLOT(...)
#define PREDICATE(...)
#define LANE_SLOT(...)
#include "checked/contracts.inc"

#endif
