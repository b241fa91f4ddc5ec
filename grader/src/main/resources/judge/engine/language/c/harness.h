// What the driver that CDriver writes is made of. It includes nothing of the library, whose names a program may use.
#include "protocol.h"

#define JUDGE_SUPPLY_ListNode  \
    struct ListNode {          \
        int val;               \
        struct ListNode* next; \
    };
#define JUDGE_SUPPLY_TreeNode          \
    struct TreeNode {                  \
        int val;                       \
        struct TreeNode *left, *right; \
    };
#define JUDGE_SUPPLY_RandomNode     \
    struct Node {                   \
        int val;                    \
        struct Node *next, *random; \
    };
#define JUDGE_SUPPLY_GraphNode   \
    struct Node {                \
        int val, numNeighbors;   \
        struct Node** neighbors; \
    };
#define JUDGE_SUPPLY_NaryNode   \
    struct Node {               \
        int val, numChildren;   \
        struct Node** children; \
    };

// Each expression is in terms of `node`, and of `count` or `index`.
#define JUDGE_TYPE(Name, Struct, prepare, its_count, its_link)                                                       \
    static void* judge_create_##Name(int value, int count) {                                                         \
        struct Struct* node = judge_zeroed(sizeof *node);                                                            \
        node->val = value;                                                                                           \
        prepare;                                                                                                     \
        return node;                                                                                                 \
    }                                                                                                                \
    static int judge_value_##Name(void* node) {                                                                      \
        return ((struct Struct*)node)->val;                                                                          \
    }                                                                                                                \
    static int judge_count_##Name(void* any) {                                                                       \
        struct Struct* node = any;                                                                                   \
        return its_count;                                                                                            \
    }                                                                                                                \
    static void** judge_link_##Name(void* any, int index) {                                                          \
        struct Struct* node = any;                                                                                   \
        return (void**)(its_link);                                                                                   \
    }                                                                                                                \
    static const struct judge_node_type judge_##Name = {judge_create_##Name, judge_value_##Name, judge_count_##Name, \
                                                        judge_link_##Name};                                          \
    static void judge_write_##Name(const struct Struct* node) {                                                      \
        judge_put_nodes(&judge_##Name, (void*)node);                                                                 \
    }

#define JUDGE_TYPE_WITH_LIST(Name, size, links)                                                               \
    JUDGE_TYPE(Name, Node, (node->size = count, node->links = judge_zeroed(count * sizeof node)), node->size, \
               &node->links[index])
#define JUDGE_TYPE_ListNode JUDGE_TYPE(ListNode, ListNode, , 1, &node->next)
#define JUDGE_TYPE_TreeNode JUDGE_TYPE(TreeNode, TreeNode, , 2, index ? &node->right : &node->left)
#define JUDGE_TYPE_RandomNode JUDGE_TYPE(RandomNode, Node, , 2, index ? &node->random : &node->next)
#define JUDGE_TYPE_GraphNode JUDGE_TYPE_WITH_LIST(GraphNode, numNeighbors, neighbors)
#define JUDGE_TYPE_NaryNode JUDGE_TYPE_WITH_LIST(NaryNode, numChildren, children)

// By depth. A list has one zeroed item past its end, which ends a row of characters.
#define JUDGE_READ_0(Type, name, item) Type name = item;
#define JUDGE_READ_1(Type, name, item)                           \
    int name##_size = judge_count();                             \
    Type* name = judge_zeroed((name##_size + 1) * sizeof(Type)); \
    for (int i = 0; i < name##_size; i++) name[i] = item;
#define JUDGE_READ_2(Type, name, item)                                                              \
    int name##_size = judge_count(), *name##_sizes = judge_zeroed((name##_size + 1) * sizeof(int)); \
    Type** name = judge_zeroed((name##_size + 1) * sizeof(Type*));                                  \
    for (int k = 0; k < name##_size; k++) {                                                         \
        JUDGE_READ_1(Type, row, item)                                                               \
        name[k] = row, name##_sizes[k] = row_size;                                                  \
    }

#define JUDGE_PUT_0(name, write) write(name);
#define JUDGE_PUT_1(name, write)         \
    judge_write_size(name, name##_size); \
    for (int i = 0; i < name##_size; i++) write(name[i]);
#define JUDGE_PUT_2(name, write)                                                                             \
    judge_write_size(name, name##_size);                                                                     \
    if (name##_size > 0 && !name##_sizes) judge_fail("unfit", "rows without setting *returnColumnSizes", 0); \
    for (int k = 0; k < name##_size; k++) {                                                                  \
        __auto_type row = name[k];                                                                           \
        int row_size = name##_sizes[k];                                                                      \
        JUDGE_PUT_1(row, write)                                                                              \
    }

#define JUDGE_STRICTLY                                               \
    _Pragma("GCC diagnostic error \"-Wincompatible-pointer-types\"") \
        _Pragma("GCC diagnostic error \"-Wint-conversion\"")

#define JUDGE_START                                              \
    __attribute__((constructor)) static void judge_begin(void) { \
        judge_start(0);                                          \
    }

#define judge_write_int(value) \
    _Generic((value), float : judge_put_real, double : judge_put_real, default : judge_put_integer)(value)
#define judge_write_long judge_write_int
#define judge_write_double judge_put_real
#define judge_write_boolean(value) judge_put_bool(0 != +(value))

static inline char* judge_string(void) {
    int size;
    const char* bytes = judge_text(&size);
    return __builtin_memcpy(judge_zeroed(size + 1), bytes, size);
}

static inline void judge_write_size(const void* items, int size) {
    if (size < 0) judge_fail("unfit", "a list whose size is negative", 0);
    if (size > 0 && !items) judge_fail("unfit", "NULL for a list whose size is not 0", 0);
    judge_put_list(size);
}

static inline void judge_write_char(char value) {
    judge_put_text(&value, 1);
}

static inline void judge_write_string(const char* text) {
    text ? judge_put_text(text, __builtin_strlen(text)) : judge_put_null();
}
