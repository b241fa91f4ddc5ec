package judge.authoring.verify;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.language.ProblemSources;
import judge.engine.language.java.Infinities;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Range;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.engine.problem.inputs.SmallInputs;

/** Looks for a finite number that can stand for infinity in an accepted solution, be wrong, and yet pass the cases. */
record InfinitySearch(Judge judge, Problem problem, List<List<Value>> stored) {
    private static final Range TRIES = new Range(30, 6000);
    /** Shared by the tries on short inputs, so that a costly solution gets fewer. */
    private static final long STEPS = 150_000_000;

    private static final Limits LIMITS = new Limits(60_000, 512);

    /** {@code largestWrong} is the largest number that gave a wrong answer in any of the places. */
    record Result(int places, long largestWrong, List<Gap> gaps, List<String> skipped) {}

    private record Place(String name, Infinities.Site site, int tries) {}

    /** {@code lacking} says that the stored cases let a number through on which {@code extreme} is wrong. */
    private record Searched(
            Place place, Optional<String> skipped, Optional<ExtremeSearch.Found> extreme, boolean lacking) {}

    Result run(List<Solutions.Filed> solutions) {
        List<Searched> searches = solutions.stream().flatMap(this::places).toList().parallelStream()
                .map(this::search)
                .toList();
        // In order, as an input that closes one gap often closes the next.
        List<List<Value>> known = new ArrayList<>(stored);
        List<Gap> gaps = new ArrayList<>();
        for (Searched searched : searches) {
            if (searched.lacking()) {
                try (Trial probe = open(searched.place())) {
                    gap(probe, searched.place(), searched.extreme().orElseThrow(), known)
                            .ifPresent(gap -> {
                                gaps.add(gap);
                                known.add(gap.input());
                            });
                }
            }
        }
        LongSummaryStatistics wrong = searches.stream()
                .flatMap(searched -> searched.extreme().stream())
                .mapToLong(found -> found.score().value())
                .summaryStatistics();
        List<String> skipped = searches.stream()
                .flatMap(searched -> searched.skipped().stream())
                .toList();
        return new Result((int) wrong.getCount(), Math.max(0, wrong.getMax()), gaps, skipped);
    }

    private Stream<Place> places(Solutions.Filed filed) {
        List<Infinities.Site> sites = Infinities.of(ProblemSources.of(filed), problem);
        int tries = sites.isEmpty() ? 0 : triesFor(filed);
        return sites.stream().map(site -> new Place(filed.name() + ", line " + site.line(), site, tries));
    }

    private Trial open(Place place) {
        return judge.open(probing(), place.site().probe(), "", Author.PROBLEM);
    }

    private Searched search(Place place) {
        try (Trial probe = open(place);
                ProblemCode code = judge.code(problem)) {
            Outcome tried = probe.run(
                    withBounds(stored.get(0), List.of()), probe.request().limits());
            if (!tried.hasAnswer()) {
                String why = place.name() + ", was not tried with a finite infinity: " + tried.message();
                return new Searched(place, Optional.of(why), Optional.empty(), false);
            }
            Optional<ExtremeSearch.Found> extreme =
                    new ExtremeSearch(problem, code, inputs -> scores(probe, inputs)).run(place.tries());
            boolean lacking =
                    extreme.flatMap(found -> gap(probe, place, found, stored)).isPresent();
            return new Searched(place, Optional.empty(), extreme, lacking);
        }
    }

    private int triesFor(Solutions.Filed filed) {
        List<Value> sample = stored.stream()
                .filter(input -> SmallInputs.length(new Value.Seq(input)) <= ExtremeSearch.FIRST_LENGTH)
                .max(SmallInputs.bySize())
                .orElse(stored.get(0));
        try (StepCosts costs = StepCosts.of(judge, problem, filed)) {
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
        return probe.sweep(calls, probe.request().limits()).orElse(List.of()).stream()
                .map(Outcome::answer)
                .toList();
    }

    private static List<ExtremeSearch.Score> scores(Trial probe, List<List<Value>> inputs) {
        return ask(probe, inputs, List.of()).stream()
                .map(answer -> new ExtremeSearch.Score(
                        answer.at(0).asLong(), answer.at(1).asLong()))
                .toList();
    }

    private Optional<Gap> gap(Trial probe, Place place, ExtremeSearch.Found found, List<List<Value>> known) {
        long largest = found.score().value();
        if (largest < 0) {
            return Optional.empty();
        }
        int sign = place.site().sign();
        List<Long> bounds = upTo(largest);
        List<Value> here = ask(probe, List.of(found.input()), bounds);
        List<Value> before = ask(probe, known, bounds);
        return IntStream.range(0, here.isEmpty() || before.isEmpty() ? 0 : bounds.size())
                .filter(i -> here.get(0).at(i).asLong() == 1
                        && before.stream().allMatch(wrong -> wrong.at(i).asLong() == 0))
                .mapToObj(i -> Gap.wrongOn(
                        place.name() + ", " + Notation.grouped(sign * bounds.get(i)) + " for "
                                + (sign < 0 ? "minus " : "") + "infinity",
                        problem.signature(),
                        found.input()))
                .findFirst();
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
