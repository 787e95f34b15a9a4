/* How the game asks for its sound effects and tunes. */
#ifndef DIMHALL_AUDIO_SOUND_IDS_H
#define DIMHALL_AUDIO_SOUND_IDS_H

typedef enum Sound {
    SOUND_POLE, /* the melee weapon */
    SOUND_PISTOL,
    SOUND_REPEATER,
    SOUND_ORGAN, /* the gun of many barrels */
    SOUND_EMPTY,
    SOUND_HIT,
    SOUND_KILL,
    SOUND_ALERT,
    SOUND_BARK,
    SOUND_WIND_UP,
    SOUND_ENEMY_SHOT,
    SOUND_BITE,
    SOUND_FIREBALL,
    SOUND_HURT,
    SOUND_DEATH,
    SOUND_DOOR_OPEN,
    SOUND_DOOR_SHUT,
    SOUND_LOCKED,
    SOUND_SECRET,
    SOUND_HEALTH,
    SOUND_AMMO,
    SOUND_TREASURE,
    SOUND_KEY,
    SOUND_LIFE,
    SOUND_TUMBLER, /* a good try at a shadow lock */
    SOUND_MISS,    /* a failed try at a shadow lock */
    SOUND_EXIT,
    SOUND_MENU,
    SOUND_LAMP,
    SOUND_GREAT_LAMP,
    SOUND_SNUFF,
    SOUND_SHUTTER,
    SOUND_KINDLE,
    SOUND_SUMMONS,
    SOUND_GIVE_UP,
    SOUND_CLANG,
    SOUND_CRASH,
    SOUND_ROAR,
    SOUND_LEVER,
    SOUND_PLATE,
    SOUND_GATE,
    SOUND_LIFT,
    SOUND_POUR,
    SOUND_BLAZE,
    SOUND_CLATTER,
    SOUND_GRAVEL,
    SOUND_SPLASH,
    SOUND_SUSPICION,
    SOUND_COUNT
} Sound;

typedef enum Tune {
    TUNE_NONE,
    TUNE_TITLE,
    TUNE_KEEP,
    TUNE_CRYPT,
    TUNE_FORGE,
    TUNE_BOSS,
    TUNE_KENNELS,
    TUNE_GALLERY,
    TUNE_CISTERN,
    TUNE_NAVE,
    TUNE_DAWN,
    TUNE_COUNT
} Tune;

/* How a sound is played. Values out of range are taken as the nearest in range. */
typedef struct {
    float pitch; /* a factor of speed, from 1/8 to 8: 1 is as made */
    float gain;  /* from 0 to 1 */
    float pan;   /* from -1, left, to 1, right */
} PlaybackParams;

#endif
