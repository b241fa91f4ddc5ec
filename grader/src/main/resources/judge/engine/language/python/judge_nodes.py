"""Lists, trees and graphs of nodes, to and from LeetCode's notation."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

MOST_NODES = 1_000_000
KINDS = ("ListNode", "TreeNode", "Node")


class UnfitAnswer(Exception):
    """The function returned something that no answer can be."""


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class GraphNode:
    def __init__(self, val: int = 0, neighbors: list[Any] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class NaryNode:
    def __init__(self, val: int = 0, children: list[Any] | None = None) -> None:
        self.val = val
        self.children = [] if children is None else children


class RandomNode:
    def __init__(self, x: int = 0, next: Any = None, random: Any = None) -> None:
        self.val = x
        self.next = next
        self.random = random


def supplied(links: str) -> dict[str, type]:
    """links is the field that marks this problem's Node, if it has a Node."""
    types: dict[str, type] = {"ListNode": ListNode, "TreeNode": TreeNode}
    if links:
        types["Node"] = {"neighbors": GraphNode, "children": NaryNode, "random": RandomNode}[links]
    return types


def build(make: Any, kind: str, links: str, items: list[Any]) -> Any:
    if kind == "Node":
        builders = {"neighbors": _graph, "children": _nary_tree, "random": _random_list}
        made = builders[links](make, items)
    else:
        made = level_order(make, kind, items)
    return made[0] if made else None


def level_order(make: Any, kind: str, items: list[Any]) -> list[Any]:
    links = ("next",) if kind == "ListNode" else ("left", "right")
    made: list[Any] = []
    for index, number in enumerate(items):
        if number is not None:
            made.append(make(number))
            if index > 0:
                parent, link = divmod(index - 1, len(links))
                setattr(made[parent], links[link], made[-1])
    return made


def _graph(make: Any, rows: list[list[int]]) -> list[Any]:
    made = [make(number + 1, []) for number in range(len(rows))]
    for node, row in zip(made, rows):
        node.neighbors = [made[number - 1] for number in row]
    return made


def _nary_tree(make: Any, items: list[Any]) -> list[Any]:
    made: list[Any] = []
    parent = -1
    for number in items:
        if number is None:
            parent += 1
            continue
        made.append(make(number, []))
        if parent >= 0:
            made[parent].children.append(made[-1])
    return made


def _random_list(make: Any, items: list[Any]) -> list[Any]:
    made = [make(number) for number, _ in items]
    for node, following, (_, place) in zip(made, [*made[1:], None], items):
        node.next = following
        node.random = None if place is None else made[place]
    return made


def of_random_list(node: Any) -> list[Any]:
    """No nodes if this is no such list."""
    nodes: list[Any] = []
    while hasattr(node, "random"):
        nodes.append(node)
        node = node.next
        if len(nodes) > MOST_NODES:
            raise UnfitAnswer("nodes that form a cycle")
    return nodes


def require_copy(copy: Any, original: list[Any], written: list[Any]) -> None:
    if set(map(id, original)) & set(map(id, of_random_list(copy))):
        raise UnfitAnswer("nodes of the list that it was given, not copies")
    if flatten(original[0]) != written:
        raise UnfitAnswer("with the list that it was given changed")


def flatten(root: Any) -> list[Any]:
    if hasattr(root, "random"):
        nodes = of_random_list(root)
        places: dict[int, int | None] = {id(node): place for place, node in enumerate(nodes)}
        places[id(None)] = None
        if any(id(node.random) not in places for node in nodes):
            raise UnfitAnswer("a node whose random leads out of its list")
        return [[node.val, places[id(node.random)]] for node in nodes]
    if hasattr(root, "neighbors"):
        nodes = sorted(of_graph(root), key=attrgetter("val"))
        if [node.val for node in nodes] != list(range(1, len(nodes) + 1)) or root.val != 1:
            raise UnfitAnswer("a graph that does not start at node 1, or lacks or repeats a number")
        return [[other.val for other in _linked(node, "neighbors")] for node in nodes]
    queue = [root]
    is_nary = hasattr(root, "children") and not hasattr(root, "left")
    links = ("left", "right") if hasattr(root, "left") else ("next",)
    for node in queue:
        if node is not None and is_nary:
            queue += [None, *_linked(node, "children")]
        elif node is not None:
            queue.extend(getattr(node, link) for link in links)
        if len(queue) > 2 * MOST_NODES:
            raise UnfitAnswer("nodes that form a cycle")
    while queue[-1] is None:
        queue.pop()
    return [None if node is None else node.val for node in queue]


def of_graph(start: Any) -> list[Any]:
    """Every node that can be reached; none if this is no graph."""
    queue = [start] if hasattr(start, "neighbors") else []
    seen = {id(start)}
    for node in queue:
        for other in _linked(node, "neighbors"):
            if id(other) not in seen:
                seen.add(id(other))
                queue.append(other)
    return queue


def _linked(node: Any, links: str) -> list[Any]:
    others = list(getattr(node, links) or [])
    if not all(hasattr(other, links) for other in others):
        raise UnfitAnswer(f"a node with something other than nodes among its {links}")
    return others
