package judge.authoring.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Signature;
import judge.engine.model.Value;

/**
 * Looks for shortcuts that the cases bear out and that are yet wrong: "answer this whenever one or two features hold".
 * One is also borne out where no case has those features at all.
 */
final class ShortcutSearch {
    private final Signature signature;
    private final Trial checker;
    private final List<Case> stored;
    private final List<Case> tiny;
    /** The answers that are common enough to be guessed, by their spelling. */
    private final Map<String, Value> constants = new TreeMap<>();

    private record Shortcut(String first, String second, String guess) {
        @Override
        public String toString() {
            return "answering " + guess + " whenever " + first + (first.equals(second) ? "" : " and " + second);
        }
    }

    record Result(int wrongShortcuts, List<Gap> gaps) {}

    ShortcutSearch(Trial checker, List<Case> stored, List<Case> tiny) {
        this.signature = checker.request().problem().signature();
        this.checker = checker;
        this.stored = stored;
        this.tiny = tiny;
        tiny.stream()
                .collect(Collectors.groupingBy(Case::expected, Collectors.counting()))
                .forEach((answer, count) -> {
                    if (50 * count > tiny.size() && !signature.answerType().isInteger()) {
                        constants.put(answer.notation(), answer);
                    }
                });
    }

    /** Few inputs that defeat them all: each time the one that defeats most, and of those the smallest. */
    Result run() {
        Set<Shortcut> defeated = new HashSet<>();
        stored.forEach(one -> defeated.addAll(defeatedBy(one)));
        Map<Case, List<Shortcut>> open = new LinkedHashMap<>();
        Set<List<?>> kinds = new HashSet<>();
        for (Case one : tiny) {
            if (kinds.add(List.of(InputFeatures.of(signature, one.arguments()), wrongGuesses(one)))) {
                open.put(one, defeatedBy(one));
            }
        }
        List<Gap> gaps = new ArrayList<>();
        while (true) {
            open.values().forEach(shortcuts -> shortcuts.removeIf(defeated::contains));
            open.values().removeIf(List::isEmpty);
            if (open.isEmpty()) {
                return new Result(defeated.size(), gaps);
            }
            Map.Entry<Case, List<Shortcut>> best = Collections.max(
                    open.entrySet(),
                    Comparator.comparingInt(one -> one.getValue().size()));
            gaps.add(Gap.wrongOn(
                    best.getValue().get(0).toString(), signature, best.getKey().arguments()));
            defeated.addAll(best.getValue());
        }
    }

    private List<String> wrongGuesses(Case one) {
        Map<String, Value> guesses = new TreeMap<>(constants);
        if (signature.answerType().isInteger()) {
            guesses.putAll(InputFeatures.sums(signature, one.arguments()));
        }
        return guesses.entrySet().stream()
                .filter(guess -> !checker.check(one, Outcome.returned(guess.getValue(), Outcome.Usage.NONE))
                        .passed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The simplest first. */
    private List<Shortcut> defeatedBy(Case one) {
        List<String> facts = InputFeatures.of(signature, one.arguments());
        List<Shortcut> shortcuts = new ArrayList<>();
        List<String> guesses = wrongGuesses(one);
        for (int apart = 0; apart < facts.size(); apart++) {
            for (int i = 0; i + apart < facts.size(); i++) {
                for (String guess : guesses) {
                    shortcuts.add(new Shortcut(facts.get(i), facts.get(i + apart), guess));
                }
            }
        }
        return shortcuts;
    }
}
