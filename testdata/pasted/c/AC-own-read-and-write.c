// problem: game-of-stones
#include <stdio.h>
int open, dup[3], system = 7;
int read() {
    int n;
    return scanf("%d", &n) ? n : 0;
}
void write(int n) { puts(n % system < 2 ? "Second" : "First"); }
int main() {
    for (open = read(); open > dup[0]; open--) write(read());
}
