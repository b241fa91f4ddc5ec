#include <cstdio>
int main() { for (int x; scanf("%d", &x) == 1;) printf("half   %.6f\n", x / 2.0); }
