package judge.engine.problem.inputs;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import judge.engine.model.bounds.TextPattern;

/** Draws strings of a pattern, by a walk through its automaton that keeps a string of the wanted length within reach. */
final class PatternWalk {
    private static final Cache<List<Object>, PatternWalk> RECENT =
            Caffeine.newBuilder().maximumSize(16).executor(Runnable::run).build();

    private final List<State> states;
    private final Map<State, Integer> numbers = new HashMap<>();
    private final List<List<Transition>> transitions = new ArrayList<>();

    /** For each number of characters, the states from which just that many can end a string. They repeat from {@link #repeatsFrom}. */
    private final List<BitSet> ending = new ArrayList<>();

    private final int repeatsFrom;

    private PatternWalk(Automaton automaton) {
        automaton.minimize();
        states = new ArrayList<>(List.of(automaton.getInitialState()));
        numbers.put(states.get(0), 0);
        for (int i = 0; i < states.size(); i++) {
            transitions.add(states.get(i).getSortedTransitions(false));
            transitions.get(i).stream()
                    .map(Transition::getDest)
                    .filter(next -> numbers.putIfAbsent(next, states.size()) == null)
                    .forEach(states::add);
        }
        BitSet next = where(state -> states.get(state).isAccept());
        while (!ending.contains(next)) {
            BitSet last = next;
            ending.add(last);
            next = where(state -> transitions.get(state).stream().anyMatch(step -> last.get(target(step))));
        }
        repeatsFrom = ending.indexOf(next);
    }

    static PatternWalk of(TextPattern pattern, String alphabet) {
        return RECENT.get(List.of(pattern, alphabet), unused -> new PatternWalk(pattern.within(alphabet)));
    }

    private BitSet where(IntPredicate wanted) {
        BitSet found = new BitSet();
        IntStream.range(0, states.size()).filter(wanted).forEach(found::set);
        return found;
    }

    private int target(Transition step) {
        return requireNonNull(numbers.get(step.getDest()));
    }

    private BitSet ending(int length) {
        return ending.get(
                length < ending.size() ? length : repeatsFrom + (length - repeatsFrom) % (ending.size() - repeatsFrom));
    }

    /** Of the nearest length that the pattern has. Each string leans its own way between long runs of letters and short ones. */
    String text(int wanted, InputRandom drawing) {
        int length = IntStream.concat(
                        IntStream.iterate(wanted, one -> one >= 0, one -> one - 1),
                        IntStream.range(wanted, wanted + ending.size()))
                .filter(one -> ending(one).get(0))
                .findFirst()
                .orElse(0);
        double leaning = drawing.below(3) / 2.0;
        boolean few = drawing.style() != InputRandom.Style.ANYWHERE && drawing.below(4) > 0;
        StringBuilder text = new StringBuilder();
        for (int state = 0; text.length() < length; ) {
            BitSet allowed = ending(length - text.length() - 1);
            Transition chosen = transitions.get(state).get(0);
            double weights = 0;
            for (Transition step : transitions.get(state)) {
                double weight = allowed.get(target(step)) ? Math.pow(step.getMax() - step.getMin() + 1, leaning) : 0;
                weights += weight;
                chosen = drawing.random().nextDouble() * weights < weight ? step : chosen;
            }
            text.append((char) drawing.between(
                    chosen.getMin(),
                    few ? Math.min(chosen.getMax(), chosen.getMin() + drawing.spread()) : chosen.getMax()));
            state = target(chosen);
        }
        return text.toString();
    }
}
