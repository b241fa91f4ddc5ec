// problem: game-of-stones
#include <stdio.h>
int count, n;
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    for (scanf("%d", &count); count--;) { scanf("%d", &n); puts(n % 7 < 2 ? "Second" : "First"); }
}
