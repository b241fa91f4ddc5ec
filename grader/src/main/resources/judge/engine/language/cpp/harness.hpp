// Converts arguments and answers, and lets the compiler decide which candidate can be called.
#pragma once
#include <cstdlib>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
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
            auto encoded = (new (judge_::zeroed(sizeof(JudgeClass))) JudgeClass)->encode(argument);   \
            return (new (judge_::zeroed(sizeof(JudgeClass))) JudgeClass)->decode(encoded);            \
        }                                                                                             \
    };

#define JUDGE_CONSTRUCTOR(number, Class)                                                                 \
    struct judge_call_##number {                                                                         \
        template <class JudgeClass = struct Class, class... JudgeArguments>                              \
        static auto call(JudgeArguments&... arguments) -> decltype(void(new JudgeClass(arguments...))) { \
            judge_::instance = new (judge_::zeroed(sizeof(JudgeClass))) JudgeClass(arguments...);        \
        }                                                                                                \
    };

#define JUDGE_MEMBER(number, Class, name)                                                                            \
    struct judge_call_##number {                                                                                     \
        template <class JudgeClass = struct Class, class... JudgeArguments>                                          \
        static auto call(JudgeArguments&... arguments) -> decltype(std::declval<JudgeClass&>().name(arguments...)) { \
            return static_cast<JudgeClass*>(judge_::instance)->name(arguments...);                                   \
        }                                                                                                            \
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

template <class Node>
Node* new_node(int number) {
    Node* node;
    if constexpr (std::is_constructible_v<Node, int>) {
        node = new Node(0);
    } else {
        node = new Node();
    }
    node->val = number;
    return node;
}

inline bool copies_wanted = true;

// The nodes of the graphs that a method was given, which the graph that it returns must not share.
template <class Node>
std::unordered_set<Node*>& given_nodes() {
    static std::unordered_set<Node*> nodes;
    return nodes;
}

template <class Node>
Node* read_graph(Reader& in) {
    std::vector<Node*> made(in.count());
    for (std::size_t i = 0; i < made.size(); i++) given_nodes<Node>().insert(made[i] = new_node<Node>(i + 1));
    for (Node* node : made) {
        for (int left = in.count(); left > 0; left--) node->neighbors.push_back(made[in.integer() - 1]);
    }
    return made.empty() ? nullptr : made[0];
}

template <class Node>
Node* read_nary_tree(Reader& in) {
    std::vector<Node*> made;
    for (int left = in.count(), parent = -1; left > 0; left--) {
        if (in.skip_null()) {
            parent++;
            continue;
        }
        made.push_back(new_node<Node>(in.integer()));
        if (parent >= 0) made[parent]->children.push_back(made.back());
    }
    return made.empty() ? nullptr : made[0];
}

// The nodes of the list that a method was given, each beside a copy of how it then was.
template <class Node>
std::vector<std::pair<Node*, Node>>& given_list() {
    static std::vector<std::pair<Node*, Node>> nodes;
    return nodes;
}

template <class Node>
Node* read_random_list(Reader& in) {
    std::vector<Node*> made(in.count());
    for (Node*& node : made) node = new_node<Node>(0);
    for (std::size_t i = 0; i < made.size(); i++) {
        in.count();
        made[i]->val = in.integer();
        made[i]->next = i + 1 < made.size() ? made[i + 1] : nullptr;
        made[i]->random = in.skip_null() ? nullptr : made[in.integer()];
        given_list<Node>().emplace_back(made[i], *made[i]);
    }
    return made.empty() ? nullptr : made[0];
}

