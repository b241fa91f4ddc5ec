class Other {
    firstWillWin(n) { return true; }
}
class Solution {
    firstWillWin(n) { return n % 3 !== 0; }
}
// expect note: Judged Solution.
