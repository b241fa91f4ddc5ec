var firstWillWin = function (n) {
    const least = new MinPriorityQueue();
    [7, n % 3, 5].forEach((rest) => least.enqueue(rest));
    const most = new MaxPriorityQueue({ priority: (word) => word.length });
    most.enqueue("a").enqueue("abc");
    const own = new PriorityQueue({ compare: (a, b) => b - a }).enqueue(1).enqueue(3);
    return least.dequeue()["element"] !== 0 && most.front().priority === 3 && own.front() === 3;
};