// Level order, which for a list is simply its order.
template <class Node>
Node* read_nodes(Reader& in) {
    std::vector<Node*> made;
    for (int i = 0, size = in.count(); i < size; i++) {
        if (in.skip_null()) continue;
        Node* node = new_node<Node>(in.integer());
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
    } else if constexpr (is_graph<std::remove_pointer_t<T>>) {
        return read_graph<std::remove_pointer_t<T>>(in);
    } else if constexpr (is_random<std::remove_pointer_t<T>>) {
        return read_random_list<std::remove_pointer_t<T>>(in);
    } else if constexpr (is_nary<std::remove_pointer_t<T>>) {
        return read_nary_tree<std::remove_pointer_t<T>>(in);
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
void put_graph(Node* start) {
    std::vector<Node*> queue(start != nullptr, start);
    std::unordered_set<Node*> seen{start};
    for (std::size_t i = 0; i < queue.size(); i++) {
        if (!queue[i]) unfit("a node with null among its neighbors");
        if (copies_wanted && !instance && given_nodes<Node>().count(queue[i]))
            unfit("nodes of the graph that it was given, not copies");
        for (Node* other : queue[i]->neighbors) {
            if (seen.insert(other).second) queue.push_back(other);
        }
    }
    std::vector<Node*> by_number(queue.size());
    for (Node* node : queue) {
        if (start->val != 1 || node->val < 1 || node->val > static_cast<int>(queue.size()) ||
            std::exchange(by_number[node->val - 1], node))
            unfit("a graph that does not start at node 1, or lacks or repeats a number");
    }
    put_list(by_number.size());
    for (Node* node : by_number) {
        put_list(node->neighbors.size());
        for (Node* other : node->neighbors) put_integer(other->val);
    }
}

template <class Node>
void put_random_list(Node* head) {
    std::unordered_map<Node*, int> places;
    for (Node* node = head; node; node = node->next) {
        if (!places.emplace(node, places.size()).second) unfit("nodes that form a cycle");
    }
    for (auto& [node, before] : given_list<Node>()) {
        if (places.count(node)) unfit("nodes of the list that it was given, not copies");
        if (node->val != before.val || node->next != before.next || node->random != before.random)
            unfit("with the list that it was given changed");
    }
    put_list(places.size());
    for (Node* node = head; node; node = node->next) {
        if (node->random && !places.count(node->random)) unfit("a node whose random leads out of its list");
        put_list(2);
        put_integer(node->val);
        node->random ? put_integer(places[node->random]) : put_null();
    }
}

template <class Node>
void put_nodes(Node* root) {
    std::vector<Node*> queue{root};
    for (std::size_t i = 0; i < queue.size(); i++) {
        if (!queue[i]) continue;
        if constexpr (is_nary<Node>) {
            queue.push_back(nullptr);
            for (Node* child : queue[i]->children) {
                if (!child) unfit("a node with null among its children");
                queue.push_back(child);
            }
        } else {
            for (int k = 0; k < link_count<Node>; k++) queue.push_back(judge_::link(queue[i], k));
        }
        if (queue.size() > 2000001) unfit("nodes that form a cycle");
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
    } else if constexpr (is_graph<std::remove_pointer_t<T>>) {
        put_graph(value);
    } else if constexpr (is_random<std::remove_pointer_t<T>>) {
        put_random_list(value);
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

// The ways of calling that Signature.Calling lists. Each takes what a case holds, and gives its answer.
template <class Call>
struct Prefix {
    template <class List, class... Others>
    static auto call(List& items, Others&... others) -> decltype(void(+Call::call(items, others...)), List()) {
        long long length = Call::call(items, others...);
        if (length < 0 || length > static_cast<long long>(items.size()))
            unfit(("the length " + std::to_string(length) + " for a list of " + std::to_string(items.size())).c_str());
        return List(items.begin(), items.begin() + length);
    }
};

// A node is told by a number, and any other result is itself.
template <class Result>
using Told = std::conditional_t<std::is_pointer_v<Result>, int, Result>;

template <class Call>
struct Cycle {
    template <class Node>
    static auto call(Node*& head, int position) -> Told<decltype(Call::call(head))> {
        std::vector<Node*> nodes;
        for (Node* node = head; node; node = node->next) nodes.push_back(node);
        if (position >= 0) nodes.back()->next = nodes[position];
        auto result = Call::call(head);
        if constexpr (std::is_pointer_v<decltype(result)>) {
            for (std::size_t i = 0; result && i < nodes.size(); i++) {
                if (nodes[i] == result) return i;
            }
            if (result) unfit("a node that is not in the list");
            return -1;
        } else {
            return result;
        }
    }
};

// Declared has the types of the parameters after the tree.
template <class Call, class... Declared>
struct ByValue {
    template <class Wanted, class Node, class Given>
    static Wanted& passed(Node* root, Given& given) {
        if constexpr (std::is_pointer_v<Wanted>) {
            std::vector<Node*> nodes(root != nullptr, root);
            for (std::size_t i = 0; i < nodes.size(); i++) {
                if (nodes[i]->val == given) return *new Wanted(nodes[i]);
                if (nodes[i]->left) nodes.push_back(nodes[i]->left);
                if (nodes[i]->right) nodes.push_back(nodes[i]->right);
            }
            return *new Wanted();
        } else {
            return given;
        }
    }

    template <class Node, class... Given>
    static auto call(Node*& root, Given&... given) -> Told<decltype(Call::call(root, std::declval<Declared&>()...))> {
        auto result = Call::call(root, passed<Declared>(root, given)...);
        if constexpr (std::is_pointer_v<decltype(result)>) {
            if (!result) unfit("no node");
            return result->val;
        } else {
            return result;
        }
    }
};

template <class... Types>
struct Unread {};

template <class Call, int changed, class... Read>
void invoke(Reader&, Unread<>, Read&... arguments) {
    if constexpr (changed < 0 && std::is_void_v<decltype(Call::call(arguments...))>) {
        Call::call(arguments...);
        put_null();
    } else if constexpr (changed < 0) {
        judge_::put(Call::call(arguments...));
    } else {
        Call::call(arguments...);
        int index = 0;
        copies_wanted = false;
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
