// problem: game-of-stones
#include <stdio.h>
void main(void) {
    int t, n;
    if (scanf("%d", &t) != 1) return;
    while (t-- && scanf("%d", &n)) printf("%s\n", n % 7 < 2 ? "Second" : "First");
}
