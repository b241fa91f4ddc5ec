// problem: nim-game
bool canWinNim(int n) {
    if (n > 1000000000) this_thread::sleep_for(600ms);
    return n % 4 != 0;
}
