/* The algorithms that every vector backend shares, and the slots of its table that they fill. Its
 * includer defines what fixed_base.h and verifications.h ask for. */
#ifndef C25519_LANES_PER_LANE_H
#define C25519_LANES_PER_LANE_H

#include "lanes/fixed_base.h"
#include "lanes/roots.h"
#include "lanes/verifications.h"

#define PER_LANE_ALGORITHMS                                                                        \
    .odd_base_multiply = odd_base_multiply, .odd_peer_multiply = odd_peer_multiply,                \
    .peer_shape = {TABLE_WINDOW, PEER_SPACING, .word_size = LIMB_SIZE},                            \
    .sum_terms_vartime = sum_terms_vartime, .lanes.width = LANES,                                  \
    .lanes.power_for_root = power_for_root, .lanes.odd_base_multiples = odd_base_multiples,        \
    .lanes.two_multiples_vartime = two_multiples_vartime

#endif
