// Converts arguments and answers, and lets the compiler decide which candidate can be called.
#pragma once
#include <cstdlib>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "protocol.h"

#define JUDGE_SUPPLY_ListNode                                                     \
    struct ListNode {                                                             \
        int val;                                                                  \
        ListNode* next;                                                           \
        ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {} \
    };

#define JUDGE_SUPPLY_TreeNode                                                      \
    struct TreeNode {                                                              \
        int val;                                                                   \
        TreeNode *left, *right;                                                    \
        TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr) \
            : val(val), left(left), right(right) {}                                \
    };

#define JUDGE_SUPPLY_Node(links)                                                     \
    struct Node {                                                                    \
        int val;                                                                     \
        std::vector<Node*> links;                                                    \
        Node(int val = 0, std::vector<Node*> links = {}) : val(val), links(links) {} \
    };
#define JUDGE_SUPPLY_GraphNode JUDGE_SUPPLY_Node(neighbors)
#define JUDGE_SUPPLY_NaryNode JUDGE_SUPPLY_Node(children)

#define JUDGE_SUPPLY_RandomNode                                                                                   \
    struct Node {                                                                                                 \
        int val;                                                                                                  \
        Node *next, *random;                                                                                      \
        Node(int val = 0, Node* next = nullptr, Node* random = nullptr) : val(val), next(next), random(random) {} \
    };

#define JUDGE_ROUND_TRIP(number, Class, encode, decode)                                               \
    struct judge_call_##number {                                                                      \
        template <class JudgeClass = struct Class, class JudgeArgument>                               \
        static auto call(JudgeArgument& argument)                                                     \
            -> decltype((new JudgeClass)->decode(judge_::kept((new JudgeClass)->encode(argument)))) { \
            auto encoded = (new (judge_zeroed(sizeof(JudgeClass))) JudgeClass)->encode(argument);     \
            return (new (judge_zeroed(sizeof(JudgeClass))) JudgeClass)->decode(encoded);              \
        }                                                                                             \
    };

#define JUDGE_CONSTRUCTOR(number, Class)                                                                 \
    struct judge_call_##number {                                                                         \
        template <class JudgeClass = struct Class, class... JudgeArguments>                              \
        static auto call(JudgeArguments&... arguments) -> decltype(void(new JudgeClass(arguments...))) { \
            judge_instance = new (judge_zeroed(sizeof(JudgeClass))) JudgeClass(arguments...);            \
        }                                                                                                \
    };

#define JUDGE_MEMBER(number, Class, name)                                                                            \
    struct judge_call_##number {                                                                                     \
        template <class JudgeClass = struct Class, class... JudgeArguments>                                          \
        static auto call(JudgeArguments&... arguments) -> decltype(std::declval<JudgeClass&>().name(arguments...)) { \
            return static_cast<JudgeClass*>(judge_instance)->name(arguments...);                                     \
        }                                                                                                            \
    };

#define JUDGE_METHOD(number, Class, name)                                                                  \
    struct judge_call_##number {                                                                           \
        template <class JudgeClass = struct Class, class... JudgeArguments>                                \
        static auto call(JudgeArguments&... arguments) -> decltype((new JudgeClass)->name(arguments...)) { \
            return (new (judge_zeroed(sizeof(JudgeClass))) JudgeClass)->name(arguments...);                \
        }                                                                                                  \
    };

#define JUDGE_FUNCTION(number, name)                                                     \
    struct judge_call_##number {                                                         \
        template <class... JudgeArguments>                                               \
        static auto call(JudgeArguments&... arguments) -> decltype(name(arguments...)) { \
            return name(arguments...);                                                   \
        }                                                                                \
    };

extern "C" void judge_flush();

namespace judge_ {

template <class T, class = void>
constexpr bool is_tree = false;
template <class T>
constexpr bool is_tree<T, std::void_t<decltype(T::left)>> = true;

template <class T, class = void>
constexpr bool is_graph = false;
template <class T>
constexpr bool is_graph<T, std::void_t<decltype(T::neighbors)>> = true;

template <class T, class = void>
constexpr bool is_nary = false;
template <class T>
constexpr bool is_nary<T, std::void_t<decltype(T::children)>> = !is_tree<T>;

template <class T, class = void>
constexpr bool is_random = false;
template <class T>
constexpr bool is_random<T, std::void_t<decltype(T::random)>> = true;

// The type of a result that is passed on as a variable.
template <class T>
T& kept(T&&);

template <class T, class = void>
constexpr bool is_range = false;
template <class T>
constexpr bool is_range<T, std::void_t<decltype(std::declval<T&>().begin())>> = true;

template <class T>
constexpr bool is_text = std::is_convertible_v<T, std::string_view>;

// Reaches into a node, which may be of the author's own making.
template <class Node>
struct Nodes {
    static constexpr bool has_list = is_graph<Node> || is_nary<Node>;

