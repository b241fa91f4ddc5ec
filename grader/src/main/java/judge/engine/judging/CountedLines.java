package judge.engine.judging;

import static java.util.stream.Collectors.joining;

import java.util.List;
import judge.engine.language.Outcome;
import judge.engine.model.Comparison;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.Verdict;

/**
 * Puts a case to a program that reads a count and then that many lines. The case is sent twice, so that a program which
 * ignores the count, runs its answers together or keeps state between lines fails here as it would on the site.
 */
final class CountedLines {
    private CountedLines() {}

    static List<Value> input(List<Value> arguments) {
        String line = arguments.stream().map(Value::notation).collect(joining(" ", "", "\n"));
        return List.of(new Value.Text("2\n" + line + line));
    }

    static Outcome answer(Outcome outcome, Signature signature) {
        if (!(outcome.answer() instanceof Value.Text output)) {
            return outcome;
        }
        List<String> words = Comparison.EXACT.tokens(output.value());
        if (words.size() != 2 || !words.get(0).equals(words.get(1))) {
            String cause = "printed " + Notation.brief(output)
                    + " for two equal lines of input, where two equal answers were due";
            return Outcome.failed(Verdict.WA, cause, "", outcome.usage());
        }
        String word = words.get(0);
        boolean number = signature.returns().isInteger() && word.matches("-?\\d{1,18}");
        return Outcome.returned(number ? new Value.Int(Long.parseLong(word)) : new Value.Text(word), outcome.usage());
    }
}
