/* Writes a level or an episode as one zip file. */
#ifndef DIMHALL_CAMPAIGN_CAMPAIGN_PACK_H
#define DIMHALL_CAMPAIGN_CAMPAIGN_PACK_H

#include "campaign/campaign.h"

/*
 * Packs the files that are read in playing all of `source`, which is as for campaign_open, but for
 * the stock art. Fails, and leaves `path` as it was, if a floor fails its check or if `path` holds
 * anything but a zip file. Sets `*file_count`.
 */
bool campaign_pack(const Paths *paths, const char *source, const char *path, int *file_count,
                   Error *error);

#endif
