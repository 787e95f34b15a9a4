#include "app/commands/commands.h"

#include "base/table_output.h"
#include "campaign/presence.h"

void command_who_run(FILE *stream, const Paths *paths)
{
    PresenceList list = presence_list_games(paths);

    fputs("pid\tname\tgame\troom\tfloor\tplace\twatchers\n", stream);
    for (int i = 0; i < list.count; i++) {
        const Presence *player = &list.presences[i];

        fprintf(stream, "%d", player->pid);
        table_output_text(stream, player->player.text);
        table_output_text(stream, player->game);
        table_output_text(stream, player->room);
        fprintf(stream, "\t%d", player->floor);
        table_output_text(stream, player->level_name);
        if (player->allows_watchers)
            fprintf(stream, "\t%d\n", presence_count_watchers(paths, player->pid));
        else
            fputs("\trefused\n", stream);
    }
    presence_list_free(&list);
}
