// Whoever holds an even number can keep it that way. O(1).
bool divisorGame(int n) {
    return n % 2 == 0;
}
