// A rolling row of the mover's leads: O(n^2) time, O(n) space.
bool firstWillWin(int* values, int valuesSize) {
    int lead[valuesSize];
    memcpy(lead, values, sizeof lead);
    for (int i = valuesSize - 2; i >= 0; i--) {
        for (int j = i + 1; j < valuesSize; j++) {
            int left = values[i] - lead[j], right = values[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[valuesSize - 1] > 0;
}
