class Solution {
    constructor(private readonly period = 3) {}
    public firstWillWin(n: number): boolean {
        return n % this.period !== 0;
    }
}
