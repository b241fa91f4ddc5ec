/** An answer is promised to exist. */
class Cases {
    public String violation(int[] barcodes) {
        Map<Integer, Integer> counts = new HashMap<>();
        return Arrays.stream(barcodes).allMatch(code -> 2 * counts.merge(code, 1, Integer::sum) <= barcodes.length + 1)
                ? null
                : "no barcode may be more than half of them";
    }
}
