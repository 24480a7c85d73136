/* A field by hops (hops.h): from several goals, or with distances. */
#ifndef GW_ROUTE_HOP_FIELD_H
#define GW_ROUTE_HOP_FIELD_H

#include <gridwave/detail/route.h>

/* Gives GW_RUNNING or GW_BAD_MEMORY. */
gw_status gw_hop_field_start(gw_hop_field_ *field, const gw_task_ *task, void *workspace,
                             size_t size);

/* The task's goals are open. Ends with GW_OK. */
gw_status gw_hop_field_advance(gw_hop_field_ *field, const gw_task_ *task, gw_index budget);

/* One move: see walk.h. */
gw_status gw_hop_field_move(const gw_hop_field_ *field, gw_leg *leg);

#endif
