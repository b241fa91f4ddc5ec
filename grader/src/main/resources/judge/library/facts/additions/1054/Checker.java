/** Any order without equal neighbours will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] codes = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "those are not the given barcodes";
        }
        return IntStream.range(1, codes.length).anyMatch(i -> codes[i] == codes[i - 1])
                ? "two equal barcodes are neighbours"
                : null;
    }
}
