float mean(vector<double>& values, vector<long long>& weights) {
    return inner_product(values.begin(), values.end(), weights.begin(), 0.0) / accumulate(weights.begin(), weights.end(), 0LL);
}
