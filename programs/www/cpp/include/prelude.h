#include "library.h"

#include "types.h"

#include "hooks.h"

#include "dialect.h"
#include "judge.h"

#include "common.h"
