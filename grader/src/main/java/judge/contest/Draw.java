package judge.contest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.model.Refusal;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;

/** Picks a contest's problems at random. */
public final class Draw {
    private static final List<String> DIFFICULTIES = List.of("easy", "medium", "hard");
    private static final Pattern WISH = Pattern.compile("(\\d{1,3})? *x? *(easy|medium|hard)?");

    private Draw() {}

    /** A wish for games that are invented for the contest: {@code unseen}, or {@code 3unseen}. */
    private static final Pattern UNSEEN = Pattern.compile("(?i) *(\\d{1,3})? *x? *unseen *");

    static boolean isForUnseen(String wish) {
        return UNSEEN.matcher(wish).matches();
    }

    /** As many different families as the wishes ask for, spread from the easiest of them to the hardest. */
    static List<Family> families(List<Family> easiestFirst, List<String> wishes, Random random) {
        int count = wishes.stream()
                .map(UNSEEN::matcher)
                .filter(Matcher::matches)
                .mapToInt(wish -> wish.group(1) == null ? 1 : Integer.parseInt(wish.group(1)))
                .sum();
        int all = easiestFirst.size();
        if (count > all) {
            throw new Refusal("There are only " + all + " families of unseen games left to draw from. Draw fewer.");
        }
        return IntStream.range(0, count)
                .mapToObj(part -> easiestFirst.get(random.nextInt(part * all / count, (part + 1) * all / count)))
                .toList();
    }

    /**
     * Each wish is a difficulty, a number of problems, or both: {@code hard}, {@code 4}, {@code 2easy}. The easiest come first.
     * A solved problem is drawn only where no unsolved one fits the wish.
     */
    public static List<Problem> of(
            List<Problem> problems, List<String> wishes, Random random, Predicate<Problem> isSolved) {
        List<String> wanted = new ArrayList<>();
        for (String wish : wishes) {
            Matcher parts = WISH.matcher(wish.strip().toLowerCase(Locale.ROOT));
            if (wish.isBlank() || !parts.matches()) {
                throw new Refusal("'" + wish
                        + "' is neither a number nor easy, medium, hard or unseen. Write it like easy,2medium,hard.");
            }
            wanted.addAll(Collections.nCopies(
                    parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1)),
                    Objects.requireNonNullElse(parts.group(2), "")));
        }
        // A wish for any problem must not take the last one of a difficulty that is asked for by name.
        wanted.sort(Comparator.comparing(String::isEmpty));
        List<Problem> left = new ArrayList<>(problems);
        Collections.shuffle(left, random);
        left.sort(Comparator.comparing(isSolved::test));
        List<Problem> drawn = new ArrayList<>();
        for (String difficulty : wanted) {
            Problem problem = left.stream()
                    .filter(one ->
                            difficulty.isEmpty() || one.listing().difficulty().equals(difficulty))
                    .findFirst()
                    .orElseThrow(() ->
                            new Refusal(("There are not that many " + difficulty).strip() + " problems. Draw fewer."));
            left.remove(problem);
            drawn.add(problem);
        }
        drawn.sort(Comparator.comparingInt(
                problem -> DIFFICULTIES.indexOf(problem.listing().difficulty())));
        return drawn;
    }
}
