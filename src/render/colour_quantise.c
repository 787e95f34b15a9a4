#include "render/colour_quantise.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { CHANNELS = 3, BIN_BITS = 5, BIN_COUNT = 1 << CHANNELS * BIN_BITS, MAX_CLUSTERS = 256 };

/* Sums while the histogram is filled; afterwards a mean, with a weight. */
struct Bin {
    float channel[CHANNELS];
    float weight;
};

/* A run of bins that will share one colour. */
typedef struct {
    Bin *bins;
    int count;
    Bin mean;
    int widest; /* the channel that varies most */
    float spread;
} Cluster;

void histogram_init(Histogram *histogram)
{
    histogram->bins = NEW(Bin, BIN_COUNT);
}

void histogram_add(Histogram *histogram, Rgb colour, int count)
{
    const int values[CHANNELS] = {rgb_red(colour), rgb_green(colour), rgb_blue(colour)};
    int index = 0;

    for (int c = 0; c < CHANNELS; c++)
        index = index << BIN_BITS | values[c] >> (8 - BIN_BITS);
    for (int c = 0; c < CHANNELS; c++)
        histogram->bins[index].channel[c] += (float)(values[c] * count);
    histogram->bins[index].weight += (float)count;
}

static void divide_by_weight(Bin *bin)
{
    for (int c = 0; c < CHANNELS; c++)
        bin->channel[c] /= bin->weight;
}

/* Moves the used bins to the front. Their weights are flattened, or a key would get no colours. */
static int gather_bins(Bin *bins)
{
    static const float flattening = 0.6F;
    int used = 0;

    for (int i = 0; i < BIN_COUNT; i++) {
        if (bins[i].weight > 0) {
            bins[used] = bins[i];
            divide_by_weight(&bins[used]);
            bins[used].weight = powf(bins[used].weight, flattening);
            used++;
        }
    }
    return used;
}

static Cluster cluster_of(Bin *bins, int count)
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
            const float off = bins[i].channel[c] - cluster.mean.channel[c];

            spreads[c] += off * off * bins[i].weight;
        }
        cluster.spread += spreads[c];
        if (spreads[c] > spreads[cluster.widest])
            cluster.widest = c;
    }
    return cluster;
}

/* Cuts a cluster at its mean, leaving the darker part in place and returning the lighter. */
static Cluster split(Cluster *cluster)
{
    Bin *bins = cluster->bins;
    const int count = cluster->count;
    int darker = 0;

    for (int i = 0; i < count; i++) {
        const Bin bin = bins[i];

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

void histogram_quantise(Histogram *histogram, Rgb *colours, int count)
{
    Cluster clusters[MAX_CLUSTERS] = {cluster_of(histogram->bins, gather_bins(histogram->bins))};

    for (int made = 1; made < count; made++) {
        Cluster *worst = &clusters[0];

        for (int i = 1; i < made; i++) {
            if (clusters[i].spread > worst->spread)
                worst = &clusters[i];
        }
        if (worst->spread > 0)
            clusters[made] = split(worst);
    }
    qsort(clusters, (size_t)count, sizeof *clusters, compare_by_weight);
    for (int i = 0; i < count; i++) {
        const float *mean = clusters[i].mean.channel;

        colours[i] = rgb_pack((int)lroundf(mean[0]), (int)lroundf(mean[1]), (int)lroundf(mean[2]));
    }
    free(histogram->bins);
    histogram->bins = NULL;
}
