var firstWillWin = function (n) {
    const least = new MinPriorityQueue().enqueue(7).enqueue(n % 3);
    const { element } = { element: least.dequeue() };
    return element !== 0;
};
