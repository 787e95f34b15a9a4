/* The pitch, gain and pan at which a sound is played. */
#ifndef DIMHALL_AUDIO_PLAYBACK_PARAMS_H
#define DIMHALL_AUDIO_PLAYBACK_PARAMS_H

/* Values out of range are taken as the nearest in range. */
typedef struct {
    float pitch; /* a factor of speed, from 1/8 to 8: 1 is as made */
    float gain;  /* from 0 to 1 */
    float pan;   /* from -1, left, to 1, right */
} PlaybackParams;

#endif
