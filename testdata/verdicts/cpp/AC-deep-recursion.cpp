class Solution {
public:
    bool firstWillWin(int n) {
        function<int(int)> count = [&](int k) { volatile char frame[200] = {}; return k == 0 ? 0 : 1 + count(k - 1) + frame[0]; };
        int counted = 0;
        thread other([&] { counted = count(n); });
        other.join();
        return count(n) == counted && counted % 3 != 0;
    }
};
