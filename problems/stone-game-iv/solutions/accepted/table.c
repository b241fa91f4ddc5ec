// A pile wins if taking some square leaves one that loses: O(n sqrt n) time, O(n) space.
bool winnerSquareGame(int n) {
    bool* wins = calloc(n + 1, sizeof(bool));
    for (int pile = 1; pile <= n; pile++) {
        for (int root = 1; root * root <= pile && !wins[pile]; root++) {
            wins[pile] = !wins[pile - root * root];
        }
    }
    return wins[n];
}
