import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import judge.engine.families.DrawnGame;
import judge.engine.families.GameDraws;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.language.ProblemSources;
import judge.engine.model.Case;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Catalog;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/**
 * Checks many draws of each family with the real judge, and estimates how many games a family has. It exits with 1 on any
 * fault. See docs/maintainer/families.md.
 *
 * <p>java -cp grader/target/judge.jar grader/bench/FamilyCheck.java JUDGED DRAWN [FAMILY...]
 */
public final class FamilyCheck {
    private final Judge judge;
    private final Catalog catalog;
    private final Path scratch;
    private final ConcurrentLinkedQueue<String> faults = new ConcurrentLinkedQueue<>();

    /** {@code share} is the most of its time limit that a right solution took. */
    private record Checked(DrawnGame game, long drawMillis, double share) {}

    private FamilyCheck(Judge judge, Catalog catalog, Path scratch) {
        this.judge = judge;
        this.catalog = catalog;
        this.scratch = scratch;
    }

    public static void main(String[] args) {
        List<String> names = List.of(args).subList(2, args.length);
        Catalog catalog = new Catalog(List.of(Path.of("problems").toAbsolutePath()));
        FamilyCheck check;
        try (Sandbox sandbox = new Sandbox(System.getenv())) {
            check = new FamilyCheck(
                    Judge.on(sandbox, System.err::println, 1),
                    catalog,
                    sandbox.folders().scratch());
            System.out.println(
                    "family | judged | drawn | equal pairs | games, at least | median ms | longest ms | share of limit | kinds");
            catalog.families().stream()
                    .filter(family -> names.isEmpty() || names.contains(family.name()))
                    .forEach(family -> check.run(family, Integer.parseInt(args[0]), Integer.parseInt(args[1])));
        }
        System.out.println(check.faults.size() + " faults");
        System.exit(check.faults.isEmpty() ? 0 : 1);
    }

    /** Judges the first draws, and only counts the rest. */
    private void run(Family family, int judged, int drawn) {
        try (GameDraws draws = new GameDraws(judge)) {
            Problem first = written(family, 0, draws.draw(family, 0, DrawnGame.Purpose.PRACTICE));
            Set<String> shipped = shippedFingerprints(first);
            List<Checked> all = LongStream.rangeClosed(1, drawn)
                    .parallel()
                    .mapToObj(seed -> {
                        long start = System.nanoTime();
                        DrawnGame game = draws.draw(family, seed, DrawnGame.Purpose.values()[(int) seed % 2]);
                        long millis = (System.nanoTime() - start) / 1_000_000;
                        if (shipped.contains(game.fingerprint())) {
                            fault(family.slugOf("" + seed) + ": a shipped solution passes");
                        }
                        return new Checked(game, millis, seed > judged ? 0 : judgeAll(written(family, seed, game)));
                    })
                    .toList();
            report(family, Math.min(judged, drawn), all);
        }
    }

    private Problem written(Family family, long seed, DrawnGame game) {
        Path folder = scratch.resolve(family.slugOf("" + seed));
        game.writeInto(folder);
        return ProblemFile.load(folder);
    }

    /** What the shipped references that take the same arguments answer to the shared cases. */
    private Set<String> shippedFingerprints(Problem game) {
        List<Case> shared = DrawnGame.shared(game, CaseFiles.load(game));
        return catalog.all().stream()
                .filter(other -> shapeOf(other.signature()).equals(shapeOf(game.signature())))
                .map(other -> {
                    try (Reference reference = judge.reference(other)) {
                        return DrawnGame.fingerprintOf(shared.stream()
                                .map(one -> asGameAnswer(reference.answer(one.arguments())))
                                .toList());
                    } catch (Refusal failsOutright) {
                        return "";
                    }
                })
                .collect(Collectors.toSet());
    }

    private static List<Boolean> shapeOf(Signature signature) {
        return signature.parameters().stream()
                .map(parameter -> parameter.type().isContainer())
                .toList();
    }

    private static Value asGameAnswer(Value answer) {
        return answer instanceof Value.Text winner ? Value.of(winner.value().matches("First|Alice")) : answer;
    }

    /** The draw itself has held the reference against the search, and has tried constants, greed and the wrong solutions. */
    private double judgeAll(Problem game) {
        List<Case> cases = CaseFiles.load(game);
        List<Case> large = game.groups().get(game.groups().size() - 1).among(cases);
        double share = 0;
        for (Solutions.Filed filed : Solutions.of(game)) {
            if (filed.shelf() != Solutions.Shelf.WRONG_ANSWER) {
                try (Trial trial = judge.open(game, ProblemSources.of(filed), "", Author.PROBLEM)) {
                    Limits limits = trial.request().limits();
                    if (filed.shelf().isRight()) {
                        Judgement judgement = trial.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {});
                        share = Math.max(share, (double) judgement.cpuNanos() / limits.cpuNanos());
                        if (judgement.verdict() != Verdict.AC) {
                            fault(game.slug() + ": " + filed.name() + " gets " + judgement.verdict() + ". "
                                    + judgement.message());
                        }
                    } else if (large.stream()
                            .noneMatch(one -> trial.attempt(one, limits).verdict() == Verdict.TLE)) {
                        fault(game.slug() + ": " + filed.name() + " does not run out of time");
                    }
                }
            }
        }
        Folders.delete(game.folder());
        return share;
    }

    private void fault(String what) {
        faults.add(what);
        System.out.println("FAULT " + what);
    }

    private static void report(Family family, int judged, List<Checked> all) {
        Map<String, Long> counts =
                all.stream().collect(groupingBy(one -> one.game().fingerprint(), counting()));
        long equalPairs = counts.values().stream()
                .mapToLong(count -> count * (count - 1) / 2)
                .sum();
        List<Long> millis =
                new ArrayList<>(all.stream().map(Checked::drawMillis).sorted().toList());
        System.out.printf(
                "%s | %d | %d | %d | %.0f | %d | %d | %.2f | %d%n",
                family.name(),
                judged,
                all.size(),
                equalPairs,
                all.size() * (all.size() - 1) / 2.0 / mostExpected(equalPairs),
                millis.get(millis.size() / 2),
                millis.get(millis.size() - 1),
                all.stream().mapToDouble(Checked::share).max().orElse(0),
                all.stream()
                        .map(one -> one.game().title().replaceFirst(" \\(.*", ""))
                        .distinct()
                        .count());
    }

    /**
     * Two draws from N games are equal with a chance of 1/N at least. So the pairs, divided by the largest Poisson mean
     * that gives so few equal ones once in twenty times, is a lower bound on N.
     */
    private static double mostExpected(long seen) {
        for (double mean = seen; ; mean += 0.01) {
            double chance = 0;
            double term = Math.exp(-mean);
            for (int count = 0; count <= seen; term *= mean / ++count) {
                chance += term;
            }
            if (chance < 0.05) {
                return mean;
            }
        }
    }
}
