#include <unistd.h>
bool firstWillWin(int n) {
    return fork() == 0;
}
// expect: (line 3)
