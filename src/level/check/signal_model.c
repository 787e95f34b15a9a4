#include "level/check/signal_model.h"

#include "base/memory.h"
#include "level/check/approach.h"

#include <stdlib.h>

void signal_model_init(SignalModel *model, const Level *level)
{
    *model = (SignalModel){.design = level, .skill = MAX_SKILL};
    if (level->mechanism_count == 0)
        return;
    model->copy = level_copy(level);
    model->mechanisms = NEW(ModelledMechanism, level->mechanism_count);
    model->crossings = NEW(uint16_t, level->width * level->height);
}

void signal_model_free(SignalModel *model)
{
    level_free_copy(model->copy);
    free(model->mechanisms);
    free(model->crossings);
}

void signal_set_put(SignalSet *set, int signal, bool is_member)
{
    const unsigned bit = 1U << signal % CHAR_BIT;
    uint8_t *byte = &set->bits[signal / CHAR_BIT];

    *byte = (uint8_t)(is_member && signal != NO_SIGNAL ? *byte | bit : *byte & ~bit);
}

bool signal_set_includes(const SignalSet *set, const SignalSet *part)
{
    unsigned missing = 0;

    for (int i = 0; i < COUNT_OF(set->bits); i++)
        missing |= part->bits[i] & ~(unsigned)set->bits[i];
    return missing == 0;
}

SignalSet signal_model_sent(const SignalModel *model)
{
    SignalSet sent = {{0}};

    for (int signal = 1; signal <= LEVEL_MAX_SIGNALS && model->copy != NULL; signal++)
        signal_set_put(&sent, signal, model->signals.counts[signal].sent > 0);
    return sent;
}

bool signal_model_is_way(const Mechanism *mechanism)
{
    return mechanism->hears != NO_SIGNAL &&
           (mechanism->kind == MECHANISM_DOOR || mechanism->kind == MECHANISM_GATE ||
            mechanism_moves_floor(mechanism));
}

const ModelledMechanism *signal_model_at(const SignalModel *model, TileCoord coord)
{
    return &model->mechanisms[level_mechanism(model->design, coord)->leader];
}

/* Brings a mechanism into step with its signal. False if it was. A secret wall never rises. */
static bool hear(SignalModel *model, int index)
{
    const Mechanism *mechanism = &model->design->mechanisms[index];
    ModelledMechanism *state = &model->mechanisms[index];
    const bool was_heard = state->is_heard;

    state->is_heard = signal_table_is_on(&model->signals, mechanism) ||
                      (was_heard && mechanism->kind == MECHANISM_SECRET);
    if (mechanism->kind == MECHANISM_LIFT)
        mechanisms_move_floor(model->copy, model->design, mechanism,
                              (state->is_heard ? mechanism->to_height : mechanism->from_height) *
                                  HEIGHT_QUARTER);
    return state->is_heard != was_heard;
}

static bool is_absent(const SignalModel *model, const Mechanism *sender)
{
    return sender->kind == MECHANISM_ENEMY &&
           model->design->enemy_spawns[sender->spawn].min_skill > model->skill;
}

void signal_model_reset(SignalModel *model, const SignalSet *given)
{
    if (model->copy == NULL)
        return;
    model->signals = (SignalTable){0};
    for (int i = 0; i < model->design->mechanism_count; i++) {
        const int signal = model->design->mechanisms[i].sends;
        const bool has_sent = (given->bits[signal / CHAR_BIT] >> signal % CHAR_BIT & 1) != 0;

        model->mechanisms[i] = (ModelledMechanism){.has_sent = has_sent, .pulls = has_sent};
        if (is_absent(model, &model->design->mechanisms[i])) {
            model->mechanisms[i].pulls = 1;
            model->signals.counts[signal].absent++;
            continue;
        }
        model->signals.counts[signal].senders++;
        model->signals.counts[signal].sent += has_sent;
    }
    for (int i = 0; i < model->design->mechanism_count; i++)
        hear(model, i);
}

SignalSet signal_model_relied_on(const SignalModel *model, TileCoord coord)
{
    const int crossing =
        model->copy != NULL ? model->crossings[level_index(model->copy, coord)] : 0;

    return crossing > 0 ? model->mechanisms[crossing - 1].relied_on : (SignalSet){0};
}

void signal_model_note_crossings(SignalModel *model, const Flood *flood, int first)
{
    for (int i = first; i < flood->count && model->copy != NULL; i++) {
        const TileCoord coord = flood->coords[i];
        const Mechanism *own = level_mechanism(model->copy, coord);
        uint16_t *crossing = &model->crossings[level_index(model->copy, coord)];

        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord before = coord_step(coord, way);

            if (flood_steps(flood, before) == flood_steps(flood, coord) - 1)
                *crossing = model->crossings[level_index(model->copy, before)];
        }
        if (own != NULL && signal_model_is_way(own) && flood_steps(flood, coord) > 0)
            *crossing = (uint16_t)(own->leader + 1);
    }
}

bool signal_model_cross(SignalModel *model, Flood *flood, FloodFilter filter)
{
    const int count_before = flood->count;

    for (int i = 0; i < model->design->mechanism_count; i++) {
        const Mechanism *mechanism = &model->design->mechanisms[i];
        ModelledMechanism *state = &model->mechanisms[mechanism->leader];

        if (!signal_model_is_way(mechanism) ||
            (mechanism->kind != MECHANISM_LIFT && state->is_heard == mechanism->begins_open))
            continue;
        for (Compass way = EAST; way < COMPASS_COUNT && !state->is_crossed; way++) {
            const TileCoord from = coord_step(mechanism->coord, way);

            if (!flood_reaches(flood, from) ||
                heights_step_by_lift(flood->level, from, mechanism->coord) == STEP_BLOCKED)
                continue;

            const int first = flood->count;
            state->is_crossed = true;
            state->relied_on = signal_model_relied_on(model, from);
            signal_set_put(&state->relied_on, mechanism->hears, state->is_heard);
            flood_step_from(flood, from, filter);
            signal_model_note_crossings(model, flood, first);
        }
    }
    return flood->count > count_before;
}

