// The mover's leads from the next two coins on: O(n) time, O(1) space.
bool firstWillWin(int* values, int valuesSize) {
    int next = values[valuesSize - 1], after = 0;
    for (int i = valuesSize - 2; i >= 0; i--) {
        int one = -next, two = values[i + 1] - after;
        after = next;
        next = values[i] + (one > two ? one : two);
    }
    return next > 0;
}
