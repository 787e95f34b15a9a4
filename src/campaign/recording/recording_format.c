#include "campaign/recording/recording_format.h"

#include "base/byte_writer.h"
#include "base/field_line.h"
#include "level/rules/rule_sets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char signature[] = RECORDING_SIGNATURE;

/* An entry's first byte. Below TAG_HASH it is one tick, and its bits say which members follow. */
enum {
    CHANGES_SPEEDS = 0x01,          /* a byte for each */
    CHANGES_SPEEDS_A_LITTLE = 0x02, /* half a byte to add to each */
    CHANGES_BUTTONS = 0x04,
    TURN_FORM_PLACE = 0x08, /* times an index in turn_forms, plus one */
    TAG_HASH = 0x40,
    TAG_STATE,
    TAG_RETRY,
    TAG_END,
    TAG_GLIDE,         /* plus a change to both speeds; a turn of the first form follows */
    TAG_REPEAT = 0xC0, /* plus the number of ticks */
};

/* Taps and the mouse change both speeds and the turn in every tick, so that has the most tags. */
enum { MAX_GLIDE_CHANGE = 5, GLIDE_VALUES = 2 * MAX_GLIDE_CHANGE + 1 };

/* Ways to store a change of turn, the shortest first: a signed number of some unit. */
static const struct {
    Angle unit;
    int size; /* in bytes */
} turn_forms[] = {
    {RECORDING_TURN_UNIT, sizeof(int8_t)},
    {RECORDING_FINE_TURN_UNIT, sizeof(int8_t)},
    {RECORDING_FINE_TURN_UNIT, sizeof(int16_t)},
    {1, sizeof(Angle)},
};

enum { HALF_BYTE_VALUES = 16, MIN_SMALL_CHANGE = -HALF_BYTE_VALUES / 2 };

/* A byte holds four buttons, then the weapon in three bits, and then the fifth button. */
enum { WEAPON_PLACE = 16, WEAPON_VALUES = 8, MORE_BUTTONS = WEAPON_PLACE * WEAPON_VALUES };

typedef struct {
    int version, rules;
    PlayerName player;
} Heading;

static const LineField heading_fields[] = {
    {LINE_FIELD("version", LINE_FIELD_NUMBER, Heading, version), .max = INT32_MAX,
     .is_required = true},
    {LINE_FIELD("rules", LINE_FIELD_NUMBER, Heading, rules), .max = INT32_MAX, .is_required = true},
    {LINE_FIELD("name", LINE_FIELD_TEXT, Heading, player.text)},
};

static const LineFormat heading_format = {heading_fields, COUNT_OF(heading_fields)};

size_t recording_encode_heading(const PlayerName *player, int rules,
                                char bytes[RECORDING_MAX_HEADING_BYTES])
{
    const Heading heading = {.version = RECORDING_VERSION, .rules = rules, .player = *player};
    char line[FIELD_LINE_CAPACITY];

    field_line_format(heading_format, &heading, line);

    const int size = snprintf(bytes, RECORDING_MAX_HEADING_BYTES, "%s\t%s", signature, line);
    assert(size < RECORDING_MAX_HEADING_BYTES);
    return (size_t)size;
}

static bool has_signature(ByteReader bytes)
{
    return bytes.size >= strlen(signature) &&
           memcmp(bytes.bytes, signature, strlen(signature)) == 0;
}

static bool refuse_as_newer(const char *what, int found, int known, Error *error)
{
    error_set(error, "%s %d needs a newer dimhall; this one knows up to %d", what, found, known);
    error->kind = ERROR_NEWER_VERSION;
    return false;
}

bool recording_decode_heading(ByteReader *reader, PlayerName *player, Error *error)
{
    char line[RECORDING_MAX_HEADING_BYTES] = "";
    Heading heading = {0};
    int length = 0;

    if (!has_signature(*reader))
        return error_set(error, "is not a recording of dimhall");
    for (int byte = 0; (byte = byte_reader_u8(reader)) != '\n'; length++) {
        if (reader->overrun || length + 1 == RECORDING_MAX_HEADING_BYTES)
            return error_set(error, "is damaged: its heading does not end");
        line[length] = (char)byte;
    }
    if (line[length - 1] == '\r')
        return error_set(error, "is damaged: it has been copied as text, which changes line ends");
    if (!field_line_parse(heading_format, line, &heading) || heading.version == 0 ||
        heading.rules == 0)
        return error_set(error, "is damaged: its heading lacks a version");
    if (heading.version > RECORDING_VERSION)
        return refuse_as_newer("version", heading.version, RECORDING_VERSION, error);
    if (heading.rules > rule_sets_current()->number)
        return refuse_as_newer("rules version", heading.rules, rule_sets_current()->number, error);
    *player = player_name_from(heading.player.text);
    return true;
}

