void flip(bool rows, vector<vector<char>>& grid) { if (rows) reverse(grid.begin(), grid.end()); }
