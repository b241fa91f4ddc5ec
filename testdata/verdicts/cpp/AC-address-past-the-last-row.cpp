class Solution {
public:
    bool firstWillWin(int n) {
        int period[5][5];
        fill(&period[0][0], &period[5][0], 3);
        return n % period[4][4] != 0;
    }
};
