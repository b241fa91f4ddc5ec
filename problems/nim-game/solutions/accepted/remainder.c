// The losing heaps are the multiples of 4. O(1).
bool canWinNim(int n) {
    return n % 4 != 0;
}