/* The first four buttons share a byte with the weapon, and the rarer ones follow if any is down. */
static uint8_t *put_buttons(uint8_t *at, const Command *command)
{
    const unsigned buttons = command_buttons(command);
    const bool has_more = buttons >= WEAPON_PLACE;

    *at++ = (uint8_t)(buttons % WEAPON_PLACE + command->weapon * (unsigned)WEAPON_PLACE +
                      (has_more ? MORE_BUTTONS : 0));
    if (has_more)
        *at++ = (uint8_t)(buttons / WEAPON_PLACE);
    return at;
}

static bool have_same_buttons(const Command *a, const Command *b)
{
    return command_buttons(a) == command_buttons(b) && a->weapon == b->weapon;
}

/* Half as many as there are numbers of `size` bytes. */
static int64_t half_range(int size)
{
    return INT64_C(1) << (CHAR_BIT * size - 1);
}

static uint8_t *put_turn(uint8_t *at, uint8_t *tag, Angle turn, Angle previous)
{
    const int64_t change = angle_difference(previous, turn);

    for (int form = 0; form < COUNT_OF(turn_forms) && change != 0; form++) {
        const int size = turn_forms[form].size;
        const int64_t units = change / turn_forms[form].unit;

        if (change % turn_forms[form].unit == 0 && units >= -half_range(size) &&
            units < half_range(size)) {
            *tag |= (uint8_t)((form + 1) * TURN_FORM_PLACE);
            return byte_writer_number(at, (uint64_t)(units + half_range(size)), (size_t)size);
        }
    }
    return at;
}

static uint8_t *put_speeds(uint8_t *at, uint8_t *tag, const Command *command,
                           const Command *previous)
{
    const int forward = command->forward - previous->forward - MIN_SMALL_CHANGE;
    const int strafe = command->strafe - previous->strafe - MIN_SMALL_CHANGE;

    if (command->forward == previous->forward && command->strafe == previous->strafe)
        return at;
    if (int_min(forward, strafe) >= 0 && int_max(forward, strafe) < HALF_BYTE_VALUES) {
        *tag |= CHANGES_SPEEDS_A_LITTLE;
        *at++ = (uint8_t)(forward * HALF_BYTE_VALUES + strafe);
    } else {
        *tag |= CHANGES_SPEEDS;
        *at++ = (uint8_t)(command->forward + SPEED_RUN);
        *at++ = (uint8_t)(command->strafe + SPEED_RUN);
    }
    return at;
}

/* Moves small changes of speed into the tag, if they come with nothing but the shortest turn. */
static uint8_t *shorten_glide(uint8_t *tag, uint8_t *end, const Command *command,
                              const Command *previous)
{
    const int forward = command->forward - previous->forward;
    const int strafe = command->strafe - previous->strafe;

    if (*tag != (CHANGES_SPEEDS_A_LITTLE | TURN_FORM_PLACE) ||
        int_max(abs(forward), abs(strafe)) > MAX_GLIDE_CHANGE)
        return end;
    *tag = (uint8_t)(TAG_GLIDE + (forward + MAX_GLIDE_CHANGE) * GLIDE_VALUES + strafe +
                     MAX_GLIDE_CHANGE);
    tag[1] = end[-1];
    return end - 1;
}

static uint8_t *put_ticks(uint8_t *tag, const RecordingEntry *entry, const Command *previous)
{
    const Command *command = &entry->command;

    *tag = 0;

    uint8_t *at = put_speeds(tag + 1, tag, command, previous);
    if (!have_same_buttons(command, previous)) {
        *tag |= CHANGES_BUTTONS;
        at = put_buttons(at, command);
    }
    at = put_turn(at, tag, command->turn, previous->turn);
    assert(entry->ticks >= 1 && entry->ticks <= (*tag == 0 ? RECORDING_MAX_REPEATS : 1));
    if (*tag == 0)
        *tag = (uint8_t)(TAG_REPEAT + entry->ticks);
    return shorten_glide(tag, at, command, previous);
}

