// The losing squares are 2 by 2 blocks, every 4 squares. As a whole program.
#include <iostream>

int main() {
    int t, x, y;
    for (std::cin >> t; t > 0 && std::cin >> x >> y; t--) {
        std::cout << ((x - 1) % 4 < 2 && (y - 1) % 4 < 2 ? "Second\n" : "First\n");
    }
}
