string longest(vector<vector<string>>& lines) {
    string best;
    for (auto& line : lines) for (auto& word : line) if (word.size() >= best.size()) best = word;
    return best;
}
