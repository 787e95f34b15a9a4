#include "level/rules/rule_set.h"

#include "base/text_file.h"

EnemyKind rules_stock_enemy(const RuleSet *rules, EnemyKind kind)
{
    const OwnEnemy *own = rules_own_enemy(rules, kind);

    if (own != NULL)
        return own->like;
    return kind < ENEMY_COUNT ? kind : ENEMY_SENTRY;
}

EnemyInfo rules_enemy_info(const RuleSet *rules, EnemyKind kind)
{
    const OwnEnemy *own = rules_own_enemy(rules, kind);
    EnemyInfo info = enemy_info[rules_stock_enemy(rules, kind)];

    if (own != NULL) {
        info.name = own->name;
        info.title = own->title;
        info.art_name = own->art;
    }
    return info;
}

EnemyNames rules_enemy_names(const RuleSet *rules)
{
    EnemyNames list = {{NULL}};

    for (int i = 0; i < ENEMY_COUNT + rules->own_enemy_count; i++)
        list.names[i] = rules_enemy_info(rules, enemy_kind_at(i)).name;
    return list;
}

bool rules_enemy_is_own(const RuleSet *rules, const char *name)
{
    const EnemyNames known = rules_enemy_names(rules);

    return text_find_word(name, known.names) >= ENEMY_COUNT;
}
