// A memo over the bit mask of used numbers: O(n 2^n) time, O(2^n) space.
enum { UNKNOWN, LOSES, WINS };
static char memo[1 << 20];

static bool wins(int most, int used, int needed) {
    for (int k = most; k >= 1 && memo[used] == UNKNOWN; k--) {
        int bit = 1 << (k - 1);
        if (!(used & bit) && (k >= needed || !wins(most, used | bit, needed - k))) memo[used] = WINS;
    }
    if (memo[used] == UNKNOWN) memo[used] = LOSES;
    return memo[used] == WINS;
}

bool canIWin(int maxChoosableInteger, int desiredTotal) {
    memset(memo, UNKNOWN, 1 << maxChoosableInteger);
    return maxChoosableInteger * (maxChoosableInteger + 1) / 2 >= desiredTotal &&
           wins(maxChoosableInteger, 0, desiredTotal);
}
