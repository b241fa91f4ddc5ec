#include <unistd.h>
bool firstWillWin(int n) {
    sleep(100);
    return n % 3 != 0;
}
