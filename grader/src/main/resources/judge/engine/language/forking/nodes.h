// Part of runtime.c: builds linked nodes from their table, and writes the table of those that a result leads to.
#pragma once

// By their numbers in the request, less one.
static void** given_nodes;
static int given_count;

static void* grown(void* memory, size_t bytes) {
    memory = realloc(memory, bytes + 1);
    if (!memory) fail("memory", "");
    return memory;
}

void* judge_nodes(const struct judge_node_type* type) {
    judge_count();
    int first = judge_integer(), count = judge_integer();
    given_nodes = grown(given_nodes, (given_count + count) * sizeof(void*));
    void** made = given_nodes + given_count;
    given_count += count;
    for (int i = 0; i < count; i++) {
        int value = judge_integer();
        made[i] = type->create(value, judge_integer());
    }
    for (int i = 0; i < count; i++) {
        for (int k = 0, links = type->link_count(made[i]); k < links; k++) {
            int other = judge_integer();
            *type->link(made[i], k) = other ? given_nodes[other - 1] : NULL;
        }
    }
    return first ? given_nodes[first - 1] : NULL;
}

// The nodes in the order in which they were reached, and a hash table of their places in that, from 1.
struct reached {
    void** nodes;
    int* places;
    size_t count, slots;
};

static int* place_of(struct reached* all, void* node) {
    size_t slot = ((size_t)node * 0x9E3779B97F4A7C15ULL >> 32) & (all->slots - 1);
    while (all->places[slot] && all->nodes[all->places[slot] - 1] != node) slot = (slot + 1) & (all->slots - 1);
    return &all->places[slot];
}

static void reach(struct reached* all, void* node) {
    if (2 * all->count >= all->slots) {
        all->slots = all->slots ? 2 * all->slots : 64;
        all->nodes = grown(all->nodes, all->slots / 2 * sizeof(void*));
        free(all->places);
        all->places = judge_zeroed(all->slots * sizeof(int));
        for (size_t i = 0; i < all->count; i++) *place_of(all, all->nodes[i]) = i + 1;
    }
    if (node && !*place_of(all, node)) {
        all->nodes[all->count] = node;
        *place_of(all, node) = all->count + 1;
        all->count++;
    }
}

void judge_put_nodes(const struct judge_node_type* type, void* first) {
    struct reached all = {0};
    size_t size = 0;
    reach(&all, first);
    for (size_t i = 0; i < all.count; i++) {
        int links = type->link_count(all.nodes[i]);
        for (int k = 0; k < links; k++) reach(&all, *type->link(all.nodes[i], k));
        size += 3 + (links > 0 ? links : 0);
    }
    int* numbers = judge_zeroed((all.count + 1) * sizeof(int));
    for (int i = 0; i < given_count; i++) numbers[*place_of(&all, given_nodes[i])] = i + 1;
    append_sized('A', size);
    for (size_t i = 0; i < all.count; i++) {
        int links = type->link_count(all.nodes[i]);
        long long head[] = {numbers[i + 1], type->value(all.nodes[i]), links > 0 ? links : 0};
        append(head, sizeof head);
        for (int k = 0; k < links; k++) {
            long long place = *place_of(&all, *type->link(all.nodes[i], k));
            append(&place, sizeof place);
        }
    }
    free(all.nodes), free(all.places), free(numbers);
}
