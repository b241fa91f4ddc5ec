var firstWillWin = function (n) {
    const least = new MinPriorityQueue();
    [7, n % 3, 5].forEach((rest) => least.enqueue(rest));
    const most = new MaxPriorityQueue((item) => item.size);
    most.push({ size: 1 }).push({ size: 2 });
    const own = PriorityQueue.fromArray([1, 3, 2], (a, b) => b - a);
    const line = new Queue([4]).enqueue(5);
    return least.dequeue() !== 0 && most.front().size === 2 && `${own.toArray()}` === "3,2,1" && line.dequeue() === 4;
};
