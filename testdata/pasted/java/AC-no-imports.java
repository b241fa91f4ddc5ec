class Solution {
    public boolean firstWillWin(int n) throws Exception {
        Function<Integer, BigInteger> big = BigInteger::valueOf;
        List<Pair<Integer, BigInteger>> pairs = Stream.of(n).map(k -> new Pair<>(k, big.apply(k))).toList();
        return pairs.contains(new Pair<>(n, big.apply(n))) && pairs.get(0).getKey() % 3 != 0;
    }
}
