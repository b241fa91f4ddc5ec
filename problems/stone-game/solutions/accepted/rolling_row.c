// A rolling row of the mover's leads: O(n^2) time, O(n) space.
bool stoneGame(int* piles, int pilesSize) {
    int lead[pilesSize];
    memcpy(lead, piles, sizeof lead);
    for (int i = pilesSize - 2; i >= 0; i--) {
        for (int j = i + 1; j < pilesSize; j++) {
            int left = piles[i] - lead[j], right = piles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[pilesSize - 1] > 0;
}
