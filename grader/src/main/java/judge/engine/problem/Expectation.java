package judge.engine.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.Json;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What one of a problem's own solutions must get.
 *
 * @param verdicts one of which it must get
 * @param before failures that it may meet first, as long as a later case gives one of those verdicts
 * @param score the least and the most; null for any
 */
public record Expectation(
        Set<Verdict> verdicts,
        Set<Verdict> before,
        @Nullable List<Points> score) {
    /** In {@code solutions/}, for those whose folder does not say it all. */
    public static final String FILE = "expected.json";

    private static final Pattern TAG = Pattern.compile("@EXPECTED_RESULTS@:?([A-Za-z_, \\t-]*)");
    private static final Map<String, Verdict> TAGGED = Map.ofEntries(
            Map.entry("CORRECT", Verdict.AC),
            Map.entry("ACCEPTED", Verdict.AC),
            Map.entry("WRONG-ANSWER", Verdict.WA),
            Map.entry("NO-OUTPUT", Verdict.WA),
            Map.entry("TIMELIMIT", Verdict.TLE),
            Map.entry("TIME-LIMIT-EXCEEDED", Verdict.TLE),
            Map.entry("RUN-ERROR", Verdict.RE),
            Map.entry("RUN-TIME-ERROR", Verdict.RE),
            Map.entry("OUTPUT-LIMIT", Verdict.OLE),
            Map.entry("COMPILER-ERROR", Verdict.CE));

    public Expectation(Set<Verdict> verdicts) {
        this(verdicts, Set.of(), null);
    }

    public static Expectation of(Problem problem, Solutions.Filed filed) {
        Path file = problem.folder().resolve("solutions").resolve(FILE);
        Json all = Files.exists(file) ? Json.read(file) : null;
        if (all == null || !all.has(filed.name())) {
            return tagged(filed.name(), filed.text())
                    .orElse(new Expectation(filed.shelf().verdicts()));
        }
        Json own = all.get(filed.name()).withKeys("verdicts", "before", "score");
        if (own.has("score") && own.items("score").size() != 2) {
            throw own.get("score").expected("the least and the most, such as [30, 45.5]");
        }
        List<Points> score = own.has("score")
                ? own.items("score").stream().map(GroupKeys::worth).toList()
                : null;
        Set<Verdict> due = own.has("verdicts")
                ? verdicts(own.items("verdicts"))
                : filed.shelf().verdicts();
        return new Expectation(due, verdicts(own.items("before")), score);
    }

    private static Set<Verdict> verdicts(List<Json> codes) {
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        codes.forEach(code ->
                verdicts.add(Verdict.named(code.text()).orElseThrow(() -> code.expected("a verdict such as WA"))));
        return verdicts;
    }

    /** DOMjudge's comment in a source, which comes before the folder that it is in. */
    public static Optional<Expectation> tagged(String name, String text) {
        Matcher tag = TAG.matcher(text);
        if (!tag.find()) {
            return Optional.empty();
        }
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        Stream.of(tag.group(1).toUpperCase(Locale.ROOT).replace('_', '-').split("[,\\s]+"))
                .flatMap(word -> Stream.ofNullable(TAGGED.get(word)))
                .forEach(verdicts::add);
        if (verdicts.isEmpty()) {
            throw new Refusal(
                    name + " names no known result after @EXPECTED_RESULTS@, such as CORRECT or WRONG-ANSWER.");
        }
        return Optional.of(new Expectation(verdicts));
    }

    /** Packages have no verdicts for memory, output or a forbidden call. */
    public static boolean includes(Set<Verdict> verdicts, Verdict verdict) {
        return verdicts.contains(verdict)
                || ((verdict == Verdict.MLE || verdict == Verdict.OLE || verdict == Verdict.SV)
                        && verdicts.contains(Verdict.RE));
    }

    public boolean allows(Points earned) {
        return score == null || (earned.compareTo(score.get(0)) >= 0 && earned.compareTo(score.get(1)) <= 0);
    }

    public String verdictWords() {
        return Notation.listed(verdicts.stream().sorted().map(Verdict::name).toList(), "or");
    }

    public String scoreWords() {
        return score == null
                ? "any"
                : Notation.listed(
                        score.stream().distinct().map(Points::toString).toList(), "to");
    }
}
