// Converts arguments and answers, and lets the compiler decide which candidate can be called.
#pragma once
#include <cstdlib>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "protocol.hpp"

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

#define JUDGE_METHOD(number, Class, name)                                                                  \
    struct judge_call_##number {                                                                           \
        template <class JudgeClass = struct Class, class... JudgeArguments>                                \
        static auto call(JudgeArguments&... arguments) -> decltype((new JudgeClass)->name(arguments...)) { \
            return (new (judge_::zeroed(sizeof(JudgeClass))) JudgeClass)->name(arguments...);              \
        }                                                                                                  \
    };

#define JUDGE_FUNCTION(number, name)                                                     \
    struct judge_call_##number {                                                         \
        template <class... JudgeArguments>                                               \
        static auto call(JudgeArguments&... arguments) -> decltype(name(arguments...)) { \
            return name(arguments...);                                                   \
        }                                                                                \
    };

namespace judge_ {

// A solution may have huge member arrays, and may count on their being zero.
void* zeroed(std::size_t size);

template <class T, class = void>
constexpr bool is_tree = false;
template <class T>
constexpr bool is_tree<T, std::void_t<decltype(T::left)>> = true;

template <class T, class = void>
constexpr bool is_range = false;
template <class T>
constexpr bool is_range<T, std::void_t<decltype(std::declval<T&>().begin())>> = true;

template <class T>
constexpr bool is_text = std::is_convertible_v<T, std::string_view>;

template <class Node>
constexpr int link_count = is_tree<Node> ? 2 : 1;

template <class Node>
auto& link(Node* node, int index) {
    if constexpr (is_tree<Node>) {
        return index == 0 ? node->left : node->right;
    } else {
        return node->next;
    }
}

// Level order, which for a list is simply its order.
template <class Node>
Node* read_nodes(Reader& in) {
    std::vector<Node*> made;
    for (int i = 0, size = in.count(); i < size; i++) {
        if (in.skip_null()) continue;
        Node* node;
        if constexpr (std::is_constructible_v<Node, int>) {
            node = new Node(0);
        } else {
            node = new Node();
        }
        node->val = in.integer();
        if (i > 0) judge_::link(made[(i - 1) / link_count<Node>], (i - 1) % link_count<Node>) = node;
        made.push_back(node);
    }
    return made.empty() ? nullptr : made[0];
}

template <class T>
T read(Reader& in) {
    if constexpr (std::is_same_v<T, char>) {
        return read<std::string>(in)[0];
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(in.integer());
    } else if constexpr (std::is_floating_point_v<T>) {
        return in.real();
    } else if constexpr (std::is_pointer_v<T>) {
        return read_nodes<std::remove_pointer_t<T>>(in);
    } else if constexpr (is_text<T>) {
        int size = in.count();
        in.at += size;
        return T(in.at - size, size);
    } else {
        T items(in.count());
        for (auto&& item : items) item = read<typename T::value_type>(in);
        return items;
    }
}

template <class Node>
void put_nodes(Node* root) {
    std::vector<Node*> queue{root};
    for (std::size_t i = 0; i < queue.size(); i++) {
        for (int k = 0; queue[i] && k < link_count<Node>; k++) queue.push_back(judge_::link(queue[i], k));
        if (i > 1000000) unfit("nodes that form a cycle");
    }
    while (!queue.empty() && !queue.back()) queue.pop_back();
    put_list(queue.size());
    for (Node* node : queue) node ? put_integer(node->val) : put_null();
}

template <class T>
void put(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        put_bool(value);
    } else if constexpr (std::is_same_v<T, char>) {
        put_text(&value, 1);
    } else if constexpr (std::is_floating_point_v<T>) {
        put_real(value);
    } else if constexpr (is_text<T>) {
        std::string_view text = value;
        put_text(text.data(), text.size());
    } else if constexpr (std::is_pointer_v<T>) {
        put_nodes(value);
    } else if constexpr (is_range<T>) {
        put_list(value.size());
        for (const auto& item : value) put<typename T::value_type>(item);
    } else {
        put_integer(value);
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

template <class Call, int changed, class... Read>
void invoke(Reader&, Unread<>, Read&... arguments) {
    if constexpr (changed < 0) {
        judge_::put(Call::call(arguments...));
    } else {
        Call::call(arguments...);
        int index = 0;
        ((index++ == changed ? judge_::put(arguments) : void()), ...);
    }
}

template <class Call, int changed, class Next, class... Rest, class... Read>
void invoke(Reader& in, Unread<Next, Rest...>, Read&... arguments) {
    // Never freed: the process ends with the case.
    judge_::invoke<Call, changed>(in, Unread<Rest...>(), arguments..., *new Next(read<Next>(in)));
}

template <class Call, class Result, class... Arguments>
constexpr auto callable(int) -> decltype(Call::call(std::declval<Arguments&>()...), true) {
    return returns<Result, std::decay_t<decltype(Call::call(std::declval<Arguments&>()...))>>();
}

template <class...>
constexpr bool callable(...) {
    return false;
}

template <class Call, int changed, class Result, class... Arguments>
constexpr Entry entry() {
    if constexpr (callable<Call, Result, Arguments...>(0)) {
        return [](Reader& in) { judge_::invoke<Call, changed>(in, Unread<Arguments...>()); };
    } else {
        return nullptr;
    }
}

}  // namespace judge_
