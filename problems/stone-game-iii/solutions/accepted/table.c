// A table of the mover's leads, from the right: O(n) time and space.
char* stoneGameIII(int* stoneValue, int stoneValueSize) {
    int* lead = calloc(stoneValueSize + 1, sizeof(int));
    for (int i = stoneValueSize - 1; i >= 0; i--) {
        lead[i] = INT_MIN;
        for (int last = i, taken = 0; last < i + 3 && last < stoneValueSize; last++) {
            taken += stoneValue[last];
            if (taken - lead[last + 1] > lead[i]) lead[i] = taken - lead[last + 1];
        }
    }
    return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
}
