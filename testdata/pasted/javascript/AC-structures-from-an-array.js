function firstWillWin(n) {
    const sizes = [2, 9, 3];
    const least = [MinPriorityQueue.fromArray(sizes).front(), MinHeap.heapify(sizes).pop(), Queue.fromArray(sizes).dequeue()];
    const most = [MaxPriorityQueue.fromArray(sizes).pop(), MaxHeap.heapify(sizes).root(), Heap.heapify(sizes, (a, b) => b - a).top()];
    const last = [Stack.fromArray(sizes).pop(), Deque.fromArray(sizes).popBack()];
    return `${least} ${most} ${last}` === "2,2,2 9,9,9 3,3" && n % 3 !== 0;
}
