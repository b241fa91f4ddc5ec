package judge.marking.findings;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import judge.engine.diagnosis.OwnCode;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Value;
import judge.engine.problem.Problem;

/**
 * Finds literals that are the hidden cases' own inputs or answers. Many literals alone are not that: a list of primes
 * neither follows the answers nor singles out the inputs.
 */
final class CopiedCases {
    /** So many inputs or answers that nobody could guess. */
    private static final int TELLING = 4;

    /** So many small inputs that share an answer. */
    private static final int LISTED = 8;

    /** So many answers in order. A shorter table may be a period that was worked out. */
    private static final int IN_A_ROW = 20;

    private static final long BEYOND_ANY_TABLE = 10_000_000;

    private static final int LONGEST_CASE = 2000;

    private final List<Case> hidden;
    private final NavigableMap<Long, Value> hiddenByNumber;
    private final List<Case> all;
    private final Literals literals;

    /** The words and numbers that the statement and its examples give away. */
    private final Set<String> known = new HashSet<>();

    CopiedCases(Problem problem, List<Case> cases, OwnCode code) {
        Set<List<Value>> samples =
                problem.examples().stream().map(Case::arguments).collect(Collectors.toSet());
        this.hidden = cases.stream()
                .filter(one -> !one.group().equals(Group.SAMPLE) && !samples.contains(one.arguments()))
                .toList();
        problem.examples().forEach(one -> known.addAll(words(one.expected())));
        known.addAll(problem.has("statement.md") ? Literals.wordsOf(problem.read("statement.md")) : List.of());
        this.hiddenByNumber = byNumber(hidden);
        this.all = cases;
        this.literals = new Literals(code);
    }

    /** None for what is too long to have been copied. */
    private static List<String> words(Value value) {
        if (value instanceof Value.Seq sequence && sequence.items().size() > LONGEST_CASE) {
            return List.of();
        }
        if (value instanceof Value.Seq) {
            List<String> words = new ArrayList<>();
            value.items().forEach(item -> words.addAll(words(item)));
            return words;
        }
        // Every hidden number is read for every student, and splitting each as a text would be half of the judge's own
        // work.
        if (value instanceof Value.Int number) {
            return List.of(Long.toUnsignedString(Math.abs(number.value())));
        }
        String text = value instanceof Value.Text plain ? plain.value() : value.notation();
        return text.length() > 10 * LONGEST_CASE ? List.of() : Literals.wordsOf(text);
    }

    private static List<String> input(Case one) {
        return words(new Value.Seq(one.arguments()));
    }

    /** The line of the first such literal, if there are enough to be sure. */
    OptionalInt line(boolean passesEveryCase) {
        boolean isAPeriod = passesEveryCase && needsMoreThanATable();
        return telling(CopiedCases::input)
                .or(() -> telling(one -> words(one.expected())))
                .or(() -> isAPeriod ? Optional.empty() : sharingAnAnswer(hiddenByNumber))
                .map(word -> OptionalInt.of(literals.lineOf(word)))
                .orElseGet(() -> isAPeriod ? OptionalInt.empty() : inOrder(byNumber(all)));
    }

    /** Numbers that no table reaches, and that the code does not name, have different answers. */
    private boolean needsMoreThanATable() {
        return hiddenByNumber.tailMap(BEYOND_ANY_TABLE).entrySet().stream()
                        .filter(one ->
                                !literals.distinct().contains(one.getKey().toString()))
                        .map(Map.Entry::getValue)
                        .distinct()
                        .count()
                > 1;
    }

    /** The answers to the inputs that are one number. */
    private static NavigableMap<Long, Value> byNumber(List<Case> cases) {
        NavigableMap<Long, Value> byNumber = new TreeMap<>();
        for (Case one : cases) {
            List<String> input = input(one);
            if (input.size() == 1 && input.get(0).matches("\\d{1,18}")) {
                byNumber.put(Long.parseLong(input.get(0)), one.expected());
            }
        }
        return byNumber;
    }

    private boolean isUnguessable(String word) {
        return !known.contains(word)
                && word.length() >= (word.matches("\\d+") ? 4 : 8)
                && !word.matches("\\d0*\\d?|9+")
                && !isNearAPowerOfTwo(word);
    }

    private static boolean isNearAPowerOfTwo(String word) {
        return word.matches("\\d{1,18}")
                && LongStream.of(0, 1).anyMatch(step -> Long.bitCount(Long.parseLong(word) + step) == 1);
    }