size_t recording_encode_entry(const RecordingEntry *entry, Command *previous,
                              uint8_t bytes[RECORDING_MAX_ENTRY_BYTES])
{
    uint8_t *end = bytes + 1;

    if (entry->kind == ENTRY_TICKS)
        end = put_ticks(bytes, entry, previous);
    else
        bytes[0] = (uint8_t)(TAG_HASH + entry->kind - ENTRY_HASH);
    if (entry->kind == ENTRY_HASH)
        end = byte_writer_number(end, entry->hash, sizeof entry->hash);
    if (entry->kind == ENTRY_STATE)
        end = byte_writer_number(end, entry->state.size, sizeof(uint32_t));
    *previous = entry->kind == ENTRY_TICKS ? entry->command : (Command){0};
    return (size_t)(end - bytes);
}

static bool set_speeds(Command *command, int forward, int strafe)
{
    if (abs(forward) > SPEED_RUN || abs(strafe) > SPEED_RUN)
        return false;
    command->forward = (int8_t)forward;
    command->strafe = (int8_t)strafe;
    return true;
}

/* `pair` has two digits in base `base`, each of which counts from `min`. */
static bool add_to_speeds(Command *command, int pair, int base, int min)
{
    return pair < base * base && set_speeds(command, command->forward + pair / base + min,
                                            command->strafe + pair % base + min);
}

static bool take_speeds(ByteReader *reader, int tag, Command *command)
{
    if (tag & CHANGES_SPEEDS_A_LITTLE)
        return add_to_speeds(command, byte_reader_u8(reader), HALF_BYTE_VALUES, MIN_SMALL_CHANGE);
    if (!(tag & CHANGES_SPEEDS))
        return true;

    const int forward = byte_reader_u8(reader) - SPEED_RUN;
    return set_speeds(command, forward, byte_reader_u8(reader) - SPEED_RUN);
}

static bool take_buttons(ByteReader *reader, Command *command)
{
    const unsigned byte = (unsigned)byte_reader_u8(reader);
    const unsigned more =
        byte >= MORE_BUTTONS ? (unsigned)byte_reader_u8(reader) * WEAPON_PLACE : 0;

    command_set_buttons(command, byte % WEAPON_PLACE + more);
    command->weapon = (uint8_t)(byte / WEAPON_PLACE % WEAPON_VALUES);
    return command->weapon <= WEAPON_COUNT && more >> COMMAND_BUTTON_BITS == 0;
}

static bool take_changes(ByteReader *reader, int tag, Command *command)
{
    const int form = tag / TURN_FORM_PLACE - 1;

    if (tag == 0 || form >= COUNT_OF(turn_forms) || !take_speeds(reader, tag, command))
        return false;
    if ((tag & CHANGES_BUTTONS) && !take_buttons(reader, command))
        return false;
    if (form >= 0) {
        const int size = turn_forms[form].size;
        const int64_t units = (int64_t)byte_reader_number(reader, size) - half_range(size);

        command->turn += (Angle)units * turn_forms[form].unit;
    }
    return true;
}

static void take_state(ByteReader *reader, RecordingEntry *entry)
{
    const size_t size = byte_reader_u32(reader);

    entry->state = byte_reader_part(*reader, reader->at, size);
    reader->overrun |= entry->state.overrun;
    reader->at += entry->state.size;
}

bool recording_decode_entry(ByteReader *reader, Command *previous, RecordingEntry *entry)
{
    const int tag = byte_reader_u8(reader);
    bool is_valid = true;

    *entry = (RecordingEntry){.kind = ENTRY_TICKS, .command = *previous, .ticks = 1};
    if (tag > TAG_REPEAT)
        entry->ticks = tag - TAG_REPEAT;
    else if (tag < TAG_HASH)
        is_valid = take_changes(reader, tag, &entry->command);
    else if (tag <= TAG_END)
        *entry = (RecordingEntry){.kind = (RecordingEntryKind)(ENTRY_HASH + tag - TAG_HASH)};
    else
        is_valid =
            add_to_speeds(&entry->command, tag - TAG_GLIDE, GLIDE_VALUES, -MAX_GLIDE_CHANGE) &&
            take_changes(reader, TURN_FORM_PLACE, &entry->command);
    if (entry->kind == ENTRY_HASH)
        entry->hash = byte_reader_u32(reader);
    if (entry->kind == ENTRY_STATE)
        take_state(reader, entry);
    if (!is_valid || reader->overrun)
        return false;
    if (entry->kind != ENTRY_END)
        *previous = entry->command;
    return true;
}
