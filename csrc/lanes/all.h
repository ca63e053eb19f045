/* The algorithms over lanes, for four or eight. A vector backend's file includes its generated
 * header, defines select_for_base and BASE_STEPS for comb.h, and then includes this. */
#ifndef C25519_LANES_ALL_H
#define C25519_LANES_ALL_H

#include "lanes/fixed_base.h"
#include "lanes/ladders.h"
#include "lanes/one_verification.h"
#include "lanes/roots.h"
#include "lanes/verifications.h"

/* The slots of the backend's table that they fill. */
#define LANE_ALGORITHMS                                                                            \
    .ladder = ladder, .odd_base_multiply = odd_base_multiply,                                      \
    .odd_peer_multiply = odd_peer_multiply,                                                        \
    .peer_shape = {TABLE_WINDOW, PEER_SPACING, .is_by_word = true},                                \
    .sum_terms_vartime = sum_terms_vartime, .multiply_two_vartime = multiply_two_vartime,          \
    .lanes.width = LANES, .lanes.sha512_block = KERNEL(lanes_sha512_block),                        \
    .lanes.power_for_root = power_for_root, .lanes.ladders = ladders,                              \
    .lanes.odd_base_multiples = odd_base_multiples,                                                \
    .lanes.double_multiples_vartime = double_multiples_vartime

#endif
