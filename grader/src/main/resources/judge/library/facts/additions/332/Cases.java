/** The tickets of one trip from JFK, shuffled. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 84; round++) {
            int airports = round < 4 ? 26 : dice.between(3, 5);
            List<List<String>> tickets = new ArrayList<>();
            String at = "JFK";
            for (int count = round < 4 ? 300 : dice.between(1, 9); tickets.size() < count; ) {
                int next = dice.between(0, airports - 1);
                // The last flight is to an airport that comes first in the alphabet, and is a dead end.
                String to = round % 2 == 0 && tickets.size() == count - 1
                        ? "AAA"
                        : next == 0 ? "JFK" : (char) ('A' + next) + "XY";
                if (!to.equals(at)) {
                    tickets.add(dice.between(0, tickets.size()), List.of(at, to));
                    at = to;
                }
            }
            inputs.add(round < 4 ? "large" : "small", tickets);
        }
    }

    public String violation(List<List<String>> tickets) {
        Map<String, Integer> surplus = new HashMap<>(Map.of("JFK", -1));
        Set<String> reached = new HashSet<>(Set.of("JFK"));
        for (List<String> ticket : tickets) {
            surplus.merge(ticket.get(0), 1, Integer::sum);
            surplus.merge(ticket.get(1), -1, Integer::sum);
            tickets.stream()
                    .filter(other -> reached.contains(other.get(0)))
                    .forEach(other -> reached.add(other.get(1)));
        }
        return reached.equals(surplus.keySet()) && surplus.values().stream().allMatch(more -> more <= 0)
                ? null
                : "one trip from JFK must use all the tickets";
    }
}
