/** Any order that keeps the prerequisites will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        List<?> order = (List<?>) actual;
        List<?> right = (List<?>) expected;
        if (right.isEmpty()) {
            return "the prerequisites form a cycle, so the answer is []";
        }
        if (order.size() != right.size() || !new HashSet<Object>(order).containsAll(right)) {
            return "each course must be taken once";
        }
        Map<Object, Integer> places = new HashMap<>();
        order.forEach(course -> places.put(course, places.size()));
        for (Object item : (List<?>) arguments.get(1)) {
            List<?> pair = (List<?>) item;
            if (places.get(pair.get(0)) < places.get(pair.get(1))) {
                return "course " + pair.get(1) + " must come before course " + pair.get(0);
            }
        }
        return null;
    }
}
