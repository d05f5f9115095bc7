// All that the journal can say.
#pragma once

#include "core/battle/saidlist.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/chapters/generals/saidlist.h"
#include "core/campaign/chapters/invasion/saidlist.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "core/campaign/chapters/story/saidlist.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/chapters/winter/saidlist.h"
#include "core/campaign/saidlist.h"
#include "core/contact/saidlist.h"
