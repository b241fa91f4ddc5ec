package judge.marking.findings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import judge.engine.diagnosis.Fix;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.Mistake;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a source beyond its verdict.
 *
 * @param silent whether it gave no answer to any case
 * @param table where it has what looks like a table of answers
 * @param copiedCases where it has the hidden cases' own inputs or answers
 * @param wholeCounterexample the smallest failure in full, where its sentence cuts it short; else empty
 * @param counterexample the same as values; null if there is none, or it is very long
 * @param isHiddenCase whether that failure is one of the hidden cases as it stands
 * @param judgeMessage what a validator wrote for the judges on the first failure; null if nothing
 * @param fingerprint of its answers, where it fails a drawn game. It is another game's if the code solves that one
 */
public record Diagnosis(
        boolean silent,
        Source.@Nullable Place table,
        Source.@Nullable Place copiedCases,
        @Nullable Mistake mistake,
        @Nullable Fix fix,
        List<Offence> offences,
        String wholeCounterexample,
        @Nullable Counterexample counterexample,
        boolean isHiddenCase,
        @Nullable String judgeMessage,
        @Nullable String fingerprint) {
    static final Diagnosis NONE = new Diagnosis(false, null, null, null, null, List.of(), "", null, false, null, null);

    /** The smallest failure found. {@code actual} is null where the code gave no answer. */
    public record Counterexample(Map<String, Value> input, Value expected, Value actual, String message) {
        public String inputWords() {
            return input.entrySet().stream()
                    .map(argument ->
                            argument.getKey() + " = " + argument.getValue().notation())
                    .collect(joining(", "));
        }
    }

    /** A use of something that the assignment forbids. */
    public record Offence(String name, String file, long line) {}

    /** For the staff alone. */
    public List<String> judgeWords() {
        return judgeMessage == null ? List.of() : List.of("The validator tells the judges: " + judgeMessage);
    }

    public String offenceWords() {
        return "This scores 0, as it uses what the assignment forbids: " + listedOffences() + ".";
    }

    public String listedOffences() {
        List<String> uses = offences.stream()
                .limit(10)
                .map(offence -> offence.name() + " (line " + offence.line() + " of " + offence.file() + ")")
                .toList();
        return Notation.listed(uses, "and");
    }
}
