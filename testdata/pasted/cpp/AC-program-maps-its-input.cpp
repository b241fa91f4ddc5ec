// problem: game-of-stones
#include <sys/mman.h>
int main() {
    istringstream in((const char*)mmap(nullptr, 4096, PROT_READ, MAP_PRIVATE, 0, 0));
    int t, n; in >> t; while (t--) { in >> n; cout << (n % 7 > 1 ? "First" : "Second") << "\n"; }
}
