package judge.authoring;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.judging.Author;
import judge.judging.Judge;
import judge.judging.ProblemCode;
import judge.judging.Trial;
import judge.language.Outcome;
import judge.language.SourceFiles;
import judge.language.java.Infinities;
import judge.model.LanguageId;
import judge.model.Limits;
import judge.model.Notation;
import judge.model.Range;
import judge.model.Signature;
import judge.model.Value;
import judge.problem.Problem;
import judge.problem.SmallInputs;
import judge.problem.Solutions;

/** Looks for a finite number that can stand for infinity in an accepted solution, be wrong, and yet pass the cases. */
final class InfinitySearch {
    private static final Range TRIES = new Range(30, 6000);
    /** Shared by the tries on short inputs, so that a costly solution gets fewer. */
    private static final long STEPS = 150_000_000;

    private static final Limits LIMITS = new Limits(60_000, 512);

    private final Judge judge;
    private final Problem problem;
    private final ProblemCode code;
    private final List<List<Value>> known;
    private final List<GapSearch.Gap> gaps = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private int places;
    private long largestWrong;

    /** {@code largestWrong} is the largest number that gave a wrong answer in any of the places. */
    record Result(int places, long largestWrong, List<GapSearch.Gap> gaps, List<String> skipped) {}

    InfinitySearch(Judge judge, Problem problem, ProblemCode code, List<List<Value>> stored) {
        this.judge = judge;
        this.problem = problem;
        this.code = code;
        this.known = new ArrayList<>(stored);
    }

    Result run(List<Solutions.Filed> solutions) {
        for (Solutions.Filed filed : solutions) {
            List<Infinities.Site> sites = Infinities.of(SourceFiles.read(filed.file()), problem);
            int tries = sites.isEmpty() ? 0 : triesFor(filed);
            for (Infinities.Site site : sites) {
                try (Trial probe = judge.open(probing(), site.probe(), "", Author.OWNER)) {
                    Outcome tried = probe.run(
                            withBounds(known.get(0), List.of()),
                            probe.assignment().limits());
                    if (!tried.hasAnswer()) {
                        skipped.add(filed.name() + ", line " + site.line() + ", was not tried with a finite infinity: "
                                + tried.message());
                        continue;
                    }
                    new ExtremeSearch(problem, code, inputs -> scores(probe, inputs))
                            .run(tries)
                            .ifPresent(
                                    found -> check(probe, filed.name() + ", line " + site.line(), site.sign(), found));
                }
            }
        }
        return new Result(places, largestWrong, gaps, skipped);
    }

    private int triesFor(Solutions.Filed filed) {
        List<Value> sample = known.stream()
                .filter(input -> SmallInputs.length(new Value.Seq(input)) <= ExtremeSearch.FIRST_LENGTH)
                .max(SmallInputs.bySize())
                .orElse(known.get(0));
        try (Costs costs = Costs.of(judge, problem, filed).orElse(null)) {
            return (int) TRIES.clamp(costs == null ? 0 : STEPS / Math.max(1, costs.steps(sample)));
        }
    }

    private Problem probing() {
        String parameters = problem.signature().parameters().stream()
                .map(parameter -> parameter.type() + " " + parameter.name() + ", ")
                .collect(joining());
        return Problem.bare(
                        Signature.parse("long[] " + Infinities.PROBE + "(" + parameters + "long[] judgeBounds)"),
                        List.of(Infinities.PROBE),
                        Problem.TextForm.NONE)
                .withLimits(LanguageId.JAVA, LIMITS);
    }

    private static List<Value> withBounds(List<Value> input, List<Long> bounds) {
        return Stream.concat(input.stream(), Stream.of(Value.of(bounds))).toList();
    }

    private static List<Value> ask(Trial probe, List<List<Value>> inputs, List<Long> bounds) {
        List<List<Value>> calls =
                inputs.stream().map(input -> withBounds(input, bounds)).toList();
        return probe.sweep(calls, probe.assignment().limits()).orElse(List.of()).stream()
                .map(Outcome::answer)
                .toList();
    }

    private static List<ExtremeSearch.Score> scores(Trial probe, List<List<Value>> inputs) {
        return ask(probe, inputs, List.of()).stream()
                .map(answer -> new ExtremeSearch.Score(
                        answer.at(0).asLong(), answer.at(1).asLong()))
                .toList();
    }

    private void check(Trial probe, String place, int sign, ExtremeSearch.Found found) {
        places++;
        long largest = found.score().value();
        largestWrong = Math.max(largestWrong, largest);
        if (largest < 0) {
            return;
        }
        List<Long> bounds = upTo(largest);
        List<Value> here = ask(probe, List.of(found.input()), bounds);
        List<Value> before = ask(probe, known, bounds);
        for (int i = 0; i < bounds.size() && !here.isEmpty() && !before.isEmpty(); i++) {
            int tried = i;
            if (here.get(0).at(i).asLong() == 1
                    && before.stream().allMatch(wrong -> wrong.at(tried).asLong() == 0)) {
                gaps.add(new GapSearch.Gap(
                        place + ", " + Notation.grouped(sign * bounds.get(i)) + " for " + (sign < 0 ? "minus " : "")
                                + "infinity",
                        found.input()));
                known.add(found.input());
                return;
            }
        }
    }

    /** The round numbers that people write, and then nearly the largest, so that a hair's breadth asks for no new case. */
    private static List<Long> upTo(long largest) {
        List<Long> bounds = new ArrayList<>(List.of(0L));
        for (long power = 1; power <= largest && power < Long.MAX_VALUE / 10; power *= 10) {
            LongStream.of(power, 2 * power, 5 * power)
                    .filter(round -> round <= largest)
                    .forEach(bounds::add);
        }
        bounds.add(largest - largest / 50);
        return bounds;
    }
}
