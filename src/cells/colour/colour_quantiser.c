#include "cells/colour/colour_quantiser.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
    CHANNELS = 3,
    CHANNEL_BITS = 8,
    BIN_BITS = 5,
    BIN_COUNT = 1 << CHANNELS * BIN_BITS,
    MAX_CLUSTERS = 256
};

/* Sums while the histogram is filled; afterwards a mean, with a weight. */
struct HistogramBin {
    float channel[CHANNELS];
    float weight;
};

/* A run of bins that will share one colour. */
typedef struct {
    HistogramBin *bins;
    int count;
    HistogramBin mean;
    int widest;   /* the channel that varies most */
    float spread; /* the weighted sum of squared distances from the mean */
} Cluster;

void colour_quantiser_init(ColourQuantiser *quantiser)
{
    quantiser->bins = NEW(HistogramBin, BIN_COUNT);
}

void colour_quantiser_add(ColourQuantiser *quantiser, Rgb colour, int count)
{
    const int values[CHANNELS] = {rgb_red(colour), rgb_green(colour), rgb_blue(colour)};
    int index = 0;

    for (int c = 0; c < CHANNELS; c++)
        index = index << BIN_BITS | values[c] >> (CHANNEL_BITS - BIN_BITS);
    for (int c = 0; c < CHANNELS; c++)
        quantiser->bins[index].channel[c] += (float)(values[c] * count);
    quantiser->bins[index].weight += (float)count;
}

static void divide_by_weight(HistogramBin *bin)
{
    for (int c = 0; c < CHANNELS; c++)
        bin->channel[c] /= bin->weight;
}

/*
 * Moves the used bins to the front, and returns their count. It compresses their weights, or a
 * small thing such as a key would get no colours.
 */
static int gather_bins(HistogramBin *bins)
{
    static const float weight_exponent = 0.6F;
    int used = 0;

    for (int i = 0; i < BIN_COUNT; i++) {
        if (bins[i].weight > 0) {
            bins[used] = bins[i];
            divide_by_weight(&bins[used]);
            bins[used].weight = powf(bins[used].weight, weight_exponent);
            used++;
        }
    }
    return used;
}

static Cluster cluster_of(HistogramBin *bins, int count)
{
    Cluster cluster = {.bins = bins, .count = count};
    float spreads[CHANNELS] = {0};

    for (int i = 0; i < count; i++) {
        for (int c = 0; c < CHANNELS; c++)
            cluster.mean.channel[c] += bins[i].channel[c] * bins[i].weight;
        cluster.mean.weight += bins[i].weight;
    }
    if (count > 0)
        divide_by_weight(&cluster.mean);
    for (int c = 0; c < CHANNELS && count > 1; c++) {
        for (int i = 0; i < count; i++) {
            const float deviation = bins[i].channel[c] - cluster.mean.channel[c];

            spreads[c] += deviation * deviation * bins[i].weight;
        }
        cluster.spread += spreads[c];
        if (spreads[c] > spreads[cluster.widest])
            cluster.widest = c;
    }
    return cluster;
}

/* Cuts a cluster at its mean, leaving the darker part in place and returning the lighter. */
static Cluster split_cluster(Cluster *cluster)
{
    HistogramBin *bins = cluster->bins;
    const int count = cluster->count;
    int darker = 0;

    for (int i = 0; i < count; i++) {
        const HistogramBin bin = bins[i];

        if (bin.channel[cluster->widest] < cluster->mean.channel[cluster->widest]) {
            bins[i] = bins[darker];
            bins[darker++] = bin;
        }
    }
    *cluster = cluster_of(bins, darker);
    return cluster_of(bins + darker, count - darker);
}

static int compare_by_weight(const void *left, const void *right)
{
    const Cluster *a = left;
    const Cluster *b = right;

    return (a->mean.weight < b->mean.weight) - (a->mean.weight > b->mean.weight);
}

void colour_quantiser_finish(ColourQuantiser *quantiser, Rgb *colours, int count)
{
    assert(count >= 1 && count <= MAX_CLUSTERS);

    Cluster clusters[MAX_CLUSTERS] = {cluster_of(quantiser->bins, gather_bins(quantiser->bins))};

    for (int made = 1; made < count; made++) {
        Cluster *worst = &clusters[0];

        for (int i = 1; i < made; i++) {
            if (clusters[i].spread > worst->spread)
                worst = &clusters[i];
        }
        if (worst->spread > 0)
            clusters[made] = split_cluster(worst);
    }
    qsort(clusters, (size_t)count, sizeof *clusters, compare_by_weight);
    for (int i = 0; i < count; i++) {
        const float *mean = clusters[i].mean.channel;

        colours[i] = rgb_pack((int)lroundf(mean[0]), (int)lroundf(mean[1]), (int)lroundf(mean[2]));
    }
    free(quantiser->bins);
    quantiser->bins = NULL;
}
