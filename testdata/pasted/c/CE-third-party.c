#include <gmp_of_mine.h>
bool firstWillWin(int n) {
    mpz_t big;
    return n % 3 != 0;
}
// expect: gmp_of_mine.h is not available
