/* Lays the way to a goal so that it wastes no oil, and passes no supply that is wanted. */
#ifndef DIMHALL_SESSION_ITINERARY_H
#define DIMHALL_SESSION_ITINERARY_H

#include "campaign/run.h"
#include "game/bot/route_follower.h"

/* Finds all that the player knows a way to, from the end of the route or else from here. */
const Flood *itinerary_survey(RouteFollower *route, const Run *run);

/* True for an unlit lamp that would take oil to light a place that is lit, or soon will be. */
bool itinerary_is_lamp_wasteful(const Run *run, int lamp);

/* True if to stand on a tile might light such a lamp. */
bool itinerary_is_tile_wasteful(const Run *run, TileCoord coord);

/* Adds the way to a goal, round the wasteful lamps unless that is much longer. */
void itinerary_add(RouteFollower *route, const Run *run, TileCoord goal);

/* The same, by way of the supplies that have been seen, are of use, and lie near that way. */
void itinerary_add_with_supplies(RouteFollower *route, const Run *run, TileCoord goal);

#endif
