interface Unused {
    n: number;
}
import { MinPriorityQueue } from "@datastructures-js/priority-queue";
import { Unneeded } from "./elsewhere";
function firstWillWin(n: number): boolean {
    return new MinPriorityQueue<number>().enqueue(n % 3).front()! > 0;
}
