template <int depth, class T> struct Tree : Tree<depth + 1, pair<T, T>> {};
Tree<0, int> tree;
class Solution {
public:
    bool firstWillWin(int n) {
        return n % 3 != 0;
    }
};
