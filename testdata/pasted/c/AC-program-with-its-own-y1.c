// problem: game-of-stones
#include <stdio.h>
int y1;
int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t-- && scanf("%d", &n)) fprintf(stdout, n % 7 < 2 ? "Second\n" : "First\n");
}
