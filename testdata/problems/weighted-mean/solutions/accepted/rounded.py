def mean(values, weights):
    return round(sum(map(mul, values, weights)) / sum(weights), 7)
