// What LeetCode supplies: its nodes, and classes that behave as those of datastructures-js do. This runs inside each case's
// own context, so that the arrays which they return are the solution's own kind.
globalThis.supply = (nodeKind, wrapsByDefault) => {
  delete globalThis.supply;

  function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }

  function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }

  function Node(val = 0, first = undefined, random = null) {
    this.val = val;
    if (nodeKind === "RANDOM_NODE") {
      this.next = first ?? null;
      this.random = random;
    } else {
      this[nodeKind === "GRAPH_NODE" ? "neighbors" : "children"] = first ?? [];
    }
  }

  const byKey =
    (sign, key = (value) => value) =>
    (a, b) =>
      (sign > 0 ? key(a) > key(b) : key(a) < key(b)) ? 1 : -1;

  class Heap {
    #compare;
    #items = [];

    constructor(compare, values = []) {
      if (typeof compare !== "function") throw new Error("a heap or a priority queue needs a compare function");
      this.#compare = compare;
      for (const value of values ?? []) Heap.prototype.insert.call(this, value);
    }

    static heapify(values, order) {
      return new this(order, values);
    }

    insert(value) {
      const items = this.#items;
      let at = items.length;
      for (; at > 0 && this.#compare(items[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1)
        items[at] = items[(at - 1) >> 1];
      items[at] = value;
      return this;
    }

    extractRoot() {
      const items = this.#items;
      if (items.length <= 1) return items.length ? items.pop() : null;
      const root = items[0];
      const last = items.pop();
      let at = 0;
      for (let child = 1; child < items.length; child = 2 * at + 1) {
        if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
        if (!(this.#compare(last, items[child]) > 0)) break;
        items[at] = items[child];
        at = child;
      }
      items[at] = last;
      return root;
    }

    push(value) {
      return this.insert(value);
    }
    pop() {
      return this.extractRoot();
    }
    root() {
      return this.#items.length ? this.#items[0] : null;
    }
    top() {
      return this.root();
    }
    leaf() {
      return this.#items.reduce((last, value) => (this.#compare(value, last) > 0 ? value : last), this.root());
    }
    size() {
      return this.#items.length;
    }
    isEmpty() {
      return this.#items.length === 0;
    }
    clear() {
      this.#items = [];
    }
    clone() {
      return new Heap(this.#compare, this.#items);
    }
    toArray() {
      return [...this.#items];
    }
    sort() {
      return [...this.clone()].reverse();
    }

    *[Symbol.iterator]() {
      while (!this.isEmpty()) yield this.extractRoot();
    }
  }

  class MinHeap extends Heap {
    constructor(key, values) {
      super(byKey(1, key ?? undefined), values);
    }
  }

  class MaxHeap extends Heap {
    constructor(key, values) {
      super(byKey(-1, key ?? undefined), values);
    }
  }

  class PriorityQueue {
    constructor(order, values) {
      this._heap = new Heap(order?.compare ?? order, values);
    }
    static fromArray(values, order) {
      return new this(order, values);
    }

    enqueue(value) {
      this._heap.insert(value);
      return this;
    }

    push(value) {
      return this.enqueue(value);
    }
    dequeue() {
      return this._heap.extractRoot();
    }
    pop() {
      return this.dequeue();
    }
    front() {
      return this._heap.root();
    }
    back() {
      return this._heap.leaf();
    }
    size() {
      return this._heap.size();
    }
    isEmpty() {
      return this._heap.isEmpty();
    }
    clear() {
      this._heap.clear();
    }
    toArray() {
      return [...this._heap.clone()];
    }
    contains(test) {
      return this._heap.toArray().some(test);
    }

    remove(test) {
      const removed = [];
      for (const value of [...this._heap]) test(value) ? removed.push(value) : this._heap.insert(value);
      return removed;
    }

    [Symbol.iterator]() {
      return this._heap[Symbol.iterator]();
    }
  }

  // In the older form, each item is kept and given back as { priority, element }.
  const queueBy = (sign) =>
    class Ordered extends PriorityQueue {
      #priority;
      #isBare;

      constructor(order, values) {
        super(order?.compare ?? byKey(sign, typeof order === "function" ? order : undefined), values);
        this.#isBare = !order && !values;
        if (order?.priority || (this.#isBare && wrapsByDefault)) this.#wrap(order?.priority);
      }

      static from(entries) {
        const queue = new Ordered();
        for (const [element, priority] of entries) queue.enqueue(element, priority);
        return queue;
      }

      #wrap(priority = Number) {
        this.#priority = priority;
        this._heap = new Heap(byKey(sign, (item) => item.priority));
      }

      enqueue(element, priority) {
        if (priority !== undefined && this.#isBare && !this.#priority && this.isEmpty()) this.#wrap();
        this._heap.insert(this.#priority ? { priority: priority ?? this.#priority(element), element } : element);
        return this;
      }
    };

  class Deque {
    // The first part is kept in reverse, so that both ends are the end of an array.
    #first = [];
    #last;

    constructor(values) {
      this.#last = [...(values ?? [])];
    }
    static fromArray(values) {
      return new this(values);
    }

    // Gives an empty part half of the other's items.
    static #refill(part, other) {
      if (part.length === 0) for (const value of other.splice(0, (other.length + 1) >> 1).reverse()) part.push(value);
      return part;
    }

    pushFront(value) {
      this.#first.push(value);
      return this;
    }
    pushBack(value) {
      this.#last.push(value);
      return this;
    }
    popFront() {
      return this.isEmpty() ? null : Deque.#refill(this.#first, this.#last).pop();
    }
    popBack() {
      return this.isEmpty() ? null : Deque.#refill(this.#last, this.#first).pop();
    }
    front() {
      return this.isEmpty() ? null : this.#first.length ? this.#first.at(-1) : this.#last[0];
    }
    back() {
      return this.isEmpty() ? null : this.#last.length ? this.#last.at(-1) : this.#first[0];
    }
    size() {
      return this.#first.length + this.#last.length;
    }
    isEmpty() {
      return this.size() === 0;
    }
    clear() {
      this.#first = [];
      this.#last = [];
    }
    toArray() {
      return [...this.#first].reverse().concat(this.#last);
    }
    clone() {
      return new this.constructor(this.toArray());
    }
  }

  class Queue extends Deque {
    enqueue(value) {
      return this.pushBack(value);
    }
    push(value) {
      return this.pushBack(value);
    }
    dequeue() {
      return this.popFront();
    }
    pop() {
      return this.popFront();
    }
  }

  class Stack extends Deque {
    push(value) {
      return this.pushBack(value);
    }
    pop() {
      return this.popBack();
    }
    peek() {
      return this.back();
    }
  }

  const structures = {
    Heap,
    MinHeap,
    MaxHeap,
    PriorityQueue,
    MinPriorityQueue: queueBy(1),
    MaxPriorityQueue: queueBy(-1),
    Deque,
    Queue,
    Stack,
  };
  Object.assign(globalThis, structures, { ListNode, TreeNode }, nodeKind ? { Node, _Node: Node } : {});
  Error.stackTraceLimit = 64;
  return { structures, ListNode, TreeNode, Node, newList: () => [] };
};
