/** The letters that the order lacks may stand anywhere. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String order = (String) arguments.get(0);
        List<Integer> places = ((String) actual)
                .chars()
                .map(order::indexOf)
                .filter(place -> place >= 0)
                .boxed()
                .toList();
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "that has other letters than s";
        }
        return places.equals(places.stream().sorted().toList()) ? null : "the letters are not in the given order";
    }
}
