// problem: game-of-stones
// expect: Line 7: expected ';'
#include <iostream>
int pipe[9];
int main() {
    std::cin >> pipe[0];
    pipe[1] = pipe[0] % 7
    std::cout << pipe[1];
}