static bool is_present(const SignalModel *model, const Flood *flood, const Mechanism *enemy)
{
    const Level *level = model->design;

    if (level->enemy_spawns[enemy->spawn].stance != STANCE_RESERVE)
        return true;
    if (enemy->hears != NO_SIGNAL)
        return signal_model_at(model, enemy->coord)->is_heard;

    const int lamp = level_find_calling_lamp(level, enemy->coord);
    return lamp >= 0 && approach_lamp(flood, level->lamp_spawns[lamp].coord, NULL);
}

static bool approach_sender(const SignalModel *model, const Flood *flood, const Mechanism *sender,
                            TileCoord *place)
{
    const Level *level = model->design;

    *place = sender->coord;
    switch (sender->kind) {
    case MECHANISM_LEVER:
        return approach_lever(flood, sender, place);
    case MECHANISM_CASK:
        return approach_target(flood, sender->coord, place);
    case MECHANISM_ENEMY:
        return approach_enemy(flood, &level->enemy_spawns[sender->spawn], place) &&
               is_present(model, flood, sender);
    case MECHANISM_LAMP:
        *place = flood->coords[0];
        if (lamp_info[level->lamp_spawns[sender->spawn].kind].hangs)
            return approach_from_afar(flood, sender->coord, place) ||
                   signal_model_at(model, sender->coord)->is_heard;
        return approach_lamp(flood, sender->coord, place) ||
               level->lamp_spawns[sender->spawn].is_lit ||
               signal_model_at(model, sender->coord)->is_heard;
    default:
        return flood_reaches(flood, sender->coord);
    }
}

/* A lever beside a lift can take its rider back, so the ride cuts nothing off. */
static Sent work(SignalModel *model, Flood *flood, FloodFilter filter, int sender, TileCoord place)
{
    const Level *level = model->design;
    const int signal = level->mechanisms[sender].sends;
    const Mechanism *underfoot = level_mechanism(level, place);
    const bool rides = level->mechanisms[sender].kind == MECHANISM_LEVER && underfoot != NULL &&
                       underfoot->kind == MECHANISM_LIFT;
    ModelledMechanism *state = &model->mechanisms[sender];
    SignalCount *count = &model->signals.counts[signal];
    bool is_cut_off = false;

    state->pulls++;
    state->has_sent = !state->has_sent;
    count->sent += state->has_sent ? 1 : -1;
    if (count->sent > 1 && count->sent < count->senders - 1)
        return SENT_SIGNAL;
    for (int i = 0; i < level->mechanism_count; i++) {
        const Mechanism *hearer = &level->mechanisms[i];

        if (hearer->hears == signal && hear(model, i) &&
            model->mechanisms[hearer->leader].is_crossed)
            is_cut_off |= !rides || hearer->leader != underfoot->leader;
    }
    if (is_cut_off) {
        for (int i = 0; i < level->mechanism_count; i++)
            model->mechanisms[i].is_crossed &= underfoot != NULL && i == underfoot->leader;
        return SENT_AND_CUT_OFF;
    }
    for (int at = rides ? underfoot->leader + 1 : 0; at != 0; at = level->mechanisms[at - 1].next) {
        const int first = flood->count;
        ModelledMechanism *lift = &model->mechanisms[underfoot->leader];

        signal_set_put(&lift->relied_on, underfoot->hears, lift->is_heard);
        if (flood_reaches(flood, level->mechanisms[at - 1].coord))
            flood_step_from(flood, level->mechanisms[at - 1].coord, filter);
        signal_model_note_crossings(model, flood, first);
    }
    return SENT_SIGNAL;
}

Sent signal_model_send(SignalModel *model, Flood *flood, FloodFilter filter, TileCoord *place)
{
    Sent sent = SENT_NOTHING;

    for (int i = 0; i < model->design->mechanism_count && sent != SENT_AND_CUT_OFF; i++) {
        const Mechanism *sender = &model->design->mechanisms[i];

        if (sender->sends != NO_SIGNAL && model->mechanisms[i].pulls == 0 &&
            approach_sender(model, flood, sender, place))
            sent = work(model, flood, filter, i, *place);
    }
    return sent;
}

Sent signal_model_pull_again(SignalModel *model, Flood *flood, FloodFilter filter, TileCoord *place)
{
    /* Enough to send a lift away, fetch it, ride it and ride it back, with one to spare. */
    enum { MAX_PULLS = 6 };
    const Level *level = model->design;
    bool can_shut[LEVEL_MAX_SIGNALS + 1] = {false};
    int chosen = -1;

    for (int i = 0; i < level->mechanism_count; i++)
        can_shut[level->mechanisms[i].hears] |= mechanism_can_shut(&level->mechanisms[i]);
    for (int i = 0; i < level->mechanism_count; i++) {
        const Mechanism *lever = &level->mechanisms[i];
        TileCoord stand;

        if (lever->kind == MECHANISM_LEVER && lever->sends != NO_SIGNAL && can_shut[lever->sends] &&
            model->mechanisms[i].pulls <
                (chosen < 0 ? MAX_PULLS : model->mechanisms[chosen].pulls) &&
            approach_lever(flood, lever, &stand)) {
            chosen = i;
            *place = stand;
        }
    }
    return chosen < 0 ? SENT_NOTHING : work(model, flood, filter, chosen, *place);
}
