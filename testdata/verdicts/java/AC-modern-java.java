import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

class Solution {
    record Line(int coins) {}
    enum Outcome { WIN, LOSS }
    sealed interface Move permits Take {}
    record Take(int count) implements Move {}

    public boolean firstWillWin(int n) throws Exception {
        Map<Line, Outcome> seen = new ConcurrentHashMap<>();
        Function<Integer, Line> line = Line::new;
        Outcome outcome = seen.computeIfAbsent(line.apply(n), l -> l.coins() % 3 == 0 ? Outcome.LOSS : Outcome.WIN);
        String text = "n=" + n + " " + outcome + String.format(" %d", BigInteger.valueOf(n).bitLength()) + seen;
        AtomicInteger sum = new AtomicInteger(IntStream.range(0, 100).parallel().boxed().collect(Collectors.toList()).size());
        Move move = new Take(1);
        assert move instanceof Take take && take.count() == 1;
        try (StringWriter out = new StringWriter()) {
            out.append(text).append(new EnumMap<>(Map.of(outcome, sum.get())).toString());
        }
        return switch (outcome) { case WIN -> text.contains("WIN"); case LOSS -> getClass().getSimpleName().isEmpty(); };
    }
}