    static auto& list(Node* node) {
        if constexpr (is_graph<Node>) {
            return node->neighbors;
        } else {
            return node->children;
        }
    }

    static void* create(int value, int link_count) {
        Node* node;
        if constexpr (std::is_constructible_v<Node, int>) {
            node = new Node(0);
        } else {
            node = new Node();
        }
        node->val = value;
        if constexpr (has_list) list(node).resize(link_count);
        return node;
    }

    static int value(void* node) {
        return static_cast<Node*>(node)->val;
    }

    static int link_count(void* node) {
        if constexpr (has_list) {
            return list(static_cast<Node*>(node)).size();
        } else {
            return is_tree<Node> || is_random<Node> ? 2 : 1;
        }
    }

    static void** link(void* any, int index) {
        Node* node = static_cast<Node*>(any);
        if constexpr (has_list) {
            return reinterpret_cast<void**>(&list(node)[index]);
        } else if constexpr (is_tree<Node>) {
            return reinterpret_cast<void**>(index == 0 ? &node->left : &node->right);
        } else if constexpr (is_random<Node>) {
            return reinterpret_cast<void**>(index == 0 ? &node->next : &node->random);
        } else {
            return reinterpret_cast<void**>(&node->next);
        }
    }

    static constexpr judge_node_type type = {create, value, link_count, link};
};

template <class T>
T read() {
    if constexpr (std::is_same_v<T, char>) {
        return read<std::string>()[0];
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(judge_integer());
    } else if constexpr (std::is_floating_point_v<T>) {
        return judge_real();
    } else if constexpr (std::is_pointer_v<T>) {
        return static_cast<T>(judge_nodes(&Nodes<std::remove_pointer_t<T>>::type));
    } else if constexpr (is_text<T>) {
        int size;
        const char* bytes = judge_text(&size);
        return T(bytes, size);
    } else {
        T items(judge_count());
        for (auto&& item : items) item = read<typename T::value_type>();
        return items;
    }
}

template <class T>
void put(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        judge_put_bool(value);
    } else if constexpr (std::is_same_v<T, char>) {
        judge_put_text(&value, 1);
    } else if constexpr (std::is_floating_point_v<T>) {
        judge_put_real(value);
    } else if constexpr (is_text<T>) {
        std::string_view text = value;
        judge_put_text(text.data(), text.size());
    } else if constexpr (std::is_pointer_v<T>) {
        judge_put_nodes(&Nodes<std::remove_pointer_t<T>>::type, value);
    } else if constexpr (is_range<T>) {
        judge_put_list(value.size());
        for (const auto& item : value) put<typename T::value_type>(item);
    } else {
        judge_put_integer(value);
    }
}

// Whether a method's result is the right kind of thing; its exact type is the author's choice.
template <class Wanted, class Found>
constexpr bool returns() {
    if constexpr (std::is_arithmetic_v<Wanted>) {
        return std::is_convertible_v<Found, Wanted> && !std::is_pointer_v<Found>;
    } else if constexpr (std::is_void_v<Wanted> || std::is_pointer_v<Wanted>) {
        return std::is_same_v<Wanted, Found>;
    } else {
        return is_text<Wanted> ? is_text<Found> : is_range<Found> && !is_text<Found>;
    }
}

template <class... Types>
struct Unread {};

template <class Call, int reported, class... Read>
void invoke(Unread<>, Read&... arguments) {
    if constexpr (reported >= 0) judge_put_list(2);
    if constexpr (std::is_void_v<decltype(Call::call(arguments...))>) {
        Call::call(arguments...);
        judge_put_null();
    } else {
        judge_::put(Call::call(arguments...));
    }
    if constexpr (reported >= 0) {
        int index = 0;
        ((index++ == reported ? judge_::put(arguments) : void()), ...);
    }
}

template <class Call, int reported, class Next, class... Rest, class... Read>
void invoke(Unread<Next, Rest...>, Read&... arguments) {
    // Never freed: the process ends with the case.
    judge_::invoke<Call, reported>(Unread<Rest...>(), arguments..., *new Next(read<Next>()));
}

template <class Call, class Result, class... Arguments>
constexpr auto callable(int) -> decltype(Call::call(std::declval<Arguments&>()...), true) {
    return returns<Result, std::decay_t<decltype(Call::call(std::declval<Arguments&>()...))>>();
}

template <class...>
constexpr bool callable(...) {
    return false;
}

using Entry = void (*)();

template <class Call, int reported, class Result, class... Arguments>
constexpr Entry entry() {
    if constexpr (callable<Call, Result, Arguments...>(0)) {
        return [] { judge_::invoke<Call, reported>(Unread<Arguments...>()); };
    } else {
        return nullptr;
    }
}

}  // namespace judge_