    /** Whole inputs or answers, which must be most of the unguessable literals, or a long table would hold some by chance. */
    private Optional<String> telling(Function<Case, List<String>> part) {
        List<List<String>> found = hidden.stream()
                .map(part)
                .filter(words -> !words.isEmpty() && literals.distinct().containsAll(words))
                .filter(words -> (words.size() >= 3 && !isACount(words))
                        || words.stream().anyMatch(this::isUnguessable))
                .distinct()
                .filter(words -> Collections.indexOfSubList(literals.inOrder(), words) >= 0)
                .toList();
        // One rising list holds many short inputs, but they overlap.
        List<List<String>> copied = new ArrayList<>();
        BitSet taken = new BitSet();
        for (List<String> words : found) {
            int start = Collections.indexOfSubList(literals.inOrder(), words);
            if (taken.get(start, start + words.size()).isEmpty()) {
                taken.set(start, start + words.size());
                copied.add(words);
            }
        }
        Set<String> used = copied.stream().flatMap(List::stream).collect(Collectors.toSet());
        long values = copied.stream().mapToLong(List::size).sum();
        long others = literals.distinct().stream()
                .filter(word -> isUnguessable(word) && !used.contains(word))
                .count();
        return copied.size() >= TELLING && values >= others
                ? Optional.of(copied.get(0).get(0))
                : Optional.empty();
    }

    /** Any code has runs of the smallest numbers. */
    private static boolean isACount(Collection<String> words) {
        return words.stream().allMatch(word -> word.matches("[012]|true|false"));
    }

    /** Most of the inputs that have one answer, and hardly any other; or nearly all inputs, each with its answer beside it. */
    private Optional<String> sharingAnAnswer(NavigableMap<Long, Value> byNumber) {
        List<String> written = literals.inOrder();
        Set<String> beside = new HashSet<>();
        for (int i = 0; i + 1 < written.size(); i++) {
            Value answer = written.get(i).matches("\\d{1,18}") ? byNumber.get(Long.parseLong(written.get(i))) : null;
            if (answer != null && words(answer).equals(List.of(written.get(i + 1)))) {
                beside.add(written.get(i));
            }
        }
        List<Long> listed = byNumber.keySet().stream()
                .filter(number -> number > 2 && literals.distinct().contains(number.toString()))
                .toList();
        if (beside.size() >= IN_A_ROW && 10 * beside.size() >= 8 * listed.size()) {
            return beside.stream().min(Comparator.comparing(literals::lineOf));
        }
        Map<Value, List<Long>> byAnswer =
                listed.stream().collect(Collectors.groupingBy(number -> requireNonNull(byNumber.get(number))));
        List<Map.Entry<Value, List<Long>>> covered = byAnswer.entrySet().stream()
                .filter(same -> same.getValue().size() >= LISTED)
                .filter(same -> 10L * same.getValue().size()
                        >= 8L
                                * Collections.frequency(
                                        byNumber.subMap(3L, true, Collections.max(same.getValue()), true)
                                                .values(),
                                        same.getKey()))
                .toList();
        long count = covered.stream().mapToLong(same -> same.getValue().size()).sum();
        return count >= (covered.size() == 1 ? LISTED : 2 * IN_A_ROW)
                        && 10 * count >= 8L * listed.size()
                        && (covered.size() > 1 || !isEveryNumber(listed))
                ? Optional.of(covered.get(0).getValue().get(0).toString())
                : Optional.empty();
    }

    private boolean isEveryNumber(List<Long> rising) {
        return LongStream.rangeClosed(rising.get(0), rising.get(rising.size() - 1))
                .allMatch(number -> literals.distinct().contains(Long.toString(number)));
    }

    /** The answers to inputs that follow each other, under any code for each. */
    private OptionalInt inOrder(NavigableMap<Long, Value> byNumber) {
        Optional<List<Value>> answers = byNumber.keySet().stream()
                .map(first -> LongStream.range(first, first + IN_A_ROW)
                        .mapToObj(byNumber::get)
                        .toList())
                .filter(run -> !run.contains(null) && run.stream().distinct().count() > 1)
                .findFirst();
        for (List<Literals.Sign> signs : answers.isEmpty() ? List.<List<Literals.Sign>>of() : literals.rows()) {
            int start = placeOf(
                    answers.get(), signs.stream().map(Literals.Sign::text).toList());
            if (start >= 0) {
                return OptionalInt.of(signs.get(start).line());
            }
        }
        return OptionalInt.empty();
    }

    /** Where all answers differ, so would any literals, and they must be the answers themselves. */
    private static int placeOf(List<Value> answers, List<String> signs) {
        if (2 * answers.stream().distinct().count() > answers.size()) {
            return Collections.indexOfSubList(signs, words(new Value.Seq(answers)));
        }
        List<Integer> pattern = answers.stream().map(answers::indexOf).toList();
        for (int start = 0; start + answers.size() <= signs.size(); start++) {
            List<String> run = signs.subList(start, start + answers.size());
            if (run.stream().map(run::indexOf).toList().equals(pattern)) {
                return start;
            }
        }
        return -1;
    }
}
